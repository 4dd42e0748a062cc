package session

import (
	"slices"
	"strings"

	"jobaudit/audit/sqltext"
	"jobaudit/ingest/secret"
	"jobaudit/ingest/value"
)

// FromSettings reduces a member of settings to what the rules need. It suits ingest.Options.Flags.
func FromSettings(key, text string) value.Flag {
	flag := reduce(key, text)
	if secret.IsCredential(key, text) || len(secret.Credentials(text)) > 0 {
		flag.Value, flag.Secret = "", true
	}
	return flag
}

// FromSet reduces a SET statement to what the rules need. It does not look for secrets.
func FromSet(set sqltext.Set) value.Flag {
	if set.HasParameter() {
		set.Value = ""
	}
	flag := reduce(set.Key, set.Value)
	flag.Project = set.Project
	return flag
}

// reduce returns the flag in its canonical spelling, masked. It drops a value that no rule would
// look at, or a value that differs on every run would make a group of every job.
func reduce(key, text string) value.Flag {
	text = unquote(text)
	p := Lookup(key)
	switch {
	case p == nil:
		meant := Nearest(key)
		if meant == nil {
			return value.Flag{Key: strings.ToLower(SafeKey(key))}
		}
		text = secret.MaskValue(meant.Key, secret.MaskValue(key, text))
		if isBoolean(text) {
			text = strings.ToLower(text)
		}
		return value.Flag{Key: strings.ToLower(key), Value: secret.FirstWord(text)}
	case p.Type == "string" && p.Rule == nil && p.Scope != ProjectOnly:
		return value.Flag{Key: p.Key}
	}
	text = secret.MaskValue(key, text)
	isObject := p.Type == "json" && strings.HasPrefix(text, "{") && strings.HasSuffix(text, "}")
	if !isObject {
		text = secret.FirstWord(text)
	}
	return value.Flag{Key: p.Key, Value: strings.ToValidUTF8(p.canonical(text), "?")}
}

func unquote(value string) string {
	value = strings.TrimSpace(value)
	if n := len(value); n >= 2 && value[0] == value[n-1] && (value[0] == '"' || value[0] == '\'') {
		return value[1 : n-1]
	}
	return value
}

// FromSQL returns the flags that held in a job's SQL text, and one for each secret in it.
func FromSQL(text string) (flags []value.Flag) {
	leaks := secret.Credentials(text)
	for _, leak := range leaks {
		flags = append(flags, LeakFlag(leak.Label))
	}
	evaluate(text, func(e *Entry) {
		if secret.IsCredential(e.Key, e.Value) && !e.IsAmong(leaks) {
			flags = append(flags, LeakFlag(e.Key))
		}
		if flag, ok := e.Flag(); ok {
			flags = append(flags, flag)
		}
	})
	return flags
}

// PrioritiesInSQL returns those of FromSQL's flags that give a priority.
func PrioritiesInSQL(text string) (flags []value.Flag) {
	evaluate(text, func(e *Entry) {
		if flag, ok := e.Flag(); ok && flag.Key == value.PriorityKey {
			flags = append(flags, flag)
		}
	})
	return flags
}

// IsAmong reports whether e is a pair of a SETPROJECT whose value the search of the text has found.
// The search labels it otherwise than a SET's, so that one secret would make two findings.
func (e *Entry) IsAmong(leaks []secret.Leak) bool {
	return e.Project && slices.ContainsFunc(leaks, func(leak secret.Leak) bool {
		return e.ValueOffset <= leak.Offset && leak.Offset < e.EndOffset
	})
}

// Values returns the values of key, in any letter case, that held in a SQL text.
// They are as they were written but for their quotes, so they are for matching and not for printing.
func Values(sql, key string) (values []string) {
	evaluate(sql, func(e *Entry) {
		if e.held && strings.EqualFold(e.Key, key) {
			values = append(values, unquote(e.Value))
		}
	})
	return values
}

// LeakFlag returns the flag for a credential with the given label, which is a key or a kind.
func LeakFlag(label string) value.Flag {
	if !strings.Contains(label, " ") {
		label = reduce(label, "").Key
	}
	return value.Flag{Key: label, Secret: true}
}
