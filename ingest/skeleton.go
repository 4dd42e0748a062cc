package ingest

import (
	"hash/maphash"
	"math"
	"strings"

	"jobaudit/ingest/internal/swar"
	"jobaudit/ingest/table"
)

// A node sends the same settings on every run, but for some values such as that of biz_id. Those
// are the text's holes. Texts that are equal outside their holes parse the same, so only one is parsed.

// A span is a range of bytes in a settings text.
type span struct{ start, end int }

// A skeleton is a guess at the holes of a settings text: those of an earlier text that looked like it.
// It spares walking the members, which would be the largest cost of a row.
type skeleton struct {
	holes [11]struct{ start, end uint16 }
	n     uint16
	size  uint16 // of the text
}

// A settingsHasher gives each settings text a hash that leaves out its holes.
//
// A guess cannot lead to a wrong profile. Profiles are filed only under hashes made with true holes, and
// a text that has such a hash equals the filed one everywhere else, and is plain within the holes.
type settingsHasher struct {
	parser    *settingsParser
	skeletons *cache[skeleton]

	learned []entry[skeleton] // since the last guesses
	holes   []span
	looks   [table.BatchRows]uint64
	found   [table.BatchRows]entry[skeleton]
}

// guessAll hashes each text by the skeleton of its looks. A hash is 0 where there is none that fits.
func (h *settingsHasher) guessAll(texts []string, hashes []uint64) {
	looks := h.looks[:len(texts)]
	for i, text := range texts {
		looks[i] = looksOf(text)
	}
	h.skeletons.put(h.learned...)
	h.learned = h.learned[:0]
	h.skeletons.getAll(looks, h.found[:])
	for i, text := range texts {
		found := &h.found[i]
		if hashes[i] = 0; found.hash == 0 || int(found.value.size) != len(text) {
			continue
		}
		var holes [len(found.value.holes)]span
		var special uint64
		for j, hole := range found.value.holes[:found.value.n] {
			holes[j] = span{int(hole.start), int(hole.end)}
			special |= specials(text[hole.start:hole.end])
		}
		if special == 0 {
			hashes[i] = hashAround(text, holes[:found.value.n])
		}
	}
}

// exact returns the hash of the batch's text i with its true holes, which it remembers.
// The parser has split the text as JSON, which is shorter if the text has its quotes doubled.
func (h *settingsHasher) exact(i int, text string) uint64 {
	settings := h.parser.text
	h.holes = h.parser.appendHoles(h.holes[:0])
	for j, at, quotes := 0, 0, 0; j < len(h.holes) && len(settings) < len(text); j++ {
		hole := h.holes[j]
		quotes, at = quotes+strings.Count(settings[at:hole.start], `"`), hole.end
		h.holes[j] = span{hole.start + quotes, hole.end + quotes}
	}
	if s := (skeleton{n: uint16(len(h.holes)), size: uint16(len(text))}); len(h.holes) <= len(s.holes) && len(text) <= math.MaxUint16 {
		for j, hole := range h.holes {
			s.holes[j].start, s.holes[j].end = uint16(hole.start), uint16(hole.end)
		}
		if learned := (entry[skeleton]{h.looks[i], s}); learned != h.found[i] {
			h.learned = append(h.learned, learned)
		}
	}
	return hashAround(text, h.holes)
}

func hashAround(text string, holes []span) uint64 {
	hash, at := uint64(0), 0
	for _, hole := range holes {
		hash, at = Mix(hash, maphash.String(seed, text[at:hole.start])), hole.end
	}
	return max(Mix(hash, maphash.String(seed, text[at:])), 1)
}

// looksOf samples text without its digits, which are nearly all that changes from run to run.
func looksOf(text string) uint64 {
	const samples = 8
	looks := uint64(len(text))
	for at, step := 0, len(text)/samples; step >= 8 && at < samples*step; at += step {
		word := swar.Load(text[at:])
		digits := swar.Below(word^swar.Ones*'0', 10)
		looks = Mix(looks, word&^(digits>>3-digits>>7))
	}
	return Mix(Mix(looks, 0), 0)>>8 | 1<<63
}

// specials returns 0 if s has no quote or backslash, and so cannot end the JSON string that it is in.
func specials(s string) (found uint64) {
	in := func(word uint64) uint64 {
		return swar.Equal(word, '"') | swar.Equal(word, '\\')
	}
	if len(s) < 8 {
		for i := range len(s) {
			found |= in(uint64(s[i]) * swar.Ones)
		}
		return found
	}
	for found = in(swar.Load(s[len(s)-8:])); len(s) > 8; s = s[8:] {
		found |= in(swar.Load(s))
	}
	return found
}
