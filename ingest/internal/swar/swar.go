// Package swar tests eight bytes of text at a time. It serves the loops that look for
// one of several bytes in short fields, where a call to strings.IndexByte for each costs too much.
//
// A mask has the top bit set in each byte that matched.
package swar

import "math/bits"

// Ones has the lowest bit of each byte set, and High the top bit.
const (
	Ones = 0x0101010101010101
	High = 0x8080808080808080
)

// Load returns the first eight bytes of s, the first in the lowest place.
func Load(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

// Equal returns the mask of the bytes of word that equal b.
func Equal(word uint64, b byte) uint64 {
	x := word ^ Ones*uint64(b)
	return ^(x&^High + ^uint64(High) | x) & High
}

// EqualAny returns a mask whose first match is the first byte of word that equals a, b or c.
// It takes half the steps of three calls of Equal, since it may also mark later bytes that do not match.
func EqualAny(word uint64, a, b, c byte) uint64 {
	x, y, z := word^Ones*uint64(a), word^Ones*uint64(b), word^Ones*uint64(c)
	return ((x-Ones)&^x | (y-Ones)&^y | (z-Ones)&^z) & High
}

// First returns the position of the first match in a mask, or 8.
func First(mask uint64) int { return bits.TrailingZeros64(mask) >> 3 }
