// Package jsonobject walks the members of a JSON object that comes from an export.
package jsonobject

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

// MaxDepth bounds nesting, because gjson validates by recursion. Real settings are flat.
const MaxDepth = 64

// The ways in which Each refuses a text.
var (
	ErrNotObject = errors.New("not a whole JSON object")
	ErrTooDeep   = fmt.Errorf("nested deeper than the limit of %d", MaxDepth)
)

// Each calls visit for each member of the object in text, in order.
// A value's Index is its position in text.
func Each(text string, visit func(key string, value gjson.Result)) error {
	if tooDeep(text) {
		return ErrTooDeep
	}
	object := gjson.Parse(text)
	if !object.IsObject() || !gjson.Valid(text) {
		return ErrNotObject
	}
	object.ForEach(func(key, value gjson.Result) bool {
		visit(key.Str, value)
		return true
	})
	return nil
}

// Text returns a string's content, nothing for null, and any other value as it is written,
// which keeps every digit of a long number.
func Text(value gjson.Result) string {
	if value.Type == gjson.String || value.Type == gjson.Null {
		return value.Str
	}
	return value.Raw
}

func tooDeep(text string) bool {
	if strings.Count(text, "{")+strings.Count(text, "[") <= MaxDepth {
		return false
	}
	depth, inString := 0, false
	for i := 0; i < len(text) && depth <= MaxDepth; i++ {
		switch b := text[i]; {
		case b == '"':
			inString = !inString
		case inString:
			if b == '\\' {
				i++
			}
		case b == '{' || b == '[':
			depth++
		case b == '}' || b == ']':
			depth--
		}
	}
	return depth > MaxDepth
}
