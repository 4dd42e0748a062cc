package ingest

import "strings"

// appendLasting appends settings without the members that parse would ignore, which are those that
// change on every run, such as biz_id. What remains parses the same, and is equal for a node's
// runs, so gjson sees it once. From the first member that is not a plain "key": "value", the
// text is copied as it is, and gjson is the judge of it.
func (p *settingsParser) appendLasting(dst []byte, text string) []byte {
	const standIn = `"":""` // keeps the commas right where a member is dropped
	if !strings.HasPrefix(text, `{"`) {
		return append(dst, text...)
	}
	dst = append(dst, '{')
	rest, escape := text[1:], strings.IndexByte(text[1:], '\\')
	for {
		key, end := stringMember(rest, escape)
		if end < 0 {
			return append(append(dst, standIn+","...), rest...)
		}
		last := rest[end] == '}'
		if factOf(key) != noFact || p.isFlag(key) {
			dst = append(dst, rest[:end+1]...)
		} else if last {
			dst = append(dst, standIn+"}"...)
		}
		if rest = rest[end+1:]; last {
			return append(dst, rest...)
		}
		if escape > end {
			escape -= end + 1
		} else if escape >= 0 {
			escape = strings.IndexByte(rest, '\\')
		}
	}
}

// stringMember returns the key of the member that s starts with, and the position of the comma or
// brace after it, or -1 unless it is a plain key with a string. escape is that of s's first backslash.
func stringMember(s string, escape int) (key string, end int) {
	open := func(at int) int { // returns where a string's content starts, after at most one space
		if at+1 < len(s) && s[at] == ' ' {
			at++
		}
		if at < len(s) && s[at] == '"' {
			return at + 1
		}
		return len(s)
	}
	start := open(0)
	end = start + strings.IndexByte(s[start:], '"')
	if end < start || uint(escape) < uint(end) || end+1 == len(s) || s[end+1] != ':' {
		return "", -1
	}
	key, start = s[start:end], open(end+2)
	end = start + strings.IndexByte(s[start:], '"')
	if end >= start && uint(escape) < uint(end) {
		for end = escape; end < len(s) && s[end] != '"'; end++ {
			if s[end] == '\\' {
				end++
			}
		}
	}
	if end < start || end+1 >= len(s) || s[end+1] != ',' && s[end+1] != '}' {
		return "", -1
	}
	return key, end + 1
}
