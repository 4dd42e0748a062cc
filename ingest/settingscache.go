package ingest

import (
	"slices"
	"strings"
	"sync/atomic"

	"github.com/zeebo/xxh3"

	"jobaudit/ingest/internal/swar"
)

// A node sends the same settings on every run but for a few values such as biz_id. The cache keeps
// each parsed text as a template whose holes are the values that the parser ignored, so no list of
// per-run keys is needed. A text that equals a template outside its holes, and has only plain
// characters in them, is certain to parse the same.

const (
	cacheSets        = 1 << 15
	cacheWays        = 4 // a node's statements differ: DDL has no priority, some have SETs
	maxCacheBytes    = 48 << 20
	maxTemplateBytes = 8 << 10

	// A goroutine that hits under a quarter of the time in one window goes without
	// the cache for several, so that input which never repeats costs little extra.
	cacheWindow  = 1 << 15
	cacheTimeout = 8 * cacheWindow
)

// A settingsCache is shared by all goroutines. Templates never change, so it needs no lock.
type settingsCache struct {
	sets  [cacheSets][cacheWays]atomic.Pointer[template]
	bytes atomic.Int64
}

type template struct {
	fingerprint uint64
	text        string
	holes       []span
	settings    Settings
}

func (t *template) size() int64 {
	if t == nil {
		return 0
	}
	const overhead = 320
	return int64(len(t.text)) + overhead
}

func (t *template) matches(text string) bool {
	if len(text) != len(t.text) {
		return false
	}
	var at int32
	for _, hole := range t.holes {
		if text[at:hole.start] != t.text[at:hole.start] || !isPlain(text[hole.start:hole.end]) {
			return false
		}
		at = hole.end
	}
	return text[at:] == t.text[at:]
}

// isPlain reports whether s is ASCII that stands for itself in a JSON string.
func isPlain(s string) bool {
	if len(s) < 8 {
		for i := range len(s) {
			if b := s[i]; b < ' ' || b >= 0x80 || b == '"' || b == '\\' {
				return false
			}
		}
		return true
	}
	special := func(word uint64) uint64 {
		return word&swar.High | swar.Below(word, ' ') | swar.Equal(word, '"') | swar.Equal(word, '\\')
	}
	found := special(swar.Load(s[len(s)-8:]))
	for ; len(s) > 8; s = s[8:] {
		found |= special(swar.Load(s))
	}
	return found == 0
}

// fingerprint returns a number that is the same for the runs of one node, without parsing.
// It only picks where to look: a poor one costs time and never a wrong answer.
func fingerprint(text string) uint64 {
	key := text
	for _, mark := range []string{`YNET_ID"`, `XT_NODE_ID"`, `YNET_ONDUTY"`} { // each starts with a rare letter
		if at := strings.Index(text, mark); at >= 0 {
			value := text[at+len(mark):]
			if key = value[:min(len(value), 16)]; !strings.Contains(key[:min(len(key), 5)], "-") {
				break
			}
		}
	}
	return xxh3.HashString(key) + uint64(len(text))*0x9e3779b97f4a7c15
}

// A settingsReader is one goroutine's way to the cache.
type settingsReader struct {
	cache  *settingsCache
	parser settingsParser

	lookups, hits, timeout int
}

var noSettings Settings

// read returns the settings in text. They are valid as long as text is, and until the next call.
func (r *settingsReader) read(text string) (*Settings, error) {
	if text == "" {
		return &noSettings, nil
	}
	if r.lookups == cacheWindow {
		if r.hits < cacheWindow/4 {
			r.timeout = cacheTimeout
		}
		r.lookups, r.hits = 0, 0
	}
	if r.timeout > 0 || len(text) > maxTemplateBytes {
		r.timeout = max(r.timeout-1, 0)
		return &r.parser.settings, r.parser.parse(text)
	}

	r.lookups++
	mark := fingerprint(text)
	set := &r.cache.sets[mark>>32%cacheSets]
	way := &set[r.lookups%cacheWays]
	for i := range set {
		t := set[i].Load()
		if t == nil {
			way = &set[i]
			break
		}
		if t.fingerprint == mark && t.matches(text) {
			r.hits++
			return &t.settings, nil
		}
	}

	if r.cache.bytes.Load()-way.Load().size() >= maxCacheBytes {
		return &r.parser.settings, r.parser.parse(text)
	}
	t := &template{fingerprint: mark, text: strings.Clone(text)}
	if err := r.parser.parse(t.text); err != nil {
		return &noSettings, err
	}
	t.settings, t.holes = r.parser.settings, slices.Clone(r.parser.ignored)
	t.settings.Flags = slices.Clone(t.settings.Flags)
	r.cache.bytes.Add(t.size() - way.Swap(t).size())
	return &t.settings, nil
}
