package session

import (
	"regexp"
	"strings"
	"unicode"

	"jobaudit/ingest/secret"
)

// This file says what may be printed of a setting. It lists what is safe, and hides all else.

// facts are the keys in which the platform says which node, person and client a job belongs to.
var facts = map[string]bool{
	"SKYNET_ID": true, "SKYNET_NODENAME": true, "SKYNET_ONDUTY": true, "SKYNET_PRIORITY": true, "SKYNET_DAGTYPE": true,
	"SKYNET_BIZDATE": true, "SKYNET_CYCTIME": true, "SKYNET_TASKID": true, "SKYNET_JOBID": true, "SKYNET_APP_ID": true,
	"SKYNET_APPNAME": true, "SKYNET_REGION": true, "SKYNET_SYSTEM_ENV": true, "SKYNET_TENANT_ID": true,
	"EXT_NODE_ID": true, "EXT_NODE_NAME": true, "EXT_NODE_ONDUTY": true, "EXT_NODE_PRIORITY": true, "EXT_DAGTYPE": true,
	"EXT_PLATFORM_ID": true, "EXT_BIZDATE": true, "EXT_TASK_ID": true,
	"biz_id": true, "user_agent": true, "odps.idata.useragent": true,
}

var (
	// shortNumber is too short for most PINs, and long enough for any memory size or count of workers.
	shortNumber = regexp.MustCompile(`^-?\d{1,5}(\.\d{1,2})?$`)
	parameter   = regexp.MustCompile(`^\$\{[\w.]+\}$`)

	// plainWord admits names, numbers, lists and paths, but no string, assignment or login.
	plainWord = regexp.MustCompile(`^[-+\pL\pN_.,:/*()]{1,100}$`)

	// host matches the name that odpscmd puts after the machine's address.
	host = regexp.MustCompile(`\*\*\*/[^\s;)]*|[^\s;(]*/\*\*\*`)
)

// SafeSettings returns a settings object with all hidden that is not known to be safe to print.
// It returns "" for a text that is not a JSON object, where there is no telling what is a value.
func SafeSettings(settingsJSON string) string { return safeObject(settingsJSON, SafeValue) }

func safeObject(object string, safeValue func(key, value string) string) string {
	return secret.RewriteSettings(object, func(key, value string) (string, string) {
		return SafeKey(key), safeValue(key, value)
	})
}

// SafeKey returns a key fit to be printed. A pasted URL or password can end up in the place of one.
func SafeKey(key string) string {
	const maxKey = 128
	isForeign := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("._-,*${}", r)
	}
	if len(key) > maxKey || strings.ContainsFunc(key, isForeign) {
		return secret.Masked
	}
	return secret.MaskName(secret.Mask(key))
}

// SafeValue returns the value of the setting key if it is known to be safe to print, and else as much of it as is.
func SafeValue(key, value string) string {
	bare := unquote(value)
	p := Lookup(key)
	if p == nil && !facts[key] {
		p = Nearest(key)
	}
	switch {
	case bare == "", isBoolean(bare), parameter.MatchString(bare) && secret.MaskName(bare) == bare:
		return value
	case secret.MaskValue(key, bare) == secret.Masked:
		return secret.Masked
	case facts[key] && !strings.ContainsAny(bare[:1], "{["):
		return host.ReplaceAllString(secret.Mask(value), secret.Masked)
	case p == nil && isPlain(key, bare):
		return value
	case p == nil, secret.MaskValue(p.Key, bare) == secret.Masked:
		return secret.Masked
	}
	if object := safeObject(bare, safeMember); object != "" {
		return strings.Replace(value, bare, object, 1)
	}
	// Only the first word: the rest is free text or, in a SET that lacks its semicolon, the next statement.
	word, isCut := strings.CutSuffix(secret.FirstWord(bare), secret.RunsOn)
	switch {
	case !plainWord.MatchString(word) || secret.Mask(word) != word, isCut && p.Type == "string":
		return secret.Masked
	case isCut:
		return word + " " + secret.Masked
	}
	return value
}

// safeMember is SafeValue for a member of an object that is itself a value.
func safeMember(key, value string) string {
	if isPlain(key, value) {
		return value
	}
	return secret.Masked
}

// isPlain reports whether a value is safe under a key of which nothing is known.
func isPlain(key, value string) bool {
	return isBoolean(value) || shortNumber.MatchString(value) && !secret.IsSensitive(key)
}

func isBoolean(value string) bool {
	return strings.EqualFold(value, "true") || strings.EqualFold(value, "false")
}
