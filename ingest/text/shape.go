package text

import (
	"strings"

	"jobaudit/ingest/ascii"
	"jobaudit/ingest/table"
)

// A shape is what a field looks like. Where nothing is quoted, shapes tell where fields end.
type shape uint8

const (
	word shape = iota // anything without a separator or a line break
	number
	moment // a date, with or without a time
	list   // [a,b]
	object // {"a": "b"}, on one line
	prose  // anything at all
)

func shapeOf(name string) shape {
	switch name {
	case "result", "operation_text":
		return prose
	case "input_tables", "output_tables":
		return list
	case "settings", "cost_indicators":
		return object
	case "complexity", "cost_cpu", "cost_mem", "priority":
		return number
	case "ds":
		return moment
	}
	switch {
	case strings.HasSuffix(name, "_time"):
		return moment
	case strings.HasSuffix(name, "_bytes"), strings.HasSuffix(name, "_records"):
		return number
	}
	return word
}

func (s shape) holdsSeparators() bool { return s >= list }

// brackets returns the bytes that enclose a value of this shape, or zeros.
func (s shape) brackets() (opener, closer byte) {
	switch s {
	case list:
		return '[', ']'
	case object:
		return '{', '}'
	}
	return 0, 0
}

// fits reports whether field, which has no space around it, can be a value of this shape.
func (s shape) fits(field string) bool {
	if strings.HasPrefix(field, `"`) {
		return false // the file is quoted after all, and this is damage
	}
	if s == prose || table.IsNull(table.Unused, field) {
		return true
	}
	switch s {
	case number:
		return ascii.IsDigit(field[len(field)-1]) && onlyDigitsAnd(field, "-.+Ee")
	case moment:
		return len(field) >= len("1/2/26") && ascii.IsDigit(field[0]) && onlyDigitsAnd(field, "-:./ +TZ")
	case list, object:
		// A value that lacks both brackets is odd but whole; one that lacks one is a piece.
		opener, closer := s.brackets()
		if (field[0] == opener) != (field[len(field)-1] == closer) {
			return false
		}
	}
	return strings.IndexByte(field, '\n') < 0
}

func onlyDigitsAnd(field, others string) bool {
	for i := range len(field) {
		if !ascii.IsDigit(field[i]) && strings.IndexByte(others, field[i]) < 0 {
			return false
		}
	}
	return true
}
