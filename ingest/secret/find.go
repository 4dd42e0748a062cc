package secret

import (
	"cmp"
	"slices"
	"strings"

	"jobaudit/ingest/ascii"
)

// findSecrets returns the secrets in text. It runs on every SQL text, so it reads only around the marks
// that a secret must have, which a vectorised search finds: a sign of assignment, a quote, or a fixed prefix.
func findSecrets(text string) []match {
	var room [4][8]int // for the marks of most texts
	equals := marks(room[0][:0], text, '=', mayAssign)
	colons := marks(room[1][:0], text, ':', mayAssign)
	wideColons := marks(room[2][:0], text, fullWidthColon[0], isFullWidthColon)
	quotes := appendQuotes(room[3][:0], text, '\'')
	quotes = appendQuotes(quotes, text, '"')
	slices.Sort(quotes)

	matches := appendAt(nil, text, equals, assignment)
	matches = appendAt(matches, text, colons, afterColon)
	matches = appendAccessKeys(matches, text)

	// These forms say less about a secret than those above, so they only add what is not yet reported.
	more := appendAt(nil, text, equals, statedValue)
	more = appendAt(more, text, colons, statedValue)
	more = appendAt(more, text, wideColons, statedValue)
	more = appendAt(more, text, quotes, literal)
	return appendUnreported(matches, appendPEMKeys(more, text))
}

// marks appends the positions of mark in text that pass a quick test.
func marks(positions []int, text string, mark byte, passes func(text string, at int) bool) []int {
	for at := 0; ; at++ {
		next := strings.IndexByte(text[at:], mark)
		if next < 0 {
			return positions
		}
		at += next
		if passes(text, at) {
			positions = append(positions, at)
		}
	}
}

// mayAssign dismisses the = or : at position mark if a plain name without a hint stands before it, as one mostly does.
func mayAssign(text string, mark int) bool {
	end := skipBack(text, mark, ascii.IsSpace)
	start := skipBack(text, end, isKeyByte)
	if text[mark] == ':' {
		followsHour := end-start == len("23") && ascii.IsDigit(text[start])
		isTime := followsHour && mark+1 < len(text) && ascii.IsDigit(text[mark+1])
		return !isTime
	}
	return start == end || hintOf(text[start:end]) != noHint || followsSet(text, start)
}

// appendAt appends what find makes of each position that is not within the last match.
func appendAt(matches []match, text string, positions []int, find func(text string, at int) match) []match {
	end := 0
	for _, at := range positions {
		if at < end {
			continue
		}
		if m := find(text, at); m.level != public {
			matches, end = append(matches, m), m.end
		}
	}
	return matches
}

// appendUnreported appends more to matches, less the credentials that are reported already.
func appendUnreported(matches, more []match) []match {
	if len(more) == 0 {
		return matches
	}
	byStart := func(a, b match) int { return cmp.Compare(a.start, b.start) }
	slices.SortStableFunc(matches, byStart)
	slices.SortStableFunc(more, byStart)
	reported := slices.DeleteFunc(slices.Clone(matches), func(m match) bool { return m.level != credential })
	covered := 0
	for _, m := range more {
		for len(reported) > 0 && reported[0].end <= m.start {
			reported = reported[1:]
		}
		if m.start >= covered && (len(reported) == 0 || reported[0].start >= m.end) {
			matches, covered = append(matches, m), m.end
		}
	}
	return matches
}

func afterColon(text string, mark int) match {
	if m := assignment(text, mark); m.level != public {
		return m
	}
	if m := login(text, mark); m.level != public {
		return m
	}
	return robot(text, mark)
}

