package ingest

import "strings"

// A node sends the same settings on every run, but for some values such as that of biz_id. Those
// are the text's holes. Texts that are equal outside their holes parse the same, so gjson sees only one.

// A span is a range of bytes in a settings text.
type span struct{ start, end int }

// appendHoles appends the holes of text: the plain strings that the parser ignores and that
// hold a digit, as whatever tells runs apart does. So no list of such keys is needed.
// It stops at the first member that is not a "key": "value", since fewer holes are never wrong.
func (p *settingsParser) appendHoles(holes []span, text string) []span {
	if !strings.HasPrefix(text, "{") {
		return holes
	}
	for at := 1; at < len(text); {
		key, ok := stringAt(text, at)
		if !ok || !strings.HasPrefix(text[key.end+1:], ":") {
			break
		}
		value, ok := stringAt(text, key.end+2)
		if !ok {
			break
		}
		name, content := text[key.start:key.end], text[value.start:value.end]
		if factOf(name) == noFact && !p.isFlag(name) && specials(name)|specials(content) == 0 && hasDigit(content) {
			holes = append(holes, value)
		}
		if !strings.HasPrefix(text[value.end+1:], ",") {
			break
		}
		at = value.end + 2
	}
	return holes
}

// stringAt returns the content of the JSON string at position at, or one space on.
func stringAt(text string, at int) (content span, ok bool) {
	if at < len(text) && text[at] == ' ' {
		at++
	}
	if at >= len(text) || text[at] != '"' {
		return span{}, false
	}
	for end := at + 1; ; end++ {
		next := strings.IndexByte(text[end:], '"')
		if next < 0 {
			return span{}, false
		}
		if end += next; text[end-1] != '\\' || (end-len(strings.TrimRight(text[:end], `\`)))%2 == 0 {
			return span{at + 1, end}, true
		}
	}
}

func hasDigit(s string) bool {
	for i := range len(s) {
		if s[i]-'0' <= 9 {
			return true
		}
	}
	return false
}
