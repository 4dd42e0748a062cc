package queries

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/audit/session"
	"jobaudit/audit/sqltext"
	"jobaudit/ingest/message"
)

// FuzzRollupKeepsWhatMatters holds the rollup's patterns against the code that reads SQL text.
func FuzzRollupKeepsWhatMatters(f *testing.F) {
	for _, seed := range []string{
		"SET a=b", "x;set\na=b", "-- c\n set a=b", "/* c */set a=b", "x；\u3000set a=b",
		"# c\nset a=b", "x;SETPROJECT a=b", "use quota q", "use/**/quota q", "use\n# c\nquota q", "use\u3000quota q",
		"'oss://a:b@c'", "?token=abcdefghi", "-- set a.b.pwd2 = x",
		`{\"secret\":\"x\"}`, "'my.oss.key'='abcdefghi'", "CAIS" + strings.Repeat("x", 28),
		"LTAI" + strings.Repeat("x", 12) + " " + strings.Repeat("y", 30),
		"-- set x = " + strings.Repeat("aB", 15), "oracle:thin:u/p@h",
		"@pwd STRING := 'abc'", "@token:='abcd1234'", "MAP('pwd_a' , 'abcdefg')",
		"'abc' as `db_pwd`", "`password`='abc'",
		"aes_encrypt (a,'abcdefgh')", "identified by 'a'", "密码：abc123", "pwd： abc123", "Authorization: Basic abcdefgh",
		"?api_key_a=abcd1234", "PRIVATE KEY-----" + strings.Repeat("x", 32), "://h/bot/v2/hook/abcdefgh",
	} {
		f.Add(seed)
	}
	keep := regexp.MustCompile(mayHoldSet + "|" + mayHoldSecret)
	f.Add("&to0ken=00000000")
	f.Add("?pass_wd=00000000")
	f.Fuzz(func(t *testing.T, sql string) {
		if len(session.FromSQL(sql)) > 0 {
			require.Regexp(t, keep, strings.ToLower(sql))
		}
	})
}

func TestRollupDropsOrdinarySQL(t *testing.T) {
	for _, sql := range []string{
		"-- never set odps.sql.allow.fullscan=true\n" +
			"select split_part(a, ';', 1) as reset_a from t where ds = '20261102';",
		"select 'a' as kind, map('b', 'c'), password from t join u on t.task_id = u.key_id -- 说明：订单",
	} {
		assert.NotRegexp(t, mayHoldSet+"|"+mayHoldSecret, sql)
	}
}

// Some clients split a script at every semicolon, even one in a string or a comment.
func TestOnlyStatementsEndInSemicolons(t *testing.T) {
	for _, q := range All {
		text, err := SQL(q.Name, Options{}, message.Message.String)
		require.NoError(t, err)
		statements := -1 // the last is empty
		for range sqltext.Statements(text) {
			statements++
		}
		assert.Equal(t, statements, strings.Count(text, ";"), q.Name)
	}
}
