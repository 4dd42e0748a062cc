package secret

import (
	"strings"

	"jobaudit/ingest/ascii"
)

// This file finds credentials that SQL itself, or a comment, gives a name. Columns have such names too,
// so the value must bear the name out.

const fullWidthColon = "："

func isFullWidthColon(text string, at int) bool { return strings.HasPrefix(text[at:], fullWidthColon) }

// stated returns the match for a value that name says is a credential. Its label differs from that of a
// property of the same name, since the ids of findings in code count those with one label.
func stated(name string, start, end int) match {
	return match{start: start, end: end, level: credential, label: MaskName(name) + " value"}
}

// statedValue judges what follows the sign at position mark: in password = 'x', @password STRING := 'x',
// 'user=u password=x', Authorization: Bearer x and -- 密码：x.
func statedValue(text string, mark int) match {
	name, nameStart := nameBefore(text, mark)
	start := mark + 1
	switch {
	case text[mark] == fullWidthColon[0]:
		start = mark + len(fullWidthColon)
	case strings.HasPrefix(text[mark:], ":="):
		start++
		if variable, at := nameBefore(text, nameStart); at > 0 && text[at-1] == '@' && name != "" && variable != "" {
			name, nameStart = variable, at // the other was its type
		}
	case strings.HasPrefix(text[mark:], "=="):
		start++
	}
	if hintOfName(name) == noHint || Injected(name) {
		return match{}
	}
	if text[mark] == '=' && mayBeSet(text, nameStart) {
		return match{} // IsCredential judges it, once the lexer has found it
	}
	isVariable := nameStart > 0 && text[nameStart-1] == '@'
	start = skip(text, start, func(b byte) bool { return b == ' ' || b == '\t' || isVariable && ascii.IsSpace(b) })
	if open := skip(text, start, ascii.IsSpace); text[mark] == '=' && open < len(text) && isQuote(text[open]) {
		start = open
	}
	if from, to, quoted := valueAt(text, start, false, 0); quoted {
		// In CONCAT('password=', p, '&') the quote closes a string, and what follows is code.
		if from < to && strings.IndexByte(",)|+; \r\n", text[from]) < 0 && bearsOut(name, text[from:to], isVariable) {
			return stated(name, from, to)
		}
		return match{}
	}
	return bareValue(text, name, nameStart, start)
}

// mayBeSet reports whether the word before position at is a SET that starts a statement, comments aside.
func mayBeSet(text string, at int) bool {
	end := skipBack(text, at, ascii.IsSpace)
	if end < len("set") || !isAny(text[end-len("set"):end], "set") {
		return strings.HasSuffix(text[:end], "*/")
	}
	before := strings.TrimRight(text[max(end-maxName, 0):end-len("set")], " \t\r\n")
	line := before[strings.LastIndexByte(before, '\n')+1:]
	if line == "" || strings.HasSuffix(line, ";") || strings.HasSuffix(line, "；") || strings.HasSuffix(line, "*/") {
		return true
	}
	return strings.Contains(line, "--") && strings.Contains(text[max(end-maxName, 0)+len(before):end], "\n")
}

// bareValue judges the value without quotes at position start, which in SQL is mostly a column.
func bareValue(text, name string, nameStart, start int) match {
	const maxBare = 1 << 10
	text = text[:min(len(text), start+maxBare)]
	inValue := func(b byte) bool { return ' ' < b && b <= '~' && !isQuote(b) && b != '\\' && b != '`' }
	end := skip(text, start, inValue)
	hasScheme := isScheme(text[start:end]) && strings.HasPrefix(text[end:], " ")
	if hasScheme {
		start, end = end+1, skip(text, end+1, inValue)
	}
	end = start + len(strings.TrimRight(text[start:end], ",;.)>"))
	value := text[start:end]
	first, _, _ := strings.Cut(value, "&")
	if isPlaceholder(first) || strings.ContainsAny(value, "([<{") || value[0] == '@' || strings.HasSuffix(value, "%") {
		return match{} // an expression, a pattern or a variable
	}
	if hasScheme && len(value) >= minCredential && isAny(name, "authorization") {
		return stated(name, start, end)
	}
	if !bearsOut(name, value, false) {
		return match{}
	}
	// SQL puts a comma or AND between two assignments, and a connection string does not.
	before := text[max(nameStart-maxName, 0):nameStart]
	neighbour := strings.TrimRight(before, " ")
	neighbour = neighbour[skipBack(neighbour, len(neighbour), inValue):]
	inConnection := text[start-1] == '=' && before != "" &&
		(isQuote(before[len(before)-1]) || strings.Contains(neighbour, "=") && !strings.HasSuffix(neighbour, ","))
	column, _, _ := strings.Cut(value, ",")
	if inConnection && !isColumn(column) || !mayBeName(column) {
		return stated(name, start, end)
	}
	return match{}
}

