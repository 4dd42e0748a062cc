package secret

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"jobaudit/ingest/ascii"
)

// Injected reports whether the platform or a client adds the setting key by itself.
func Injected(key string) bool {
	switch key {
	case "biz_id", "user_agent", "odps.sql.select.output.format", "odps.sql.submit.mode":
		return true
	}
	return strings.HasPrefix(key, "SKYNET_") || strings.HasPrefix(key, "EXT_") ||
		strings.HasPrefix(key, "PYODPS_") || strings.HasPrefix(key, "odps.idata.")
}

// A hint is what a key's name says of its value.
type hint uint8

const (
	noHint     hint = iota
	identifier      // names an AccessKey id or a machine
	anyKey          // ends in the word key, as my.oss.key does, but my.sort.key too
	token           // a credential unless short, as a count of tokens is
	password
	mention       // speaks of a credential and holds none, as password_hash does
	innerToken    // as api_key_openai or redis.auth: a credential if the value looks like one
	innerPassword // as pwd_mysql
)

// isInner reports whether the hint comes from the key's words, where its ending gave none.
func (h hint) isInner() bool { return h >= mention }

// An ending is how a key may end. No separator may stand within its last word.
type ending struct {
	before, last string
	hint         hint
}

var (
	// Endings are compared in lower case, without separators.
	endings = []ending{
		{"pass", "word", password}, {"pass", "wd", password}, {"", "pwd", password}, {"pass", "phrase", password},
		{"", "secret", password}, {"access", "key", password}, {"secret", "key", password},
		{"private", "key", password},
		{"api", "key", password}, {"auth", "key", password}, {"account", "key", password},
		{"", "token", token}, {"", "credential", token}, {"", "credentials", token}, {"", "authorization", token},
		{"access", "id", identifier}, {"accesskey", "id", identifier}, {"", "signature", identifier},
		{"user", "env", identifier}, {"skynet", "connection", identifier}, {"submit", "headers", identifier},
	}

	// Words count only when they stand alone at the end: primarykey and task hint at nothing.
	lastWords = map[string]hint{"key": anyKey, "ak": identifier, "sk": token, "pass": token, "pw": token}

	// credentialWords anywhere in a key make a last word key mean a credential.
	credentialWords = []string{
		"oss", "s3", "access", "api", "app", "auth", "sts", "secret", "password", "encrypt", "encryption",
	}
)

// lastPairs holds the last two letters of every ending and word, which dismiss nearly every other key.
var lastPairs = func() (pairs [32][32]bool) {
	texts := slices.Collect(maps.Keys(lastWords))
	for _, e := range endings {
		texts = append(texts, e.last)
	}
	for _, text := range texts {
		pairs[text[len(text)-2]&31][text[len(text)-1]&31] = true
	}
	return pairs
}()

// hintOf is called for every assignment in every SQL text, so it does not allocate.
func hintOf(key string) hint {
	if h := endingHint(key); h != noHint {
		return h
	}
	return innerHint(key)
}

func endingHint(key string) hint {
	if len(key) < 2 {
		return noHint
	}
	before, last := key[len(key)-2], key[len(key)-1]
	if ascii.IsLetter(before) && ascii.IsLetter(last) && !lastPairs[before&31][last&31] {
		return noHint
	}
	var buf [16]byte                        // as long as the longest ending
	start, word, unbroken := len(buf), 0, 0 // the last two count letters at the end
	for i := len(key) - 1; i >= 0 && start > 0; i-- {
		switch b := key[i]; {
		case ascii.IsLetter(b):
			start--
			buf[start] = b | 0x20
			if word == 0 && b < 'a' && i > 0 && key[i-1] >= 'a' { // ossKey
				word = len(buf) - start
			}
		case ascii.IsDigit(b) && start == len(buf): // password2
		default:
			word, unbroken = cmp.Or(word, len(buf)-start), cmp.Or(unbroken, len(buf)-start)
		}
	}
	tail := buf[start:]
	if len(tail) < 2 {
		return noHint
	}
	for _, e := range endings {
		n := len(tail) - len(e.last)
		if n >= len(e.before) && tail[n] == e.last[0] && string(tail[n:]) == e.last &&
			string(tail[n-len(e.before):n]) == e.before && (unbroken == 0 || unbroken >= len(e.last)) {
			return e.hint
		}
	}
	if word == 0 {
		word = len(tail)
	}
	return lastWords[string(tail[len(tail)-word:])]
}

