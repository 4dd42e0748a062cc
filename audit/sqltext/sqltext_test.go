package sqltext_test

import (
	"iter"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/audit/sqltext"
)

func setsOf(statements iter.Seq[*sqltext.Statement]) string {
	var sets []string
	for s := range statements {
		if set, ok := s.Set(); ok {
			sets = append(sets, set.Key+"="+set.Value)
		}
		for _, set := range s.ProjectSets() {
			sets = append(sets, "project "+set.Key+"="+set.Value)
		}
	}
	return strings.Join(sets, " & ")
}

var cases = map[string]string{
	"set a=b;select 1;SET c.d = 2":                               "a=b & c.d=2",
	"set\n  a\n=\n b = c ;":                                      "a=b = c",
	"-- note; set x=1;\n/* set y=2; */ set a=b":                  "a=b",
	"select 1；\u3000set a=b；":                                    "a=b",
	"\ufeffset a=${x};":                                          "a=${x}",
	"set a={\"k;\":1}; set p=/logs/*; set q=o://b/*;":            `a={"k;":1} & p=/logs/* & q=o://b/*`,
	"set a=b -- why\n;":                                          "a=b",
	`select 'it\'s; set x=1', "; set y=2"; set a=b`:              "a=b",
	`select R"(a\"; set x=1; )"; set a=b`:                        "a=b",
	`select r"t(a)"; set x=1; )t"; set a=b`:                      "a=b",
	"select `; set x=1`; set a=b":                                "a=b",
	"#CODE ('lang'='PYTHON')\nit's; set x=1\n#END CODE; set a=b": "a=b",

	"# it's; set x=1\nset a=b":                               "a=b",
	"\ufeff# a\nselect 1;\r\n \t# b\r\nset a=b":              "a=b",
	"#code by the ledger team\nset a=b":                      "a=b",
	"#CODE\n# it's; set x=1\n#END CODE; set a=b":             "a=b",
	"select '\n#'; set a=b#c":                                "a=b#c",
	"use quota q-1; USE /* c */ QUOTA 夜间 in region r":        "odps.task.wlm.quota=q-1 & odps.task.wlm.quota=夜间",
	"use quota; use quota default; use quotas q; setproject": "",
	"select 1; SETPROJECT a = b":                             "project a=b",

	`setproject bare a= b={"c": "d=e"}`: `project a= & project b={"c": "d=e"}`,
	`setproject p=/x/* f="g h"`:         `project p=/x/* & project f="g h"`,

	"update t\nset a=1; alter table t set lifecycle 1": "",
	"reset_x=1; setprojects a=b; settings=1":           "",
	"SET LABEL 2 TO TABLE t(a='x')":                    "",
	"select 'never closed; set a=b":                    "",
}

func TestSets(t *testing.T) {
	for text, want := range cases {
		assert.Equal(t, want, setsOf(sqltext.Statements(text)), text)
	}
}

func TestMaySetPassesOverOtherKeys(t *testing.T) {
	assert.True(t, sqltext.MaySet("set a=1; -- why\nSET My.Key=2; select 1", "my.key"))
	assert.False(t, sqltext.MaySet("set a=1; set my.other=2; select 'my.key'", "my.key"))
	assert.False(t, sqltext.MaySet("set my.k", "my.key"))
}

// FuzzStatements checks that the quick search misses no SET, and that tokens account for all but space.
func FuzzStatements(f *testing.F) {
	for text := range cases {
		f.Add(text)
	}
	f.Add(strings.Repeat(";--", 50) + "\nset a=b")
	f.Fuzz(func(t *testing.T, text string) {
		require.Equal(t, setsOf(sqltext.Statements(text)), setsOf(sqltext.SessionStatements(text)))
		rest := []byte(text)
		for s := range sqltext.Statements(text) {
			for _, tokens := range [][]sqltext.Token{s.Tokens, s.Comments, {s.Terminator}} {
				for _, token := range tokens {
					require.Equal(t, token.Text, string(rest[token.Offset:token.EndOffset()]))
					copy(rest[token.Offset:], strings.Repeat(" ", len(token.Text)))
				}
			}
		}
		require.Empty(t, strings.TrimSpace(strings.ReplaceAll(string(rest), "\ufeff", "")))
	})
}
