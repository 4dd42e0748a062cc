package redact

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/audit/session"
	"jobaudit/ingest/secret"
	"jobaudit/ingest/value"
)

func TestSQL(t *testing.T) {
	for text, want := range map[string]string{
		"select name from customers":       "***;\n",
		"-- nothing but a comment":         "***;\n",
		"set a.b=12; select 1; select 2;":  "set a.b=12;\n***;\n",
		"set a.b=1; set a.b=2; select 1":   "set a.b=2;\n***;\n",
		"set a.b=Zhang; drop table t":      "set a.b=***;\n***;\n",
		"set a.b=1; select 1; unset a.b; ": "set a.b=1;\n***;\nunset a.b;\n",
		"# Zhang\nuse quota q; select 1; use quota default": "set odps.task.wlm.quota=q;\n***;\n" +
			"unset odps.task.wlm.quota;\n",
		"setproject a.b=1 c.d=Zhang":   "setproject a.b=1;\nsetproject c.d=***;\n",
		"set a.b=1; select 1; use hr;": "set a.b=1;\n***;\nuse other_project;\n",
		"set db.password=hunter22; go": "-- secret removed: \"db.password\"\nset db.password=***;\n***;\n",
	} {
		assert.Equal(t, want, new(SQL).Redact(text), text)
	}
}

func TestTables(t *testing.T) {
	for list, want := range map[string]string{
		"": "", "[]": "[]", `["p.a", "p.s.b"]`: `["p.a", "p.s.b"]`, "[p.a/ds=20261102,p.订单]": "[p.a/ds=20261102,p.订单]",
		"[p.a,oss://id:hunter22@host/b]": "[p.a,***]", "select 1 from t": "***",
	} {
		assert.Equal(t, want, Tables(list))
	}
}

// shown returns the flags as a set, without the values that no finding shows.
func shown(flags ...value.Flag) map[value.Flag]bool {
	set := map[value.Flag]bool{}
	for _, flag := range flags {
		if isQuiet(flag) {
			flag.Value = ""
		}
		set[flag] = true
	}
	return set
}

const planted = "Xq7hunter22Zp"

var (
	oddKeys = []string{
		"my.key", "db.password", "ODPS.SQL.ALLOW.FULLSCAN", "odps.sql.alow.fullscan", "odps.instance.priorty",
		"SKYNET_ID", "http://a/b", "a@b", "oss.access.key.secret", "中文", value.PriorityKey,
	}
	values = []string{
		"true", "FALSE", "1", "007", "99999999", "-1", "'2'", `"'a'"`, `" a"`, "", "${x}", "a${x}", "1 select 2",
		`{"a":1}`, `{"p.t":"x y"}`, "a/*b", "'a;b'", "10.1.2.3", "'it''s'", "'a--b'", strings.Repeat("长", 50),
	}
	statements = []string{
		"select 1", "use p", "use quota q", "use quota default", "# " + planted + "\nselect 3",
		"setproject a=1 db.password=" + planted, "", "select '" + planted + "'", "-- " + planted + "\nselect 2",
		"set db.password=" + planted, "create user u identified by '" + planted + "'",
		"select 'jdbc:mysql://h/d?password=" + planted + "'", "load from 'oss://id:" + planted + "@host/b'",
		"select aes_encrypt(a, '" + planted + "')",
	}
)

func pick[T any](r *rand.Rand, items []T) T { return items[r.IntN(len(items))] }

func someKeys(r *rand.Rand) []string {
	keys := []string{pick(r, oddKeys), pick(r, oddKeys), pick(r, session.Catalog()).Key}
	for _, p := range session.Catalog() {
		if len(p.OutrankedBy) > 0 && r.IntN(4) == 0 {
			keys = append(append(keys, p.Key), p.OutrankedBy...)
		}
	}
	return keys
}

func TestRedactedSQLHasTheSameFlags(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var sql SQL
	for range 20_000 {
		keys, text := someKeys(r), ""
		for range 1 + r.IntN(8) {
			set := "set " + pick(r, keys) + "=" + pick(r, values)
			project := "setproject" + set[len("set"):] + pick(r, []string{"", " " + pick(r, keys) + "=1"})
			text += pick(r, []string{set, set, set, project, "unset " + pick(r, keys), pick(r, statements)}) + ";\n"
		}
		kept := sql.Redact(text)
		require.Equal(t, shown(session.FromSQL(text)...), shown(session.FromSQL(kept)...),
			"%s\nbecame\n%s", text, kept)
		require.NotContains(t, kept, planted, text)
	}
}

func TestARedactedSettingIsTheSameFlag(t *testing.T) {
	keys := append([]string{"odps.sql.allow.fullscan "}, oddKeys...)
	for _, p := range session.Catalog() {
		keys = append(keys, p.Key)
	}
	for _, key := range keys {
		for _, text := range append(values, "jdbc:mysql://h/d?password="+planted) {
			want, kept := session.FromSettings(key, text), Setting(key, text)
			if secret.Injected(key) { // a scan skips it
				continue
			}
			require.Equal(t, shown(want), shown(session.FromSettings(kept.Key, kept.Value)), "%s=%s", key, text)
			require.NotContains(t, kept.Value, planted, key)
		}
	}
}

func FuzzRedactKeepsTheMarks(f *testing.F) {
	f.Add("set db.password=hunter22; select 1")
	f.Add(secret.MarkLine("STS token") + "set a=1")
	f.Fuzz(func(t *testing.T, text string) {
		kept := new(SQL).Redact(text)
		assert.NotEmpty(t, kept)
		if len(secret.Credentials(text)) > 0 {
			assert.NotEmpty(t, secret.Credentials(kept))
		}
	})
}

// What is kept of a text must not depend on whether one with other dates came before it.
func FuzzEachDaysTextIsRedactedAsIfAlone(f *testing.F) {
	for _, text := range []string{
		"set odps.sql.allow.fullscan=true; select * from t where ds='@';",
		"set odps.task.name=load_@; select 1;",
		"set my.@=1; unset my.20261102; select 1;",
		"select connect('password=ab-@');",
		"use quota q_@; select 1;",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var used SQL
		for _, day := range []string{"20261102", "20270228", "2026-11-02", "2027-02-28"} {
			text := strings.ReplaceAll(text, "@", day)
			require.Equal(t, new(SQL).Redact(text), used.Redact(text))
		}
	})
}