// minCredential is the length below which a value under a doubtful key is taken for a number or a name.
const minCredential = 8

// minPassword is the shortest password that is reported on a weak hint. Shorter values are mostly codes and counts.
const minPassword = 6

// judge returns the level of a whole value, given the key that it is assigned to.
func judge(key, value string) level {
	if value == "true" || value == "false" { // as most settings are
		return public
	}
	value = strings.Trim(value, ` "'`)
	hint, long := hintOf(trimStage(key)), len(value) >= minCredential
	if isPlaceholder(value) {
		return public
	}
	switch {
	case isAccessKeyID(value):
		return private
	case hint == password, hint == token && long, isAccessKeySecret(value),
		slices.ContainsFunc(chineseWords, func(word string) bool { return strings.HasSuffix(key, word) }):
		return credential
	case hint == anyKey && long && hasWord(key, credentialWords), hint == anyKey && isRandom(value):
		return credential
	case hint == innerPassword && len(value) >= minPassword && !isStock(value) && !strings.Contains(value, "://"),
		hint == innerToken && isPasswordLike(value):
		return credential
	case hint == anyKey && innerHint(key) >= innerToken && isPasswordLike(value): // aesKey
		return credential
	case hint == anyKey && !Injected(key) && !hasWord(key, credentialWords) &&
		strings.Trim(value, "abcdefghijklmnopqrstuvwxyz_,. ") == "":
		return public // column names
	case hint == mention && !hasWord(key, passwordWords):
		return public
	case hint != noHint:
		return private
	}
	return public
}

// trimStage returns key without a last word that only says which of several it is, as in db.password.prod.
func trimStage(key string) string {
	at := strings.LastIndexAny(key, "._-")
	switch strings.ToLower(key[at+1:]) {
	case "prod", "dev", "test", "pre", "online", "value":
		return key[:max(at, 0)]
	}
	return key
}

func hasWord(key string, words []string) bool {
	for word := range strings.FieldsFuncSeq(key, func(r rune) bool { return r == '.' || r == '_' || r == '-' }) {
		if slices.ContainsFunc(words, func(w string) bool { return strings.EqualFold(w, word) }) {
			return true
		}
	}
	return false
}

// variable matches the ways in which Python, MyBatis and shells mark a value to be filled in.
var variable = regexp.MustCompile(`^(#?\{[\w.\[\]]*\}|%\(\w+\)s|\$[A-Z_]+)$`)

// isPlaceholder reports whether value is a switch, or only marks where a secret would go.
func isPlaceholder(value string) bool {
	value = trimScheme(value)
	if strings.Trim(value, "*xX?%") == "" || value == "%s" || value == "{{" { // a space ends an unquoted {{ name }}
		return true
	}
	for _, brackets := range [][2]string{{"${", "}"}, {"<", ">"}, {"{{", "}}"}} {
		if strings.HasPrefix(value, brackets[0]) && strings.Index(value, brackets[1]) == len(value)-len(brackets[1]) {
			return true
		}
	}
	if !ascii.IsAlnum(value[0]) && variable.MatchString(value) {
		return MaskName(value) == value // ODBC puts real passwords in braces
	}
	return strings.EqualFold(value, "true") || strings.EqualFold(value, "false") || strings.EqualFold(value, "null")
}

// trimScheme returns an Authorization header's value without the word that says what kind of credential follows.
func trimScheme(value string) string {
	scheme, rest, _ := strings.Cut(value, " ")
	if isScheme(scheme) && (rest != "" || strings.EqualFold(scheme, "bearer")) {
		return strings.TrimLeft(rest, " ")
	}
	return value
}

func isScheme(word string) bool { return isAny(word, "bearer", "basic", "appcode", "token") }

// isAny reports whether word is one of the given words, in any letter case.
func isAny(word string, words ...string) bool {
	for _, w := range words {
		if len(w) == len(word) && strings.EqualFold(w, word) {
			return true
		}
	}
	return false
}