// mayBeName reports whether a value without quotes reads as well as a column, a type, a count or a word.
func mayBeName(value string) bool {
	upper, lower, digits := census(value)
	switch {
	case len(value) < minPassword:
		return true
	case skip(value, 0, isKeyByte) < len(value):
		return digits == 0 && !isPasswordLike(value)
	case upper > 0 && lower > 0 && digits > 0:
		return isColumn(strings.ToLower(value)) && MaskName(value) == value
	}
	return digits == 0 || strings.ContainsAny(value, "._") || hintOf(value) != noHint ||
		isAny(strings.TrimRight(value, "0123456789"), "col", "column", "field", "value", "attr", "param", "sha", "base")
}

// maxName bounds the look back from a mark, which keeps the scan linear.
const maxName = 128

// nameBefore returns the name that ends before position at, whatever quotes it, and where it starts.
func nameBefore(text string, at int) (name string, start int) {
	end := skipBack(text, at, ascii.IsSpace)
	if end > 0 && (isQuote(text[end-1]) || text[end-1] == '`') {
		end = skipBack(text, end-1, func(b byte) bool { return b == '\\' })
	}
	if end > 0 && text[end-1] > '~' {
		for _, word := range chineseWords {
			if strings.HasSuffix(text[:end], word) {
				return word, end - len(word)
			}
		}
	}
	start = skipBack(text, end, isKeyByte)
	return strings.TrimLeft(text[start:end], "-"), start
}

// hintOfName is hintOf for what nameBefore returns.
func hintOfName(name string) hint {
	if name != "" && name[0] > '~' {
		return password
	}
	return hintOf(name)
}

// bearsOut reports whether value is the credential that name speaks of. A name that is declared, as that
// of a variable or an option is, counts for more than a column's: app_key and token_1 are common columns.
func bearsOut(name, value string, declared bool) bool {
	value = trimScheme(value)
	first, _ := nextWord(name[strings.LastIndexByte(name, '.')+1:])
	if isPlaceholder(value) || isStock(value) || isAccessKeyID(value) || isAny(first, "is", "has", "need", "use") {
		return false
	}
	switch hintOfName(name) {
	case password:
		return true
	case innerPassword:
		return isPasswordLike(value) || declared && len(value) >= minPassword
	case token:
		return isPasswordLike(value)
	case innerToken:
		return declared && isPasswordLike(value)
	case anyKey:
		return declared && isPasswordLike(value) && innerHint(name) >= innerToken
	default:
		return false
	}
}

// appendQuotes appends the positions of those quotes that literal may make something of.
// SQL is full of quotes, so it dismisses most by the bytes beside them.
func appendQuotes(positions []int, text string, quote byte) []int {
	for at := 0; ; at++ {
		next := strings.IndexByte(text[at:], quote)
		if next < 0 || at+next+2 >= len(text) {
			return positions
		}
		at += next
		first, second := text[at+1], text[at+2]
		switch {
		case first == ')', first == ',', first == '$' && second == '.': // it closes an argument, or opens a JSON path
		case second == quote && !ascii.IsAlnum(first): // it opens a separator
			at += 2
		case first == ' ' && second > ' ' && second|0x20 != 'a': // it closes a string, and no AS follows
		case at >= 2 && text[at-2] == '=' && text[at-1] == ' ': // it opens what mayAssign has seen
		default:
			positions = append(positions, at)
		}
	}
}

// literal judges the string that the quote at position mark opens or closes. It does not keep track of
// which quotes are real, so it also sees SQL that stands in a comment or in another language's string.
func literal(text string, mark int) match {
	if after := skip(text, mark+1, ascii.IsSpace); after+len("as ") < len(text) && text[after]|0x20 == 'a' &&
		text[after+1]|0x20 == 's' && ascii.IsSpace(text[after+2]) {
		return aliased(text, mark, after+len("as "))
	}
	before := skipBack(text, mark, ascii.IsSpace)
	switch {
	case before == 0:
		return match{}
	case text[before-1] == ',':
		return argument(text, mark, before-1)
	case before >= len("by") && isAny(text[before-len("by"):before], "by"):
		word, _ := nameBefore(text, before-len("by"))
		if !isAny(word, "identified") {
			break
		}
		if start, end, _ := valueAt(text, mark, false, 0); !isPlaceholder(text[start:end]) {
			return match{start: start, end: end, level: credential, label: "IDENTIFIED BY"}
		}
	}
	return match{}
}

// aliased judges the string that closes at position mark, given where its alias is: 'x' AS password.
func aliased(text string, mark, alias int) match {
	alias = skip(text, alias, ascii.IsSpace)
	if strings.HasPrefix(text[alias:], "`") {
		alias++
	}
	name := text[alias:skip(text, alias, func(b byte) bool { return ascii.IsAlnum(b) || b == '_' })]
	if hintOf(name) == noHint {
		return match{}
	}
	start := strings.LastIndexByte(text[:mark], text[mark]) + 1
	if start == 0 || !bearsOut(name, text[start:mark], true) {
		return match{}
	}
	return stated(name, start, mark)
}

