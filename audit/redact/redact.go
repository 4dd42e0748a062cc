// Package redact cuts a job's settings and SQL text down to what is safe to print, such that an audit of what is left
// finds the same. What is left is still a JSON object and SQL, so no audit needs to know.
//
// A value is kept as far as session.SafeValue allows, for the sake of rules to come. Where a finding shows more
// of it than that, as one about an invalid value does, it is kept as the finding has it, since it is part of the id.
package redact

import (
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
