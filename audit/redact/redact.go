// Package redact cuts a job's settings and SQL text down to what is safe to print, such that an audit of what is left
// finds the same. What is left is still a JSON object and SQL, so no audit needs to know.
//
// A value is kept as far as session.SafeValue allows, for the sake of rules to come. Where a finding shows more
// of it than that, as one about an invalid value does, it is kept as the finding has it, since it is part of the id.
package redact

import (
	"slices"
	"strings"
	"unicode/utf8"

	"jobaudit/audit/report"
	"jobaudit/audit/session"
	"jobaudit/audit/sqltext"
	"jobaudit/ingest/secret"
	"jobaudit/ingest/value"
)

// Setting returns the key and value to keep of a member of settings. It suits ingest.Options.Flags.
func Setting(key, text string) value.Flag {
	want := session.FromSettings(key, text)
	if want.Secret {
		return value.Flag{Key: safeKey(key), Value: secret.Removed}
	}
	kept := value.Flag{Key: safeKey(key)}
	kept.Value = safeValue(key, text, want, func(text string) (value.Flag, bool) {
		return session.FromSettings(kept.Key, text), true
	})
	return kept
}

// safeKey returns a key that is safe to print, and that the rules take for the given one.
func safeKey(key string) string {
	reduced := func(key string) string { return session.FromSet(sqltext.Set{Key: key}).Key }
	if safe := session.SafeKey(key); safe == key || reduced(safe) == reduced(key) {
		return safe
	}
	return reduced(key)
}

// safeValue returns the first safe spelling of a setting's value that read takes for the flag want.
func safeValue(key, text string, want value.Flag, read func(text string) (value.Flag, bool)) string {
	spellings := []string{session.SafeValue(key, text), want.Value, `"` + want.Value + `"`, `'` + want.Value + `'`}
	for _, spelling := range spellings {
		got, ok := read(spelling)
		if ok && utf8.ValidString(spelling) && (got == want || got.Key == want.Key && isQuiet(got) && isQuiet(want)) {
			return spelling
		}
	}
	return secret.Masked
}

// isQuiet reports whether a flag makes no finding, whatever else is set.
func isQuiet(flag value.Flag) bool {
	p := session.Lookup(flag.Key)
	_, isViolation := session.Judge(flag, report.Settings)
	return !isViolation && flag.Key != value.PriorityKey && (p == nil || len(p.OutrankedBy) == 0)
}

// What stands for the statements whose text is not kept.
const (
	work = secret.Masked + ";\n" // one or more that are not about the session
	use  = "use other_project;\n"
)

// A SQL redacts SQL texts on one goroutine. The zero SQL is ready to use.
type SQL struct {
	sets  map[sqltext.Set]keptSet // without their places
	texts map[string]string       // all that were returned, since few differ
	steps []string                // what is kept of each statement; nothing yet for a SET
	out   []byte
}

type keptSet struct {
	statement string
	leak      string // the mark of its value, if that is a credential
}

// Redact returns a mark for each credential in text, and then its SETs that held, in their order among the other
// statements. It returns something for any text. The result shares no memory with text.
func (r *SQL) Redact(text string) string {
	var marks []string
	leaks := secret.Credentials(text)
	for _, leak := range leaks {
		marks = append(marks, secret.MarkLine(session.LeakFlag(leak.Label).Key))
	}
	entries := r.follow(text)
	for i, step := range r.steps {
		if step != "" {
			continue
		}
		kept := r.keep(entries[0].Set)
		if kept.leak != "" && !entries[0].IsAmong(leaks) {
			marks = append(marks, kept.leak)
		}
		if _, held := entries[0].Flag(); held {
			r.steps[i] = kept.statement
		}
		entries = entries[1:]
	}

	slices.Sort(marks)
	r.out = r.out[:0]
	for _, line := range slices.Concat(slices.Compact(marks), slices.Compact(r.steps)) {
		r.out = append(r.out, line...)
	}
	if len(r.out) == 0 {
		return work
	}
	kept, known := r.texts[string(r.out)]
	if !known {
		kept = string(r.out)
		r.texts[kept] = kept
	}
	return kept
}

// follow fills r.steps, and returns the SETs among them.
func (r *SQL) follow(text string) []session.Entry {
	if r.sets == nil {
		r.sets, r.texts = map[sqltext.Set]keptSet{}, map[string]string{}
	}
	r.steps = r.steps[:0]
	var ss session.Session
	for s := range sqltext.SessionStatements(text) {
		dropped, isUnset := s.Unset()
		endsSet := isUnset && ss.IsSet(strings.ToLower(dropped))
		_, isSet := s.Set()
		isAboutSession := ss.Apply(s)
		switch {
		case !isAboutSession:
			r.steps = append(r.steps, work)
		case isSet:
			r.steps = append(r.steps, "")
		case s.Begins("setproject"):
			r.steps = append(r.steps, make([]string, len(s.ProjectSets()))...)
		case endsSet && !strings.Contains(safeKey(dropped), secret.Masked): // it could end another masked key
			r.steps = append(r.steps, "unset "+safeKey(dropped)+";\n")
		case s.ChangesProject():
			r.steps = append(r.steps, use)
		}
	}
	return ss.Finish()
}

// keep returns what is kept of a SET.
func (r *SQL) keep(set sqltext.Set) keptSet {
	set = sqltext.Set{Key: set.Key, Value: set.Value, Project: set.Project}
	if kept, known := r.sets[set]; known {
		return kept
	}
	verb := "set "
	if set.Project {
		verb = "setproject "
	}
	spell := func(text string) string { return verb + safeKey(set.Key) + "=" + text + ";\n" }
	kept := keptSet{statement: spell(safeValue(set.Key, set.Value, session.FromSet(set),
		func(text string) (value.Flag, bool) {
			// The second SET is found only if the first ends where it should.
			flags := session.FromSQL(nil, spell(text)+work+"set next=1;")
			if len(flags) != 2 {
				return value.Flag{}, false
			}
			return flags[0], true
		}))}
	if secret.IsCredential(set.Key, set.Value) {
		kept.leak = secret.MarkLine(session.LeakFlag(set.Key).Key)
	}
	const maxSets = 100_000 // reached only if values differ on every run
	if len(r.sets) == maxSets {
		clear(r.sets)
	}
	set.Key, set.Value = strings.Clone(set.Key), strings.Clone(set.Value)
	r.sets[set] = kept
	return kept
}
