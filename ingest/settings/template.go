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

// A span is a range of bytes in a text.
type span struct{ start, end int }

// maxSpans is more than DataWorks' settings have, and keeps a template within 48 bytes.
const maxSpans = 11

// A template says where the volatile spans of a text are.
type template struct {
	spans [maxSpans]struct{ start, end uint16 }
	n     uint16
	size  uint16 // of the text
}

// Templates spare splitting a text to find its volatile spans, which would be the largest cost of a row:
// without them a run takes 39% to 102% longer. Goroutines may share them. The zero Templates are ready to use.
type Templates struct{ byFingerprint cache.Map[template] }

// Guess hashes each text around the spans of an earlier one with the same fingerprint. A hash is 0 if none fit.
//
// The spans may be wrong for a text, but then its hash is none that [Parser.Load] has returned. If it is one,
// the text equals the loaded one outside the spans and cannot end a string within them, so it says the same.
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
			hashes[i] = p.guesses[i].hash(text)
		}
	}
}

// hash returns the hash of text around the template's spans, or 0 if they do not fit it.
func (t *template) hash(text string) uint64 {
	if int(t.size) != len(text) {
		return 0
	}
	var spans [maxSpans]span
	for i, s := range t.spans[:t.n] {
		if !isPlain(text[s.start:s.end]) {
			return 0
		}
		spans[i] = span{int(s.start), int(s.end)}
	}
	return hashAround(text, spans[:t.n])
}

// keep remembers the spans of text. One that does not fit a template is merely loaded each time.
func (p *Parser) keep(text string, spans []span) {
	if len(spans) > maxSpans || len(text) > math.MaxUint16 {
		return
	}
	t := template{n: uint16(len(spans)), size: uint16(len(text))}
	for i, s := range spans {
		t.spans[i].start, t.spans[i].end = uint16(s.start), uint16(s.end)
	}
	p.templates.Put(fingerprint(text), t)
}

// volatileSpans appends the plain strings that Parse ignores and that hold a digit, as whatever tells a node's runs
// apart does. So no list of keys such as biz_id is needed. With doubled, they are placed as in the CSV.
func (p *Parser) volatileSpans(spans []span, doubled bool) []span {
	quotes, counted := 0, 0
	for _, m := range p.members {
		if m.Raw[0] != '"' || factOf(m.Key) != noFact || p.isFlag(m.Key) {
			continue
		}
		start, content := m.Offset+1, m.Raw[1:len(m.Raw)-1]
		if !isPlain(content) || !strings.ContainsFunc(content, unicode.IsDigit) {
			continue
		}
		if doubled {
			quotes += strings.Count(p.text[counted:start], `"`)
			counted = start
		}
		spans = append(spans, span{start + quotes, start + quotes + len(content)})
	}
	return spans
}

func hashAround(text string, spans []span) uint64 {
	hash, at := uint64(0), 0
	for _, s := range spans {
		hash = value.Mix(hash, maphash.String(seed, text[at:s.start]))
		at = s.end
	}
	return value.Mix(hash, maphash.String(seed, text[at:]))
}

// fingerprint hashes the length of text and a few samples of it,
// with all digits taken for 0, since they are nearly all that changes from run to run.
func fingerprint(text string) uint64 {
	const samples = 8
	hash := uint64(len(text))
	for at, step := 0, len(text)/samples; step >= 8 && at < samples*step; at += step {
		word := swar.Load(text[at:])
		digits := swar.Below(word^swar.Ones*'0', 10)
		lowBits := digits>>3 - digits>>7 // 0x0f in each byte that is a digit
		hash = value.Mix(hash, word&^lowBits)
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
