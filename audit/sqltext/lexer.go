// Package sqltext splits MaxCompute SQL into tokens and statements. It knows just enough
// of the language to tell code from strings and comments, and never fails.
package sqltext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"jobaudit/ingest/ascii"
)

// Kind is the class of a token.
type Kind uint8

// The kinds of token.
const (
	End       Kind = iota // of the text
	Word                  // a keyword, name or number
	String                // in quotes, or raw
	Name                  // in backticks
	Parameter             // ${name}
	Address               // an unquoted URL
	Hint                  // /*+ … */
	Code                  // #CODE … #END CODE, which holds Java or Python
	Symbol
	Semicolon
	LineComment // -- …, or a line that starts with #
	BlockComment
)

// A Token is a piece of SQL text.
type Token struct {
	Kind     Kind
	Unclosed bool // it runs to the end of the text for want of its closing mark
	Offset   int
	Text     string
}

// Is reports whether t is the given keyword.
func (t Token) Is(keyword string) bool {
	return t.Kind == Word && len(t.Text) == len(keyword) && strings.EqualFold(t.Text, keyword)
}

// IsComment reports whether t is a comment. A hint is not.
func (t Token) IsComment() bool { return t.Kind == LineComment || t.Kind == BlockComment }

// EndOffset returns the position just past t.
func (t Token) EndOffset() int { return t.Offset + len(t.Text) }

// fullWidthSemicolon is what a Chinese keyboard types. The server takes it for a semicolon.
const fullWidthSemicolon = "；"

// next returns the first token at or after position at.
func next(text string, at int) Token {
	at = skipSpace(text, at)
	if at == len(text) {
		return Token{Offset: at}
	}
	if text[at] == '#' && isHashComment(text, at) {
		return Token{Kind: LineComment, Offset: at, Text: firstLine(text[at:])}
	}
	kind, length := classify(text[at:])
	if length < 0 {
		return Token{Kind: kind, Unclosed: true, Offset: at, Text: text[at:]}
	}
	return Token{Kind: kind, Offset: at, Text: text[at : at+length]}
}

// isHashComment reports whether the # at position at starts a comment, as for odpscmd the first mark of a line does.
func isHashComment(text string, at int) bool {
	before := strings.TrimRightFunc(text[:at], func(r rune) bool { return r != '\n' && isSpace(r) })
	if before != "" && !strings.HasSuffix(before, "\n") {
		return false
	}
	line := firstLine(text[at:])
	if !opensCode(line) {
		return true
	}
	// A block's #CODE has its options after it, or nothing. "#code by the ledger team" is prose.
	rest := strings.TrimSpace(line[len("#CODE"):])
	return rest != "" && rest[0] != '(' && codeLength(line) < 0
}

func opensCode(s string) bool {
	return hasPrefixFold(s, "#CODE") && (len(s) == len("#CODE") || !isWordByte(s[len("#CODE")]))
}

func firstLine(s string) string {
	line, _, _ := strings.Cut(s, "\n")
	return strings.TrimSuffix(line, "\r")
}

// classify returns the kind and length of the token that s starts with; -1 if it is never closed.
func classify(s string) (Kind, int) {
	switch first := s[0]; {
	case isWordByte(first):
		return word(s)
	case first == ';':
		return Semicolon, 1
	case first == '\'' || first == '"':
		return String, quotedLength(s)
	case first == '`':
		return Name, through(s, 1, "`")
	case strings.HasPrefix(s, "--"):
		return LineComment, len(firstLine(s))
	case strings.HasPrefix(s, "/*+"):
		return Hint, through(s, 2, "*/")
	case strings.HasPrefix(s, "/*"):
		return BlockComment, through(s, 2, "*/")
	case strings.HasPrefix(s, "${"):
		if n := ParameterLength(s); n > 0 {
			return Parameter, n
		}
	case first == '#' && opensCode(s):
		return Code, codeLength(s)
	case strings.HasPrefix(s, fullWidthSemicolon):
		return Semicolon, len(fullWidthSemicolon)
	}
	_, size := utf8.DecodeRuneInString(s)
	return Symbol, size
}

func word(s string) (Kind, int) {
	n := 1
	for n < len(s) && isWordByte(s[n]) {
		n++
	}
	switch rest := s[n:]; {
	case n == 1 && s[0]|0x20 == 'r' && rest != "" && (rest[0] == '"' || rest[0] == '\''):
		// R"tag(…)tag". The tag is short, so an R before an ordinary string is soon ruled out.
		const maxTag = 16
		tag, _, ok := strings.Cut(rest[1:min(len(rest), maxTag+2)], "(")
		if ok && !strings.ContainsAny(tag, " \t\r\n\"')") {
			return String, through(s, len(tag)+3, ")"+tag+rest[:1])
		}
	case strings.HasPrefix(rest, "://"):
		// Taken whole, or the /* in oss://bucket/* would open a comment.
		if end := strings.IndexAny(rest, " \t\r\n;,)'\""); end >= 0 {
			return Address, n + end
		}
		return Address, len(s)
	}
	return Word, n
}

func quotedLength(s string) int {
	for i := 1; i < len(s); i++ {
		switch s[i] {
		case '\\':
			i++
		case s[0]:
			return i + 1
		}
	}
	return -1
}

func codeLength(s string) int {
	for at := 1; ; at++ {
		next := strings.IndexByte(s[at:], '#')
		if next < 0 {
			return -1
		}
		at += next
		if hasPrefixFold(s[at:], "#END") {
			if code := skipSpace(s, at+len("#END")); hasPrefixFold(s[code:], "CODE") {
				return code + len("CODE")
			}
		}
	}
}

// ParameterLength returns the length of the ${name} that s starts with, or 0.
func ParameterLength(s string) int {
	const maxName = 128
	end := strings.IndexAny(s[:min(len(s), maxName)], "}\n")
	if strings.HasPrefix(s, "${") && end > 0 && s[end] == '}' {
		return end + 1
	}
	return 0
}

// through returns the length of s up to and including the first closer from position from on, or -1.
func through(s string, from int, closer string) int {
	if at := strings.Index(s[from:], closer); at >= 0 {
		return from + at + len(closer)
	}
	return -1
}

func skipSpace(text string, at int) int {
	for at < len(text) {
		if b := text[at]; ascii.IsSpace(b) {
			at++
		} else if b < utf8.RuneSelf {
			break
		} else if r, size := utf8.DecodeRuneInString(text[at:]); isSpace(r) {
			at += size
		} else {
			break
		}
	}
	return at
}

func isSpace(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' }

func isWordByte(b byte) bool { return ascii.IsAlnum(b) || b == '_' }

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}
