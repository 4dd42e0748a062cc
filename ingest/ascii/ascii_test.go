package ascii_test

import (
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"

	"jobaudit/ingest/ascii"
)

func TestEveryByteAgreesWithUnicode(t *testing.T) {
	for r := range rune(256) {
		b, isASCII := byte(r), r <= unicode.MaxASCII
		assert.Equal(t, isASCII && unicode.IsDigit(r), ascii.IsDigit(b), b)
		assert.Equal(t, isASCII && unicode.IsLetter(r), ascii.IsLetter(b), b)
		assert.Equal(t, isASCII && unicode.In(r, unicode.Letter, unicode.Digit), ascii.IsAlnum(b), b)
		assert.Equal(t, isASCII && unicode.IsSpace(r), ascii.IsSpace(b), b)
	}
}
