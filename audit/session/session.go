package session

import (
	"slices"

	"jobaudit/audit/sqltext"
	"jobaudit/ingest"
	"jobaudit/ingest/secret"
)

// A Session follows the SET, UNSET and USE statements of a script. The zero Session is empty.
type Session struct {
	entries []Entry
	taken   int            // entries that TakeNew has dealt with
	used    int            // entries that come before a statement of another kind
	current map[string]int // the entry in effect for each key
}

// An Entry is one SET of a Session.
type Entry struct {
	ingest.Flag
	Offset int

	dropped bool
}

// Apply takes account of s, and reports whether it is a statement about the session.
func (ss *Session) Apply(s *sqltext.Statement) bool {
	if set, ok := s.Set(); ok {
		if flag := FromSet(set); !secret.Injected(set.Key) {
			if ss.end(flag.Key); ss.current == nil {
				ss.current = map[string]int{}
			}
			ss.current[flag.Key] = len(ss.entries)
			ss.entries = append(ss.entries, Entry{Flag: flag, Offset: set.Offset})
		}
		return true
	}
	switch {
	case s.Begins("unset"):
		ss.end(reduce(s.Rest(), "").Key)
	case s.Begins("use") && len(s.Tokens) == 2: // a change of project, which odpscmd starts afresh
		for key := range ss.current {
			ss.end(key)
		}
	case !s.Begins("use"):
		ss.used = len(ss.entries)
		return false
	}
	return true
}

// end stops a SET from holding. It still counts if a statement has run under it,
// or if it is a security switch, which has done its work as soon as it is set.
func (ss *Session) end(key string) {
	if i, ok := ss.current[key]; ok {
		ss.entries[i].dropped = i >= ss.used && !isSwitch(key)
		delete(ss.current, key)
	}
}

// IsSet reports whether a SET of key holds at this point.
func (ss *Session) IsSet(key string) bool {
	_, ok := ss.current[key]
	return ok
}

// Value returns the value that key has at this point, if rules look at that key's values.
func (ss *Session) Value(key string) string {
	if i, ok := ss.current[key]; ok {
		return ss.entries[i].Value
	}
	return ""
}

// TakeNew returns the SETs since the last call that still hold, in the order in which they were written.
func (ss *Session) TakeNew() []Entry {
	fresh := slices.Clone(ss.entries[ss.taken:])
	ss.taken = len(ss.entries)
	return slices.DeleteFunc(fresh, func(e Entry) bool { return e.dropped })
}