// assignment judges the value after the = or : at position mark, as a property, an option or a URL's parameter.
func assignment(text string, mark int) match {
	keyEnd := skipBack(text, mark, ascii.IsSpace)
	quotedKey := keyEnd > 0 && isQuote(text[keyEnd-1])
	if quotedKey {
		keyEnd = skipBack(text, keyEnd-1, func(b byte) bool { return b == '\\' })
	}
	keyStart := skipBack(text, keyEnd, isKeyByte)
	key := text[keyStart:keyEnd]
	inSet := text[mark] == '=' && followsSet(text, keyStart)
	hint := hintOf(key)
	if hint == noHint && !inSet {
		return match{}
	}
	// A key in an engine's own namespace, or a -Dkey option, is a property wherever it stands.
	option := strings.HasPrefix(key, "-D")
	inSet = inSet || text[mark] == '=' && !quotedKey && hint != anyKey && inNamespace(key)

	start := skip(text, mark+1, ascii.IsSpace)
	var opener byte // of a URL's parameter
	if keyEnd == mark && start == mark+1 && text[mark] == '=' &&
		keyStart > 0 && strings.IndexByte("?&;", text[keyStart-1]) >= 0 {
		opener = text[keyStart-1]
	}
	start, end, quotedValue := valueAt(text, start, inSet, opener)
	value, inURL, qualified := text[start:end], opener != 0, strings.Contains(key, ".")
	m := match{start: start, end: end, level: judge(key, value), label: strings.TrimPrefix(key, "-D")}

	switch {
	case m.level == public:
	case hint.isInner() && strings.Contains(value, "://"): // the search goes on within the URL
		m.level = public
	case Injected(key):
		m.level = private
	case isAccessKeySecret(value) && (quotedValue || inSet || inURL || option):
	case inURL && strings.IndexByte("([", value[0]) >= 0: // a pattern that extracts the parameter
		m.level = public
	case inURL && strings.HasSuffix(value, "%"): // a LIKE pattern
		m.level = private
	case hint.isInner() && !inSet && !inURL && !option && !qualified: // perhaps a column: statedValue decides
		m.level = public
	case inSet && qualified, (inURL || option || quotedKey && quotedValue) && (hint != anyKey || qualified):
	case inSet, quotedKey, inURL, option:
		m.level = private
	case hint == anyKey, hint.isInner(), qualified && !quotedValue && isColumn(value):
		m.level = public // a comparison with a column of the user's
	default:
		m.level = private // statedValue decides whether to report it
	}
	return m
}

var namespaces = []string{"odps.", "spark.", "fs.", "hive.", "dfs."}

func inNamespace(key string) bool {
	return slices.ContainsFunc(namespaces, func(namespace string) bool { return strings.HasPrefix(key, namespace) })
}

// followsSet reports whether the word before position at is a SET that starts a statement or a
// comment, and so is not that of an UPDATE. The lexer finds the SETs that follow a comment.
func followsSet(text string, at int) bool {
	end := skipBack(text, at, ascii.IsSpace)
	if end == at || end < len("set") || !strings.EqualFold(text[end-len("set"):end], "set") {
		return false
	}
	before := skipBack(text, end-len("set"), ascii.IsSpace)
	return before == 0 || strings.IndexByte(";-/*", text[before-1]) >= 0 || strings.HasSuffix(text[:before], "；")
}

// isColumn reports whether value reads like table.column.
func isColumn(value string) bool {
	value = strings.TrimRight(value, "),")
	return strings.Contains(value, ".") && skip(value, 0, isKeyByte) == len(value) &&
		(value == strings.ToLower(value) || value == strings.ToUpper(value))
}

// maxValue bounds the search for a value's end, which keeps the scan linear. STS tokens, the
// longest secrets, have about 2,000 characters.
const maxValue = 8 << 10

