package redact

import (
	"slices"
	"strings"

	"jobaudit/audit/session"
	"jobaudit/audit/sqltext"
	"jobaudit/ingest/secret"
	"jobaudit/ingest/value"
)

// What stands for the statements whose text is not kept.
const (
	work = secret.Masked + ";\n" // one or more that are not about the session
	use  = "use other_project;\n"
)

// A SQL redacts SQL texts on one goroutine. The zero SQL is ready to use.
type SQL struct {
	byHash map[uint64]string       // what is kept of the texts whose dates do not matter, by sqltext.HashWithoutDates
	sets   map[sqltext.Set]keptSet // without their places
	texts  map[string]string       // all that were returned, since few differ

	// Of the text in hand:
	steps []string // what is kept of each statement; nothing yet for a SET
	out   []byte
}

// maxEntries is reached only if texts or values differ on every run.
const maxEntries = 100_000

type keptSet struct {
	statement string
	leak      string // the mark of its value, if that is a credential
}

// Redact returns a mark for each credential in text, and then its SETs that held, in their order among the other
// statements. It returns something for any text. The result shares no memory with text.
func (r *SQL) Redact(text string) string {
	if r.byHash == nil {
		r.byHash, r.sets, r.texts = map[uint64]string{}, map[sqltext.Set]keptSet{}, map[string]string{}
	}
	hash := sqltext.HashWithoutDates(text)
	if kept, known := r.byHash[hash]; known {
		return kept
	}
	kept, hasSecret := r.redact(text)
	if !hasSecret && !sqltext.SessionHasDate(text) {
		if len(r.byHash) == maxEntries {
			clear(r.byHash)
		}
		r.byHash[hash] = kept
	}
	return kept
}

func (r *SQL) redact(text string) (kept string, hasSecret bool) {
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
		return work, false
	}
	kept, known := r.texts[string(r.out)]
	if !known {
		kept = string(r.out)
		r.texts[kept] = kept
	}
	return kept, len(marks) > 0
}

// follow fills r.steps, and returns the SETs among them.
func (r *SQL) follow(text string) []session.Entry {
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
			flags := session.FromSQL(spell(text) + work + "set next=1;")
			if len(flags) != 2 {
				return value.Flag{}, false
			}
			return flags[0], true
		}))}
	if secret.IsCredential(set.Key, set.Value) {
		kept.leak = secret.MarkLine(session.LeakFlag(set.Key).Key)
	}
	if len(r.sets) == maxEntries {
		clear(r.sets)
	}
	set.Key, set.Value = strings.Clone(set.Key), strings.Clone(set.Value)
	r.sets[set] = kept
	return kept
}
