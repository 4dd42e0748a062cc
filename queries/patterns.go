package queries

import "strings"

// The rollup's patterns use only what PCRE, Java and Go read alike. The first two are matched
// against SQL text in lower case. They may match too much, but never too little: a fuzz
// test holds them against the lexer and the secret search.
const (
	// A statement's first word follows the start, a semicolon, a comment or a character past ASCII.
	mayHoldSet = `(^|[;/\n]|[^\t-~])[\t-\r ]*set\W`

	mayHoldSecret = `ltai[a-z0-9]{12}|cais[a-z0-9+/=%]{28}|://\S*@|oracle:thin:|[=:][\t-\r \\'"]*[a-z0-9]{30}|` +
		`set[\t-\r ]+[-.\w]*[-._](prod|dev|test|pre|online|value)[\t-\r ]*=|` +
		`(word|wd|phrase|secret|key|token|credentials?|authorization|sk|pass|pw)[-._0-9]*\\*['"]?[\t-\r ]*[=:]`

	perRunMember = `"(biz_id|odps[.]idata[.]userenv|(SKYNET|EXT)_\w*(DATE|TIME|TASK_?ID|JOB_?ID|DAG_?ID|INSTANCE_?ID))"\s*:\s*"[^"\\\x00-\x1f]*"`
)

// regexpLiteral quotes a pattern. Quotes and semicolons go by their codes,
// because some clients split a script at them without regard to strings.
func regexpLiteral(pattern string) string {
	return "'" + strings.NewReplacer(`\`, `\\`, `'`, `\\x27`, `"`, `\\x22`, `;`, `\\x3b`, `--`, `-{2}`).Replace(pattern) + "'"
}
