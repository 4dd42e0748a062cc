package script_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/audit/history"
	"jobaudit/audit/report"
	"jobaudit/audit/script"
	"jobaudit/audit/session"
)

func spell(notes []script.Note) string {
	var all []string
	for _, n := range notes {
		if n.Ignored == "" {
			all = append(all, fmt.Sprintf("%d:%d %s", *n.Line, *n.Column, n.Rule.ID))
		}
	}
	return strings.Join(all, ", ")
}

func lint(text string, params *script.Params) []script.Note {
	isRule := func(id string) bool { return strings.HasPrefix(id, "node-") || strings.HasPrefix(id, "set-") }
	return (&script.Script{Path: "a.sql", Text: text}).Lint(script.Options{Params: params, IsRule: isRule})
}

const realistic = `--@exclude_input=a;b
--odps sql
--**********--
--作者: it's synthetic
set
  odps.sql.type.system.odps2 = true;
set odps.sql.submit.mode=script;
set odps.stage.mapper.mem=${mem};
CREATE TEMPORARY FUNCTION f AS 'F' USING
#CODE ('lang'='JAVA')
class F { /* it's */ int i; }
#END CODE;
@a := SELECT /*+ MAPJOIN(b) */ CAST(x AS INT), R"(\d+;')" AS re, '中文；' -- 注释
FROM ${project}.t_${bizdate} LIMIT 10;
UPDATE t
SET a = "oss://bucket/*";
`

var cases = map[string]string{
	realistic: "",
	strings.ReplaceAll(realistic, "\n", "\r\n"): "",

	"select 1;\nset a=b;\nselect 2;":                         "2:1 node-set-order",
	"select 1;\nuse p;\nselect 2;":                           "2:1 node-set-order",
	"set a=b;\nselect 1;\nset a=b;\nselect 2;":               "",
	"set a=b;\nselect 1;\nset a=c;\nselect 2;":               "3:1 node-set-order",
	"select 1;\nset a=b;\nselect 2;\nset a=b;\nselect 3;":    "2:1 node-set-order",
	"set a=b;\n-- the end":                                   "1:1 node-set-alone",
	"set a=b; -- why\nselect 1;":                             "1:10 node-comment",
	"select * -- fine\nfrom 订单; -- not\n":                    "2:10 node-comment",
	"-- a; b\nselect /* c */ 1;":                             "1:1 node-comment, 2:8 node-comment",
	"select 1;select 2":                                      "1:10 node-one-per-line",
	"insert\n into t partition (ds) select 'insert into';":   "1:1 node-insert-into",
	"set odps.sql.mapper.split.size=128;\nselect 1 limit 5;": "2:10 node-limit-workers",
	"create table t (id bigint, n int, m tinyint);":          "1:30 node-odps2-types",
	"select cast(a as timestamp);":                           "1:18 node-odps2-types",
	"select (select a as date), timestamp from t;":           "",
	"load into t from location oss://b/*;":                   "1:27 node-oss-quotes",
	"select 1;\nselect 'a;\nselect 2;":                       "2:8 node-unclosed",
	strings.Repeat("select 1;\n", 200):                       "",
	strings.Repeat("select 1;\n", 201):                       "201:1 node-too-large",
	"select '" + strings.Repeat("x", 128<<10-10) + "';":      "",
	"select '" + strings.Repeat("x", 128<<10-9) + "';":       "1:1 node-too-large",

	"set odps.sql.allow.fullscan=true;\nselect 1;\n" +
		"set odps.sql.allow.fullscan=false;\nselect 2;": "1:1 set-cost, 3:1 node-set-order",
	"-- jobaudit:ignore node-insert-into log\n-- jobaudit:ignore node-odps2-types on\n" +
		"insert into t partition (ds) select cast(1 as int);": "",
	"-- jobaudit:ignore node-insert-into log\n" +
		"insert into t partition (ds) select 1;\ninsert into t partition (ds) select 2;": "3:1 node-insert-into",
	"-- jobaudit:ignore node-insert-into\n" +
		"insert into t partition (ds) select 1;": "1:1 node-bad-ignore, 2:1 node-insert-into",
}

func TestLint(t *testing.T) {
	for text, want := range cases {
		assert.Equal(t, want, spell(lint(text, nil)), text[:min(len(text), 100)])
	}
}

func TestParams(t *testing.T) {
	for params, want := range map[string]string{
		"bizdate=$bizdate date=20261102 d=$[yyyy-mm-dd] e=": "",
		"bizdate=${yyyymmdd-1}":                             "",
		"a =b c= d":                                         "1:1 node-parameter, 1:6 node-parameter",
		"time={yyyymmdd hh:mm:ss}":                          "1:1 node-parameter",
		"bizdate=201908 date=$[yyyy-mm-dd]":                 "1:1 node-parameter, 1:16 node-parameter",
		"stray":                                             "1:1 node-parameter",
	} {
		assert.Equal(t, want, spell(script.ParseParams(params).Notes), params)
	}
	assert.Equal(t, "2:15 node-parameter",
		spell(lint("-- ${c}\nselect ${a}, '${b}', ${b}, ${bdp.system.bizdate};", script.ParseParams("a=1"))))
}

