package sqltext

import (
	"slices"
	"strings"

	"jobaudit/ingest/ascii"
	"jobaudit/ingest/cache"
	"jobaudit/ingest/value"
)

// A node sends the same SQL text on every run but for its dates. This file says when two texts differ only in those.

// HashWithoutDates returns a hash of a text that is the same whatever dates it has.
func HashWithoutDates(text string) uint64 {
	hash, done := uint64(0), 0
	for at := 0; ; at++ {
		next := strings.IndexByte(text[at:], '2')
		if next < 0 {
			return value.Mix(hash, cache.HashText(text[done:]))
		}
		at += next
		if n := dateLength(text, at); n > 0 {
			// The date's length, and whether a digit or a dash follows its year, stay in the hash.
			hash = value.Mix(hash, cache.HashText(text[done:at])+uint64(n)<<8+uint64(text[at+4]&^0xf))
			done, at = at+n, at+n-1
		}
	}
}

// dateLength returns the length of the word at a position if it is like 20261102, 2026110203 or 2026-11-02, or else 0.
func dateLength(text string, at int) int {
	const shortest, longest = len("20261102"), len("20261102030405")
	if len(text)-at < shortest || text[at+1] != '0' || at > 0 && ascii.IsAlnum(text[at-1]) {
		return 0
	}
	date := text[at:]
	n := digits(date)
	if n == 4 && len(date) >= 10 && date[4] == '-' && digits(date[5:]) == 2 && date[7] == '-' && digits(date[8:]) == 2 {
		n = len("2026-11-02")
	}
	if n < shortest || n > longest || n < len(date) && ascii.IsAlnum(date[n]) {
		return 0
	}
	return n
}

func digits(text string) (n int) {
	for n < len(text) && ascii.IsDigit(text[n]) {
		n++
	}
	return n
}

// SessionHasDate reports whether a SET, SETPROJECT, UNSET or USE of text has a date.
// If none has, the texts with the same HashWithoutDates do the same to their sessions.
func SessionHasDate(text string) bool {
	for s := range SessionStatements(text) {
		if !slices.ContainsFunc([]string{"set", "setproject", "unset", "use"}, s.Begins) {
			continue
		}
		for at := s.Tokens[0].Offset; at < s.Terminator.Offset; at++ {
			if text[at] == '2' && dateLength(text, at) > 0 {
				return true
			}
		}
	}
	return false
}
