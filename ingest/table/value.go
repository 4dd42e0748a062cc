package table

import (
	"strings"

	"jobaudit/ingest/ascii"
)

// names are the columns that hold a name of someone's choice. An account's name always has a prefix such as RAM$.
const names Columns = 1<<Catalog | 1<<Schema | 1<<TaskName | 1<<NodeName | 1<<Quota

// LongestNull is the length of the longest text for which IsNull is true.
const LongestNull = 4

// IsNull reports whether a cell, which has no space around it, is a spelling of null in its column.
func IsNull(c Column, cell string) bool {
	switch cell {
	case "", `\N`, "NULL", "<NA>", "N/A", "n/a", "#N/A":
		return true
	case "NA", "None", "null", "NaN", "nan", "NaT": // from R, Python and Java, but also valid names
		return !names.Has(c)
	}
	return false
}

// IsInstanceID reports whether s is 15 to 17 digits, a g and a suffix of letters and digits.
func IsInstanceID(s string) bool {
	digits := 0
	for digits < len(s) && ascii.IsDigit(s[digits]) {
		digits++
	}
	if digits < 15 || digits > 17 || digits == len(s) || s[digits] != 'g' {
		return false
	}
	return !strings.ContainsFunc(s[digits:], func(r rune) bool {
		return (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && r != '*'
	})
}

// HoldsValues reports whether any cell starts as no column's name does: as a number, a date, an id or settings.
func HoldsValues(cells []string) bool {
	for _, cell := range cells {
		cell = strings.TrimLeft(cell, " ")
		if cell != "" && (ascii.IsDigit(cell[0]) || cell[0] == '{') {
			return true
		}
	}
	return false
}