// TestPlan has the example and the table of DataWorks' help page.
func TestPlan(t *testing.T) {
	const one, two = "create table name1(id string);", "create table name2(id string);"
	s := script.Script{Path: "a.sql", Text: "set a=1;\n" + one + "\nset c=2;\n" + two}
	steps, err := s.Plan()
	require.NoError(t, err)
	assert.Equal(t, []report.Step{
		{
			File: "a.sql", Line: 2,
			DataStudio: []string{"set a=1;", "set c=2;", one}, Scheduler: []string{"set a=1;", one},
		},
		{
			File: "a.sql", Line: 4,
			DataStudio: []string{"set a=1;", "set c=2;", two}, Scheduler: []string{"set c=2;", two},
		},
	}, steps)
}

func TestEveryKindOfLineBreakEndsAComment(t *testing.T) {
	for _, lineBreak := range []string{"\n", "\r\n", "\r"} {
		text := "-- a" + lineBreak + "set odps.instance.priority=0;" + lineBreak + "select 1;"
		files := script.Files{Paths: []string{"-"}, Stdin: strings.NewReader(text)}
		notes, _, err := script.Each(t.Context(), files, func(s *script.Script) ([]script.Note, error) {
			return s.Lint(script.Options{}), nil
		})
		require.NoError(t, err)
		require.Len(t, notes[0], 1)
		assert.Equal(t, 2, *notes[0][0].Line)
	}
}

func TestANodeThatIsTooLargeHasNoPlan(t *testing.T) {
	longest := strings.Repeat("set a=b;\nselect 1;\n", 100)
	steps, err := (&script.Script{Text: longest}).Plan()
	require.NoError(t, err)
	assert.Len(t, steps, 100)
	for _, text := range []string{longest + "select 1;", "select 1;" + strings.Repeat(" ", 128<<10)} {
		_, err := (&script.Script{Text: text}).Plan()
		assert.ErrorContains(t, err, "lint.no-plan")
	}
}

// TestHistoryAndLintAgree holds both against a reference that looks at each statement by itself.
func TestHistoryAndLintAgree(t *testing.T) {
	const general = "odps.stage.mem"
	specific := []string{"odps.stage.mapper.mem", "odps.stage.reducer.mem", "odps.stage.joiner.mem"}
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var sql strings.Builder
		values, rules := map[string]string{}, map[string]string{} // rules are by the value of the general key
		const length = 14
		for i := range length {
			key, value := specific[r.IntN(3)], "512"
			if r.IntN(4) == 0 {
				key, value = general, strconv.Itoa(8000+i)
			}
			switch kind := r.IntN(10); {
			case kind < 2 || i == length-1:
				sql.WriteString("select 1;\n")
				if v := values[general]; v != "" && len(values) < 4 {
					rules[v] = "set-resources"
				} else if v != "" && rules[v] == "" {
					rules[v] = "set-ineffective"
				}
			case kind == 2:
				sql.WriteString("unset " + key + ";\n")
				delete(values, key)
			default:
				sql.WriteString("set " + key + "=" + value + ";\n")
				values[key] = value
			}
		}

		inCode, inHistory := map[string]string{}, map[string]string{}
		for _, n := range lint(sql.String(), nil) {
			if strings.HasPrefix(n.Rule.ID, "set-") {
				inCode[n.Value] = n.Rule.ID
			}
		}
		key := history.GroupKey{SharedAttrs: new(history.SharedAttrs)}
		for _, flag := range session.FromSQL(sql.String()) {
			key.Flags = append(key.Flags, history.Flag{Flag: flag, Sources: report.SQLText})
		}
		for _, c := range session.Violations(nil, &key) {
			inHistory[c.Value] = c.Rule.ID
		}
		require.Equal(t, rules, inCode, sql.String())
		require.Equal(t, rules, inHistory, sql.String())
	}
}

func TestFingerprint(t *testing.T) {
	fingerprint := func(text, salt string) string {
		notes := slices.DeleteFunc(lint(text, nil), func(n script.Note) bool { return n.Rule != session.Secret })
		require.Len(t, notes, 1, text)
		return notes[0].Fingerprint(salt)
	}
	const want = "15ff" // from Python's hashlib.pbkdf2_hmac
	assert.Equal(t, want, fingerprint("set a.password=hunter2;", "0123456789ab"))
	assert.Equal(t, want, fingerprint("-- new\nset a.password = hunter2;\nselect 2;", "0123456789ab"))
	assert.NotEqual(t, want, fingerprint("set a.password=hunter3;", "0123456789ab"))
	assert.NotEqual(t, want, fingerprint("set a.password=hunter2;more;", "0123456789ab"))
	assert.NotEqual(t, want, fingerprint("set a.password=hunter2;", "ba9876543210"))
}

// FuzzLint checks that every note has a real place, and that no script can make its secret show.
func FuzzLint(f *testing.F) {
	for text := range cases {
		f.Add(text[:min(len(text), 1000)], "a=1 b =2")
	}
	f.Fuzz(func(t *testing.T, text, params string) {
		if !utf8.ValidString(text) || strings.Contains(text, "hunter2") {
			return
		}
		text = "set /* c */ odps.access.key\n= hunter2; " + text
		lines := strings.Split(text, "\n")
		for _, n := range lint(text, script.ParseParams(params)) {
			require.LessOrEqual(t, *n.Column, utf8.RuneCountInString(lines[*n.Line-1]))
			require.NotContains(t, fmt.Sprint(n.Code, n.Key, n.Value, n.Message), "hunter2")
		}
		require.NotContains(t, fmt.Sprint((&script.Script{Text: text}).Plan()), "hunter2")
	})
}
