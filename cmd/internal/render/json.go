package render

import (
	"bufio"
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"jobaudit/audit"
)

func writeJSON(w io.Writer, r *audit.Report, _ Options) error { return encodeJSON(w, r) }

// encodeJSON streams. encoding/json would hold the document twice, and take three times as long.
func encodeJSON(w io.Writer, v any) error {
	out := bufio.NewWriterSize(w, 64<<10) // the encoder's own 4 KiB would spend a fifth of the time in system calls
	// Names come from struct tags and map keys, so the check for duplicates would only cost time.
	encoder := jsontext.NewEncoder(hiddenEscaper{out}, jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	if err := json.MarshalEncode(encoder, v, json.Deterministic(true), json.FormatNilSliceAsNull(true)); err != nil {
		return err
	}
	return out.Flush()
}

// A hiddenEscaper escapes the characters that JSON lets through but a terminal would obey.
// An Encoder writes whole tokens, so no character is split.
type hiddenEscaper struct{ io.Writer }

func (w hiddenEscaper) Write(document []byte) (int, error) {
	for rest := document; ; {
		at := indexHidden(rest)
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

// indexHidden returns the position of the first hidden character past ASCII's printable ones, or -1.
func indexHidden(text []byte) int {
	for at, b := range text {
		if b > '~' && utf8.RuneStart(b) {
			if r, _ := utf8.DecodeRune(text[at:]); isHidden(r) {
				return at
			}
		}
	}
	return -1
}
