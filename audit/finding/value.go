package finding

import (
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"github.com/go-json-experiment/json/jsontext"
)

// Text is a string that is null in JSON when it is empty.
type Text string

// MarshalJSONTo implements json.MarshalerTo.
func (t Text) MarshalJSONTo(out *jsontext.Encoder) error {
	if t == "" {
		return out.WriteToken(jsontext.Null)
	}
	return out.WriteToken(jsontext.String(string(t)))
}

// When returns the figure v if it is known, and otherwise nil: an absent figure is null, not 0.
func When[T any](known bool, v T) *T {
	if !known {
		return nil
	}
	return &v
}

// OrZero returns the figure, or zero if it is absent.
func OrZero[T any](p *T) (v T) {
	if p != nil {
		v = *p
	}
	return v
}

// Count spells a number of things for a message, as in "1 job" and "1,200 jobs".
func Count[N int | int64](n N, noun string) string {
	return humanize.Comma(int64(n)) + " " + english.PluralWord(int(min(n, 2)), noun, "")
}

// List spells the first few items for a message, as in "a, b, c and 9 more".
func List[T any](items []T, spell func(T) string) string {
	const shown = 6
	var words []string
	for _, item := range items[:min(len(items), shown)] {
		words = append(words, spell(item))
	}
	if len(items) > shown {
		return strings.Join(words, ", ") + " and " + humanize.Comma(int64(len(items)-shown)) + " more"
	}
	return english.WordSeries(words, "and")
}

// Names is List for plain strings.
func Names(names []string) string { return List(names, func(name string) string { return name }) }
