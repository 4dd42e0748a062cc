package text

import (
	"errors"
	"slices"
	"strings"

	"jobaudit/ingest/internal/swar"
	"jobaudit/ingest/message"
	"jobaudit/ingest/table"
)

var (
	errOpenQuote  = message.Error("text.open-quote")
	errBareQuote  = message.Error("text.bare-quote")
	errAfterQuote = message.Error("text.after-quote")
)

// quoted is the syntax of CSV. It accepts what encoding/csv does, and spaces around a quoted
// field; unlike it, it neither copies fields nor unescapes those that are not wanted.
type quoted struct {
	separator byte
	backslash bool // a quote is escaped as \" and not as ""
	tolerant  bool // damaged records are skipped, so the quotes before a cut may not pair up
	head      head // where to take up again after damage
}

func (q *quoted) cut(data string) int {
	data = wholeLines(data)
	if !q.backslash && !q.tolerant {
		// In sound RFC 4180 a line break ends a record exactly when an even number of quotes
		// comes before it. Where the text is not sound, reading stops before this cut matters.
		quotes := strings.Count(data, `"`)
		for end := len(data); end > 0; {
			if quotes%2 == 0 {
				return end
			}
			start := len(wholeLines(data[:end-1]))
			quotes -= strings.Count(data[start:end], `"`)
			end = start
		}
	}
	var rec record
	for at := 0; ; {
		rec.reset()
		n, err := q.split(data[at:], &rec)
		if errors.Is(err, errOpenQuote) || err != nil && at+n == len(data) && q.tolerant {
			return at // the record may go on in what follows
		}
		at += n
		if at == len(data) {
			return at
		}
	}
}

func (q *quoted) split(data string, rec *record) (int, error) {
	at := len(data) - len(strings.TrimPrefix(data, "\ufeff")) // left where files were joined
	for {
		end := q.plainEnd(data, at)
		field := data[at:end]
		if end < len(data) && data[end] == '"' {
			if strings.TrimLeft(field, " ") != "" {
				return q.resume(data), errBareQuote
			}
			n := q.quotedLen(data[end+1:])
			if n < 0 {
				return q.resume(data), errOpenQuote
			}
			field = data[end+1 : end+1+n]
			if rec.wants(len(rec.fields)) {
				field = q.unescape(field, rec)
			}
			at = end + n + 2
			end = q.plainEnd(data, at)
			if end > at && strings.TrimLeft(data[at:end], " \r") != "" ||
				end < len(data) && data[end] == '"' {
				return q.resume(data), errAfterQuote
			}
		} else if end == len(data) || data[end] == '\n' {
			field = strings.TrimSuffix(field, "\r")
		}
		rec.fields = append(rec.fields, field)
		if end == len(data) || data[end] == '\n' {
			return min(end+1, len(data)), nil
		}
		at = end + 1
	}
}

// plainEnd returns the position of the first separator, line break or quote from at on.
func (q *quoted) plainEnd(data string, at int) int {
	for ; at+8 <= len(data); at += 8 {
		if mask := swar.EqualAny(swar.Load(data[at:]), q.separator, '\n', '"'); mask != 0 {
			return at + swar.First(mask)
		}
	}
	for at < len(data) && data[at] != q.separator && data[at] != '\n' && data[at] != '"' {
		at++
	}
	return at
}

// quotedLen returns the length of the text before the closing quote, or -1 if there is none.
func (q *quoted) quotedLen(s string) int {
	for at := 0; ; {
		next := strings.IndexByte(s[at:], '"')
		if next < 0 {
			return -1
		}
		at += next
		if q.backslash {
			if escapes := at - len(strings.TrimRight(s[:at], `\`)); escapes%2 == 0 {
				return at
			}
			at++
			continue
		}

		// JSON has a doubled quote every few bytes, so take 64 bytes by the word before searching
		// again. The field ends at the first other byte that follows an odd number of quotes.
		var odd uint64 // 1 in each byte if the count so far is odd
		for stop := min(at+64, len(s)-7); at < stop; at += 8 {
			quotes := swar.Equal(swar.Load(s[at:]), '"') >> 7
			counts := quotes*swar.Ones ^ odd
			if outside := counts &^ quotes & swar.Ones; outside != 0 {
				return at + swar.First(outside) - 1
			}
			odd = counts >> 56 & 1 * swar.Ones
		}
		for ; at < len(s) && s[at] == '"'; at++ {
			odd ^= swar.Ones
		}
		if odd != 0 {
			return at - 1
		}
	}
}

// unescape returns the text of a quoted field, in rec.scratch if it differs from the field.
func (q *quoted) unescape(field string, rec *record) string {
	escape := byte('"')
	if q.backslash {
		escape = '\\'
	}
	at := strings.IndexByte(field, escape)
	if at < 0 {
		return field
	}
	start, out := len(rec.scratch), slices.Grow(rec.scratch, len(field))
	for ; at >= 0; at = strings.IndexByte(field, escape) {
		// A backslash before anything but a quote or a backslash stands for itself.
		if next := field[at+1]; next == '"' || next == escape {
			out = append(append(out, field[:at]...), next)
		} else {
			out = append(out, field[:at+2]...)
		}
		field = field[at+2:]
	}
	out = append(out, field...)
	rec.scratch = out
	return table.View(rec.scratch[start:])
}

// resume returns the length of the damaged record that data starts with. Its quotes cannot be
// trusted, so it is taken to end before the next line that could begin a row.
func (q *quoted) resume(data string) int {
	_, at := cutLine(data)
	for at < len(data) {
		line, n := cutLine(data[at:])
		if q.head.begins(line) {
			break
		}
		at += n
	}
	return at
}
