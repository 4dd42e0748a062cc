package ingest

import (
	"cmp"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding reports text that would come out garbled.
var ErrEncoding = errors.New("is not valid text in the encoding that it was read with. " +
	"Files from DataWorks are often GBK: try --encoding gbk, and leave that out for UTF-8")

// Decode returns r as UTF-8, going by its byte order mark, else by enc. With neither,
// bytes pass as they are, and ValidText checks the few that get shown.
func Decode(r io.Reader, enc encoding.Encoding) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(cmp.Or(enc, encoding.Nop).NewDecoder()))
}

// ValidText reports whether s came through Decode unharmed. transcoded says that
// an encoding was given, whose decoder puts U+FFFD for a byte that it does not have.
func ValidText(s string, transcoded bool) bool {
	return s == "" || utf8.ValidString(s) && (!transcoded || !strings.Contains(s, "\uFFFD"))
}
