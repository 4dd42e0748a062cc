// Package ascii classifies single bytes, for the loops in which decoding runes would cost too much.
package ascii

// IsDigit reports whether b is one of 0 to 9.
func IsDigit(b byte) bool { return '0' <= b && b <= '9' }

// IsLetter reports whether b is one of a to z, in either case.
func IsLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// IsAlnum reports whether b is a letter or a digit.
func IsAlnum(b byte) bool { return IsLetter(b) || IsDigit(b) }

// IsSpace reports whether b is a space, a tab, or a break of a line or a page.
func IsSpace(b byte) bool { return b == ' ' || '\t' <= b && b <= '\r' }