// pairFunctions take keys and values by turns: in SQL, and in Spark's and Java's configuration.
var pairFunctions = []string{
	"map", "named_struct", "json_object", "config", "set", "setconf", "option", "put", "setproperty",
	"setheader", "addheader", "add_header", "setrequestproperty",
}

// argument judges the string that opens at position mark, after a comma:
// in MAP('password', 'x') and AES_ENCRYPT(phone, 'x').
func argument(text string, mark, comma int) match {
	if end := skipBack(text, comma, ascii.IsSpace); end > 0 && isQuote(text[end-1]) {
		if name, _ := nameBefore(text, end); hintOfName(name) != noHint {
			const maxPairs = 64
			start, end, _ := valueAt(text, mark, false, 0)
			function, index := callAround(text, comma, 2*maxPairs)
			if isAny(function, pairFunctions...) && index%2 == 1 && bearsOut(name, text[start:end], true) {
				return stated(name, start, end)
			}
		}
	}
	function, _ := callAround(text, comma, 1)
	if !isCipher(function) {
		return match{}
	}
	start, end, _ := valueAt(text, mark, false, 0)
	if key := text[start:end]; len(key) < minCredential || isPlaceholder(key) || isStock(key) {
		return match{}
	}
	return match{start: start, end: end, level: credential, label: MaskName(strings.ToUpper(function)) + " key"}
}

// isCipher reports whether function takes a key as its second argument. The ENHANCED_ ones take the data there.
func isCipher(function string) bool {
	for word, rest := nextWord(function); word != "" && !isAny(word, "enhanced"); word, rest = nextWord(rest) {
		if endsInAny(word, []string{"encrypt", "decrypt"}) {
			return true
		}
	}
	return false
}

// callAround returns the function whose arguments the comma divides, and the index of the argument after
// the comma. It gives up if that is over maxIndex, or if the call starts far back.
func callAround(text string, comma, maxIndex int) (function string, index int) {
	const maxArgument = 128
	depth := 0
	for at := comma; at >= max(comma-maxArgument*(index+1), 0) && index <= maxIndex; at-- {
		switch text[at] {
		case '\'', '"':
			from := max(at-maxArgument, 0)
			at = from + strings.LastIndexByte(text[from:at], text[at])
		case ',':
			if depth == 0 {
				index++
			}
		case ')':
			depth++
		case '(':
			if depth == 0 {
				end := skipBack(text, at, ascii.IsSpace)
				return text[skipBack(text, end, func(b byte) bool { return ascii.IsAlnum(b) || b == '_' }):end], index
			}
			depth--
		}
	}
	return "", 0
}

// appendPEMKeys appends private keys in PEM's form. Code that only looks for the header has no key after it.
func appendPEMKeys(matches []match, text string) []match {
	const mark = "VATE KEY-----" // a search is quickest from a rare first letter
	for start := 0; ; {
		next := strings.Index(text[start:], mark)
		if next < 0 {
			return matches
		}
		header := text[max(start+next-len("END ENCRYPTED PRI"), 0) : start+next]
		start += next + len(mark)
		body, _, _ := strings.Cut(text[start:min(len(text), start+maxValue)], "-----")
		if strings.HasSuffix(header, "PRI") && !strings.Contains(header, "END ") && holdsBase64(body) {
			end := start + len(body)
			matches = append(matches, match{start: start, end: end, level: credential, label: "private key"})
		}
	}
}

func holdsBase64(text string) bool {
	for at := 0; at < len(text); at++ {
		end := skip(text, at, isBase64)
		if end-at >= minToken {
			return true
		}
		at = end
	}
	return false
}

// robotPaths come before the secret in the URLs of Feishu's, WeCom's and Slack's robots. DingTalk's has access_token=.
var robotPaths = []string{"/bot/v2/hook/", "/webhook/send?key=", "hooks.slack.com/services/"}

// robot judges the URL whose scheme ends at position mark.
func robot(text string, mark int) match {
	if !strings.HasPrefix(text[mark:], "://") {
		return match{}
	}
	const maxURL = 256
	text = text[:min(len(text), mark+maxURL)]
	url := text[mark:skip(text, mark, func(b byte) bool { return !ascii.IsSpace(b) && !isQuote(b) })]
	for _, path := range robotPaths {
		if at := strings.Index(url, path); at >= 0 {
			start := mark + at + len(path)
			end := skip(text, start, func(b byte) bool { return ascii.IsAlnum(b) || b == '-' || b == '/' })
			if end-start >= minCredential && strings.Trim(text[start:end], "xX-/TB0") != "" {
				return match{start: start, end: end, level: credential, label: "chat robot's address"}
			}
		}
	}
	return match{}
}
