// Package secret recognises credentials and network addresses in exported text, and masks them.
//
// What it recognises decides what is reported. It is too little to decide what is printed: for settings and code
// that is done by lists of what is known to be safe, and masking is only a second guard.
// It masks more than it calls a credential: hiding a harmless value costs little,
// while a false alarm about a leak costs trust.
package secret

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"jobaudit/ingest/settings"
)

// Masked stands in for what was hidden.
const Masked = "***"

// A level says how a value must be treated.
type level uint8

const (
	public     level = iota
	private          // masked, but nothing to report: an id, an address, a value in doubt
	credential       // masked and reported
)

// A match is a stretch of text that is not public.
type match struct {
	start, end int
	level      level
	label      string // says what the stretch is without quoting it
}

// A Leak is a credential in a text.
type Leak struct {
	Label       string // the key that it is assigned to, or its kind, which has a space in it
	Offset, End int
}

// Credentials returns the credentials in text, in no order.
func Credentials(text string) (leaks []Leak) {
	leaks = markedLeaks(text)
	for _, m := range findSecrets(text) {
		if m.level == credential {
			leaks = append(leaks, Leak{Mask(m.label), m.start, m.end})
		}
	}
	return leaks
}

// IsCredential reports whether the whole value of the setting key is a credential that a person put there.
func IsCredential(key, value string) bool {
	return !Injected(key) && (value == Removed || judge(key, value) == credential)
}

// IsSensitive reports whether a key or a column's name speaks of a credential, however faintly.
func IsSensitive(name string) bool {
	return hintOf(trimStage(name)) != noHint || hasWord(name, []string{"pin", "passcode", "otp"}) ||
		slices.ContainsFunc(chineseWords, func(word string) bool { return strings.Contains(name, word) })
}

// Mask returns text with its secrets and addresses hidden.
func Mask(text string) string {
	if isHarmless(text) {
		return text
	}
	matches := appendLoose(findSecrets(text), text)
	if len(matches) == 0 {
		return text
	}
	slices.SortFunc(matches, func(a, b match) int { return cmp.Compare(a.start, b.start) })
	var out strings.Builder
	at := 0
	for i, m := range matches {
		if i == 0 || m.start > at {
			out.WriteString(text[at:m.start])
			out.WriteString(Masked)
		}
		// Line breaks stay, so that the lines of a script keep their numbers.
		if m.end > at {
			out.WriteString(strings.Repeat("\n", strings.Count(text[max(at, m.start):m.end], "\n")))
			at = m.end
		}
	}
	return out.String() + text[at:]
}

// isHarmless is a quick way out for most ids and names: they lack what each kind of secret or address must have.
func isHarmless(text string) bool {
	capitals, dividers := 0, 0
	for i := range len(text) {
		switch b := text[i]; {
		case b == '=' || b == ':' || b == ' ' || isQuote(b) || b == fullWidthColon[0]:
			return false
		case b == '.' || b == '-':
			dividers++
		case 'A' <= b && b <= 'Z':
			capitals++
		}
	}
	return dividers < 3 &&
		(capitals < 3 || len(text) < secretLength && !strings.Contains(text, "AI") && !strings.Contains(text, "STS."))
}

// MaskValue returns the value of the setting key, fit to be shown.
func MaskValue(key, value string) string {
	if judge(key, value) != public {
		return Masked
	}
	return Mask(value)
}

// RunsOn ends a value that FirstWord has cut.
const RunsOn = " …"

// FirstWord returns the first word of a setting's value. A SET that lacks its semicolon has the
// next statement in its value, and that may hold data that no report should.
func FirstWord(value string) string {
	const maxBytes = 100
	end := strings.IndexFunc(value, unicode.IsSpace)
	if end < 0 {
		end = len(value)
	}
	if end == len(value) && end <= maxBytes {
		return value
	}
	return strings.ToValidUTF8(value[:min(end, maxBytes)], "") + RunsOn
}

// RewriteSettings returns a settings object with each member as rewrite has it, and otherwise spelled as it was.
// It returns "" for a text that is not a JSON object, where there is no telling what is a value.
func RewriteSettings(object string, rewrite func(key, value string) (newKey, newValue string)) string {
	members, err := settings.AppendMembers(nil, object)
	if err != nil {
		return ""
	}
	var out []byte
	at := 0
	for _, m := range members {
		key, value := rewrite(m.Key, m.Value)
		lead := object[at:m.Offset] // punctuation, the key and its colon
		if key == m.Key {
			out = append(out, lead...)
		} else {
			out = append(out, lead[:strings.IndexByte(lead, '"')]...)
			out = append(gjson.AppendJSONString(out, key), lead[strings.LastIndexByte(lead, '"')+1:]...)
		}
		if value == m.Value {
			out = append(out, m.Raw...)
		} else {
			out = gjson.AppendJSONString(out, value)
		}
		at = m.Offset + len(m.Raw)
	}
	return string(out) + object[at:]
}
