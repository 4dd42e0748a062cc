// Package jsonobject splits a JSON object from an export into its members.
package jsonobject

import (
	"errors"
	"fmt"

	"github.com/tidwall/gjson"
)

// MaxDepth bounds nesting, because gjson validates by recursion. Real settings are flat.
const MaxDepth = 64

// The ways in which Append refuses a text.
var (
	ErrNotObject = errors.New("not a whole JSON object")
	ErrTooDeep   = fmt.Errorf("nested deeper than the limit of %d", MaxDepth)
)

// A Member is a key and its value as it is written.
type Member struct {
	Key    string
	Raw    string
	Offset int // of Raw in the object's text
}

// IsString reports whether the value is a string.
func (m *Member) IsString() bool { return m.Raw[0] == '"' }

// Text returns a string's content, nothing for null, and any other
// value as it is written, which keeps every digit of a long number.
func (m *Member) Text() string { return m.TextIn(new([]byte)) }

// TextIn is Text that appends to scratch in place of allocating. The result may point into scratch.
func (m *Member) TextIn(scratch *[]byte) string {
	switch {
	case m.IsString():
		return unquote(m.Raw, scratch)
	case m.Raw == "null":
		return ""
	}
	return m.Raw
}

// Append appends the members of the object in text.
//
// It steps over strings with a vectorised search, where gjson would look at each byte twice and decode
// every value. So it does not mind a control character or a bad escape within one.
// All other values are gjson's to validate.
func Append(members []Member, text string) ([]Member, error) {
	at, closer := skipSpace(text, 0), byte('{')
	if empty := skipSpace(text, at+1); byteAt(text, at) == '{' && byteAt(text, empty) == '}' {
		at, closer = empty, 0
	}
	for ; closer != 0 && byteAt(text, at) == closer; closer = ',' {
		start := skipSpace(text, at+1)
		end := stringEnd(text, start)
		colon := skipSpace(text, max(end, 0))
		if end < 0 || byteAt(text, colon) != ':' {
			return nil, ErrNotObject
		}
		key, offset := unquote(text[start:end], new([]byte)), skipSpace(text, colon+1)
		if end = stringEnd(text, offset); end < 0 {
			var err error
			if end, err = otherEnd(text, offset); err != nil {
				return nil, err
			}
		}
		members, at = append(members, Member{key, text[offset:end], offset}), skipSpace(text, end)
	}
	if closer == '{' || byteAt(text, at) != '}' || skipSpace(text, at+1) != len(text) {
		return nil, ErrNotObject
	}
	return members, nil
}

func byteAt(text string, at int) byte {
	if at < len(text) {
		return text[at]
	}
	return 0
}

func skipSpace(text string, at int) int {
	for at < len(text) && text[at] <= ' ' && (text[at] == ' ' || text[at] == '\t' || text[at] == '\n' || text[at] == '\r') {
		at++
	}
	return at
}

// otherEnd returns the position after the value at start, which is not a string.
func otherEnd(text string, start int) (int, error) {
	end := start
	for depth := 1; end < len(text); end++ {
		b := text[end]
		if depth == 1 && (b == ',' || b == '}' || b <= ' ') {
			break
		}
		switch b {
		case '"':
			if end = stringEnd(text, end) - 1; end < 0 {
				return 0, ErrNotObject
			}
		case '{', '[':
			if depth++; depth > MaxDepth {
				return 0, ErrTooDeep
			}
		case '}', ']':
			if depth--; depth == 0 {
				return 0, ErrNotObject
			}
		}
	}
	if !gjson.Valid(text[start:end]) {
		return 0, ErrNotObject
	}
	return end, nil
}
