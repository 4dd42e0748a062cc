package swar

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestMasksAgreeWithALoop(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 10_000 {
		b := byte(r.Uint32())
		var text []byte
		var equal uint64
		for i := range 8 {
			c := []byte{b, b - 1, b + 1, b ^ 0x80, byte(r.Uint32())}[r.IntN(5)]
			text = append(text, c)
			if c == b {
				equal |= 0x80 << (8 * i)
			}
		}
		word := Load(string(text))
		require.Equal(t, equal, Equal(word, b))
		require.Equal(t, bytes.IndexByte(append(text, b), b), First(equal))
		isWanted := func(c byte) bool { return c == b || c == b+1 || c == 0xff }
		require.Equal(t, slices.IndexFunc(append(text, b), isWanted), First(EqualAny(word, 0xff, b+1, b)))
	}
}
