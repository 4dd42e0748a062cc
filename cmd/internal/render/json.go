package render

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf8"

	"jobaudit/audit"
)

func writeJSON(w io.Writer, r *audit.Report, _ Options) error { return encodeJSON(w, r) }

func encodeJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(hiddenEscaper{w})
	encoder.SetIndent("", "  ")
	return encoder.Encode(v)
}

// A hiddenEscaper escapes the characters that JSON lets through but a terminal would obey.
// An Encoder writes a document in one call, so no character is split.
type hiddenEscaper struct{ io.Writer }

func (w hiddenEscaper) Write(document []byte) (int, error) {
	for rest := document; ; {
		at := bytes.IndexFunc(rest, func(r rune) bool { return r > '~' && isHidden(r) })
		if at < 0 {
			_, err := w.Writer.Write(rest)
			return len(document), err
		}
		r, size := utf8.DecodeRune(rest[at:])
		if _, err := fmt.Fprintf(w.Writer, `%s\u%04x`, rest[:at], r); err != nil {
			return 0, err
		}
		rest = rest[at+size:]
	}
}