// valueAt returns the bounds of the value that starts at position at, without its quotes.
func valueAt(text string, at int, inSet bool, opener byte) (start, end int, quoted bool) {
	text = text[:min(len(text), at+maxValue)]
	open := skip(text, at, func(b byte) bool { return b == '\\' })
	if opener == 0 && open < len(text) && isQuote(text[open]) {
		closer := text[at : open+1]
		for end = open + 1; end < len(text) && !strings.HasPrefix(text[end:], closer); end++ {
			if text[end] == '\\' && open == at {
				end++
			}
		}
		return open + 1, min(end, len(text)), true
	}
	stops := " \t\r\n;&'\"\\"
	if inSet {
		stops = ";\r\n"
	}
	for end = at; ; end++ {
		end = skip(text, end, func(b byte) bool { return strings.IndexByte(stops, b) < 0 })
		// Where & divides the parameters, a semicolon with more behind it belongs to the value.
		if opener != '?' && opener != '&' || end+1 >= len(text) || text[end] != ';' || ascii.IsSpace(text[end+1]) {
			return at, end, false
		}
	}
}

// login judges what follows the colon at position mark, in scheme://user:password@host
// and in Oracle's thin:user/password@host.
func login(text string, mark int) match {
	start, divider := mark+len("://"), ":"
	if strings.HasSuffix(text[:mark], "oracle:thin") {
		start, divider = mark+1, "/"
	} else if !strings.HasPrefix(text[mark:], "://") {
		return match{}
	}
	const maxLogin = 256
	inAddress := func(b byte) bool { return !ascii.IsSpace(b) && !isQuote(b) }
	address := text[start:skip(text[:min(len(text), start+maxLogin)], start, inAddress)]
	at := strings.IndexByte(address, '@')
	if at < 0 {
		return match{}
	}
	host, _, _ := strings.Cut(address[at:], "/")
	at += strings.LastIndexByte(host, '@') // a password may hold an @ too

	user, pass, _ := strings.Cut(address[:at], divider)
	digits := skip(pass, 0, ascii.IsDigit)
	isPort := digits > 0 && digits < len(pass) && strings.IndexByte("/?;", pass[digits]) >= 0
	if isPort || strings.Contains(user, "/") || isPlaceholder(pass) {
		return match{}
	}
	scheme := strings.ToLower(text[skipBack(text, mark, ascii.IsAlnum):mark])
	return match{start: start, end: start + at, level: credential, label: scheme + " address"}
}

// startsWord reports whether no letter or digit stands before position at, other than that of an escape: \n or %3D.
func startsWord(text string, at int) bool {
	return at == 0 || !ascii.IsAlnum(text[at-1]) || at >= 2 && text[at-2] == '\\' || at >= 3 && text[at-3] == '%'
}

// minToken is well below the length of an STS token and above that of any word.
const minToken = 32

// appendAccessKeys adds AccessKey ids, the secrets that stand in the same text, and STS tokens.
func appendAccessKeys(matches []match, text string) []match {
	known, sawID := len(matches), false
	add := func(m match) {
		// What a key or an address has named already is one secret, not two.
		const searched = 64
		if slices.ContainsFunc(matches[:min(known, searched)], func(k match) bool {
			return k.level == credential && k.start < m.end && m.start < k.end
		}) {
			m.level = private
		}
		matches = append(matches, m)
	}
	for at := 0; ; {
		next := strings.Index(text[at:], "AI") // which both LTAI and CAIS hold
		if next < 0 {
			break
		}
		at += next
		start, end := max(at-2, 0), skip(text, at, ascii.IsAlnum)
		if isAccessKeyID(text[start:end]) && startsWord(text, start) {
			sawID = true
			add(match{start: start, end: end, level: private})
		} else if at > 0 && strings.HasPrefix(text[at-1:], "CAIS") && (at == 1 || !ascii.IsAlnum(text[at-2])) {
			start, end = at-1, skip(text, at, isBase64)
			if end-start >= minToken {
				add(match{start: start, end: end, level: credential, label: "STS token"})
			}
		}
		at = end
	}
	for at := 0; sawID && at < len(text); at++ {
		end := skip(text, at, ascii.IsAlnum)
		if end-at == secretLength && (at == 0 || text[at-1] != '_') && !strings.HasPrefix(text[end:], "_") {
			add(match{start: at, end: end, level: credential, label: "AccessKey secret"})
		}
		at = end
	}
	return matches
}
