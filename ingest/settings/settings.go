// Package settings reads a job's settings column, which is a JSON object of strings.
//
// Some keys are facts about the job, such as its priority and its node. Others are flags, which a person typed.
// The rest were injected by the platform, and are ignored.
//
// A node sends the same settings on every run, but for a few values such as that of biz_id. Where those stand are the
// text's volatile spans. Two texts say the same if they are equal outside the spans, and any flags within them reduce
// to the same. So a [Parser] hashes just that, and its caller parses only one text for each hash. Finding the spans
// takes a parse too, so they are kept as a template, under a fingerprint that the node's next text will probably share.
package settings

import (
	"cmp"
	"errors"
	"strings"

	"jobaudit/ingest/cache"
	"jobaudit/ingest/value"
)

// Settings is what a job's settings column says. Its strings point into the column's text.
type Settings struct {
	State            State
	Priority         string
	BaselinePriority string // SKYNET_PRIORITY
	Client           Client
	Flags            []value.Flag

	NodeID, NodeName, NodeOwner, RunType string
}

// State says whether a job's settings could be examined.
type State uint8

// The states of a job's settings.
const (
	Absent State = iota // null, or not exported
	Readable
	Unreadable // not a JSON object
)

// Options say what a Parser makes of a text.
type Options struct {
	// Flag, if set, reduces each setting that is neither a fact nor Injected to what the caller needs of it.
	Flag     func(key, value string) value.Flag
	Injected func(key string) bool

	Transcoded bool // see value.ValidText
}

// A Parser hashes and parses settings on one goroutine.
type Parser struct {
	Options
	templates cache.Local[template]

	// Room for Guess:
	guesses []template
	known   []bool

	// Of the text that was last loaded:
	text    string
	members []Member
	err     error
}

// NewParser returns a Parser. Those that share templates must have the same options.
func NewParser(templates *Templates, opts Options) *Parser {
	return &Parser{Options: opts, templates: cache.Local[template]{Shared: &templates.byFingerprint}}
}

// Undouble returns text as JSON. doubled says that it is still as CSV spells it, with "" for ".
func Undouble(text string, doubled bool) string {
	if doubled {
		return strings.ReplaceAll(text, `""`, `"`)
	}
	return text
}

// Load splits a text for Parse, keeps its template, and returns its hash. doubled is as for Undouble.
func (p *Parser) Load(text string, doubled bool) uint64 {
	p.text = Undouble(text, doubled)
	p.members, p.err = AppendMembers(p.members[:0], p.text)
	spans := p.volatileSpans(make([]span, 0, maxSpans), doubled)
	p.keep(text, spans)
	return p.hashAround(text, spans)
}

// isFlag reports whether a key that is no fact is one that the caller wants to know of.
func (p *Parser) isFlag(key string) bool { return p.Flag != nil && !p.Injected(key) }

// Parse fills s from the text that was last loaded. A text that is no JSON object is Unreadable and not an error,
// since such a job is counted and reported.
func (p *Parser) Parse(s *Settings) error {
	*s = Settings{Flags: s.Flags[:0]}
	switch {
	case p.text == "":
		return nil
	case errors.Is(p.err, ErrNotObject):
		s.State = Unreadable
		return nil
	case p.err != nil:
		return p.err
	}
	var facts [numFacts]string
	for _, m := range p.members {
		valid := true
		if f := factOf(m.Key); f != noFact {
			facts[f] = strings.TrimSpace(m.Value)
			valid = f == userAgentFact || value.ValidText(facts[f], p.Transcoded)
		} else if p.isFlag(m.Key) {
			flag := p.Flag(m.Key, m.Value)
			s.Flags = append(s.Flags, flag)
			valid = value.ValidText(m.Key, p.Transcoded) && value.ValidText(flag.Value, p.Transcoded)
		}
		if !valid {
			return value.ErrEncoding
		}
	}
	*s = Settings{
		State:            Readable,
		Priority:         facts[priorityFact],
		BaselinePriority: facts[baselineFact],
		Client:           clientOf(facts[userAgentFact]),
		Flags:            s.Flags,
		NodeID:           cmp.Or(value.SomeID(facts[extID]), value.SomeID(facts[skynetID])),
		NodeName:         cmp.Or(facts[extName], facts[skynetName]),
		NodeOwner:        cmp.Or(value.SomeID(facts[extOwner]), value.SomeID(facts[skynetOwner])),
		RunType:          cmp.Or(facts[extRunType], facts[skynetRunType]),
	}
	return nil
}
