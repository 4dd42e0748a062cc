package settings

import (
	"hash/maphash"
	"math"
	"slices"
	"strings"
	"unicode"

	"jobaudit/ingest/cache"
	"jobaudit/ingest/internal/swar"
	"jobaudit/ingest/value"
)

// seed is new in each process, so nobody can choose texts whose hashes collide.
var seed = maphash.MakeSeed()

// A span is a range of bytes in a text, which holds a value that may differ from run to run.
type span struct {
	start, end int
	isFlag     bool // the value is not ignored, so what Options.Flag makes of it counts in its place
}

// maxSpans is more than DataWorks' settings have, and keeps a template within a line of the cache.
const maxSpans = 12

// A template says where the volatile spans of a text are.
type template struct {
	spans [maxSpans]struct{ start, end uint16 }
	flags uint16 // has a bit for each span that isFlag
	n     uint16
	size  uint16 // of the text
}

// Templates spare splitting a text to find its volatile spans, which would be the largest cost of a row:
// without them a run takes 39% to 102% longer. Goroutines may share them. The zero Templates are ready to use.
type Templates struct{ byFingerprint cache.Map[template] }

// Guess hashes each text around the spans of an earlier one with the same fingerprint. A hash is 0 if none fit.
//
// The spans may be wrong for a text, but then its hash is none that [Parser.Load] has returned. If it is one,
// the text equals the loaded one outside the spans, cannot end a string within them, and has the same flags there.
func (p *Parser) Guess(texts []string, hashes []uint64) {
	n := len(texts)
	p.guesses, p.known = slices.Grow(p.guesses[:0], n)[:n], slices.Grow(p.known[:0], n)[:n]
	for i, text := range texts {
		hashes[i] = fingerprint(text)
	}
	p.templates.GetAll(hashes[:n], p.guesses, p.known)
	for i, text := range texts {
		hashes[i] = 0
		if p.known[i] {
			hashes[i] = p.hashBy(&p.guesses[i], text)
		}
	}
}

// hashBy returns the hash of text around the template's spans, or 0 if they do not fit it.
func (p *Parser) hashBy(t *template, text string) uint64 {
	if int(t.size) != len(text) {
		return 0
	}
	var spans [maxSpans]span
	for i, s := range t.spans[:t.n] {
		if !isPlain(text[s.start:s.end]) {
			return 0
		}
		spans[i] = span{int(s.start), int(s.end), t.flags>>i&1 != 0}
	}
	return p.hashAround(text, spans[:t.n])
}

// keep remembers the spans of text. One that does not fit a template is merely loaded each time.
func (p *Parser) keep(text string, spans []span) {
	if len(spans) > maxSpans || len(text) > math.MaxUint16 {
		return
	}
	t := template{n: uint16(len(spans)), size: uint16(len(text))}
	for i, s := range spans {
		t.spans[i].start, t.spans[i].end = uint16(s.start), uint16(s.end)
		if s.isFlag {
			t.flags |= 1 << i
		}
	}
	p.templates.Put(fingerprint(text), t)
}

// volatileSpans appends the plain strings that are no facts and that hold a digit, as whatever tells a node's runs
// apart does. So no list of keys such as biz_id is needed. With doubled, they are placed as in the CSV.
func (p *Parser) volatileSpans(spans []span, doubled bool) []span {
	// A shorter value of a flag is a size or a version, and not worth reducing for each row.
	// Without spans for the longer ones, a run's id in a flag would make `sets` take twice as long.
	const shortestID = 8
	quotes, counted := 0, 0
	for _, m := range p.members {
		if m.Raw[0] != '"' || factOf(m.Key) != noFact {
			continue
		}
		start, content, isFlag := m.Offset+1, m.Raw[1:len(m.Raw)-1], p.isFlag(m.Key)
		if isFlag && (len(content) < shortestID || keyBefore(p.text[:start]) != m.Key) {
			continue
		}
		if !isPlain(content) || !strings.ContainsFunc(content, unicode.IsDigit) {
			continue
		}
		if doubled {
			quotes += strings.Count(p.text[counted:start], `"`)
			counted = start
		}
		spans = append(spans, span{start + quotes, start + quotes + len(content), isFlag})
	}
	return spans
}

// keyBefore returns k for a text that ends in `"k": "`. It is wrong for some odd keys, which then get no span.
func keyBefore(text string) string {
	text = strings.TrimRight(text, `": `)
	return text[strings.LastIndexByte(text, '"')+1:]
}

func (p *Parser) hashAround(text string, spans []span) uint64 {
	hash, at := uint64(0), 0
	for _, s := range spans {
		hash = value.Mix(hash, cache.HashText(text[at:s.start]))
		if s.isFlag {
			flag := p.Flag(keyBefore(text[:s.start]), text[s.start:s.end])
			hash = value.Mix(hash, maphash.Comparable(seed, flag))
		}
		at = s.end
	}
	return value.Mix(hash, cache.HashText(text[at:]))
}

// fingerprint hashes the length of text and the places of the quotes in some samples of it,
// which stay the same whatever a value of the same length holds.
func fingerprint(text string) uint64 {
	const samples = 16
	hash := uint64(len(text))
	step := max(len(text)/samples, 8)
	for at := 0; at+8 <= len(text); at += step {
		hash = value.Mix(hash, swar.Equal(swar.Load(text[at:]), '"'))
	}
	return hash
}

// isPlain reports whether s has no quote or backslash, and so cannot end the JSON string that it is in.
func isPlain(s string) bool {
	if len(s) < 8 {
		for i := range len(s) {
			if s[i] == '"' || s[i] == '\\' {
				return false
			}
		}
		return true
	}
	special := func(word uint64) uint64 { return swar.Equal(word, '"') | swar.Equal(word, '\\') }
	found := special(swar.Load(s[len(s)-8:]))
	for ; len(s) > 8; s = s[8:] {
		found |= special(swar.Load(s))
	}
	return found == 0
}
