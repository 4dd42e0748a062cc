package render

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"jobaudit/audit/report"
	"jobaudit/cmd/internal/words"
	"jobaudit/ingest/parallel"
)

// writeJSON writes the sentences in English whatever the language, since programs match them.
func writeJSON(w io.Writer, r *report.Report, _ Options) error {
	r.Spell(words.English.Say)
	if len(r.Findings) == 0 {
		return encodeJSON(w, r)
	}

	// The findings are encoded on all cores, and put in the place of an empty list.
	// On one core they were up to 8% of a run's work, which no further core could share.
	frame := *r
	frame.Findings = []*report.Finding{}
	var encoded strings.Builder
	if err := encodeJSON(&encoded, &frame); err != nil {
		return err
	}
	const member = "\n  \"findings\": " // no string holds a line break, and deeper members are indented further
	head, tail, _ := strings.Cut(encoded.String(), member+"[]")
	if _, err := io.WriteString(w, head+member); err != nil {
		return err
	}
	if err := writeFindings(w, r.Findings); err != nil {
		return err
	}
	_, err := io.WriteString(w, tail)
	return err
}

// writeFindings writes a list that is not empty, as a member of the report.
func writeFindings(w io.Writer, findings []*report.Finding) error {
	const perPiece = 256 // which makes about 400 KiB
	const listEnd = "\n  ]"
	pieces := slices.Collect(slices.Chunk(findings, perPiece))
	return parallel.Write(w, len(pieces), func(i int, out *bytes.Buffer) error {
		if err := report.WriteNestedJSON(hiddenEscaper{out}, pieces[i], 1); err != nil {
			return err
		}
		// Each piece is a list of its own, followed by a line break. Only the outermost brackets stay.
		out.Truncate(out.Len() - len("\n"))
		if i > 0 {
			out.Bytes()[0] = ','
		}
		if i < len(pieces)-1 {
			out.Truncate(out.Len() - len(listEnd))
		}
		return nil
	})
}

func encodeJSON(w io.Writer, v any) error {
	out := bufio.NewWriterSize(w, 64<<10) // the encoder's own 4 KiB would spend a fifth of the time in system calls
	err := report.WriteJSON(hiddenEscaper{out}, v)
	return cmp.Or(out.Flush(), err) // Flush repeats an error of w without the encoder's words around it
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
