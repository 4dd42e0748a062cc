package scan

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"jobaudit/audit/session"
	"jobaudit/audit/sqltext"
	"jobaudit/ingest/value"
)

// Whatever the cache would remember of a text must be what a search finds in each text of the same hash.
func FuzzCachedFlagsHoldForOtherDates(f *testing.F) {
	for _, text := range []string{
		"set odps.sql.allow.fullscan=true; select * from t where ds='@';",
		"set odps.task.name=load_@; select 1;",
		"set odps.@.key=1; select 1;",
		"set odps.instance.priority=@; select 1;",
		"set my.password=@; select 1;",
		"select connect('password=ab-@');",
		"use quota q_@; select 1;",
		"set k_20261102=1; unset k_@; select 1;",
		"set odps.instance.priority=" + strings.Repeat("x", 92) + "_@; select 1;", // the value is cut within its date
		"setproject odps.a=@ odps.b=1;",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, days := range [][2]string{{"20261102", "20270228"}, {"2026-11-02", "2027-02-28"}} {
			first, second := strings.ReplaceAll(text, "@", days[0]), strings.ReplaceAll(text, "@", days[1])
			remembered := slices.Clone(session.FromSQL(first))
			isAlike := sqltext.HashWithoutDates(first) == sqltext.HashWithoutDates(second)
			hasSecret := slices.ContainsFunc(remembered, func(f value.Flag) bool { return f.Secret })
			if isAlike && !hasSecret && !sqltext.SessionHasDate(first) {
				require.ElementsMatch(t, remembered, session.FromSQL(second))
			}
		}
	})
}

func FuzzNoPriorityIsPassedOverUnsearched(f *testing.F) {
	for _, text := range []string{
		"set a=1; SET /* b */ ODPS.Instance.Priority = 2; select 1;",
		"set odps.İnstance.priority=2",
		"select 1；set\u3000odps.instance.priority=2",
		"setproject a=1 odps.instance.priority=2;",
		"set odps.instance.priorit=2; use quota q;",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !sqltext.MaySet(text, value.PriorityKey) {
			require.Empty(t, session.PrioritiesInSQL(text))
		}
	})
}
