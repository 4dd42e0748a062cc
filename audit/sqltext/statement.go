package sqltext

import (
	"iter"
	"strings"
	"sync"
	"unicode/utf8"
)

// A Statement is the text up to a semicolon.
type Statement struct {
	Tokens     []Token // without comments and the semicolon; none in an empty statement
	Comments   []Token // those before it and in it
	Terminator Token   // the semicolon, or End

	source string // the whole text
}

// Statements yields the statements of text, the last of which may hold only comments.
// A Statement is overwritten by the next, and must not be kept after the loop.
func Statements(text string) iter.Seq[*Statement] {
	return func(yield func(*Statement) bool) {
		s := statements.Get().(*Statement)
		defer statements.Put(s)
		s.source = text
		for at := 0; ; at = s.Terminator.EndOffset() {
			s.read(at, len(text))
			if !yield(s) || s.Terminator.Kind == End {
				return
			}
		}
	}
}

// read makes s the statement at position at. One that starts past limit is cut to its first token,
// as if the text ended there.
func (s *Statement) read(at, limit int) {
	s.Tokens, s.Comments = s.Tokens[:0], s.Comments[:0]
	for {
		var t Token
		rest := s.source[at:]
		if strings.HasPrefix(rest, "/*") && s.assigns() && !closesBeforeSemicolon(rest) {
			t = Token{Kind: Symbol, Offset: at, Text: "/"} // a value is not SQL: /logs/* opens no comment
		} else {
			t = next(s.source, at)
		}
		at = t.EndOffset()
		switch {
		case t.IsComment():
			s.Comments = append(s.Comments, t)
		case t.Kind == Semicolon || t.Kind == End:
			s.Terminator = t
			return
		case len(s.Tokens) == 0 && t.Offset > limit:
			s.Tokens, s.Terminator = append(s.Tokens, t), Token{Offset: at}
			return
		default:
			s.Tokens = append(s.Tokens, t)
		}
	}
}

// assigns reports whether the tokens read so far are more than the first word of a SET or SETPROJECT.
func (s *Statement) assigns() bool {
	return len(s.Tokens) > 1 && (s.Begins("set") || s.Begins("setproject"))
}

func closesBeforeSemicolon(comment string) bool {
	const maxComment = 256 // that anyone wedges into a SET
	comment, _, _ = strings.Cut(comment[2:min(len(comment), maxComment)], ";")
	return strings.Contains(comment, "*/")
}

// Begins reports whether the statement's first word is the given keyword.
func (s *Statement) Begins(keyword string) bool { return len(s.Tokens) > 0 && s.Tokens[0].Is(keyword) }

// Rest returns the statement after its first word.
func (s *Statement) Rest() string { return s.join(s.Tokens[1:]) }

// join returns the tokens with one space wherever anything stood between two.
func (s *Statement) join(tokens []Token) string {
	if len(tokens) == 0 {
		return ""
	}
	length := 0
	for _, t := range tokens {
		length += len(t.Text)
	}
	if whole := s.source[tokens[0].Offset:tokens[len(tokens)-1].EndOffset()]; len(whole) == length {
		return whole
	}
	var out strings.Builder
	out.Grow(length + len(tokens))
	for i, t := range tokens {
		if i > 0 && t.Offset > tokens[i-1].EndOffset() {
			out.WriteByte(' ')
		}
		out.WriteString(t.Text)
	}
	return out.String()
}

// statements spares each text a new list of tokens, which was a quarter of lint.
var statements = sync.Pool{New: func() any { return new(Statement) }}

// SessionStatements yields the statements of text as far as its last SET, SETPROJECT, UNSET or USE, and then the
// first token of the next. For a text that sets nothing it yields none, and finds that out without lexing.
func SessionStatements(text string) iter.Seq[*Statement] {
	return func(yield func(*Statement) bool) {
		last := lastSet(text, "")
		if last < 0 {
			return
		}
		s := statements.Get().(*Statement)
		defer statements.Put(s)
		s.source = text
		for at := 0; ; at = s.Terminator.EndOffset() {
			s.read(at, last)
			if !yield(s) || s.Terminator.Kind == End {
				return
			}
		}
	}
}

// lastSet returns a position after which text starts no SET, SETPROJECT, UNSET or USE statement, or -1 if it
// sets nothing at all, as most texts do. It does not lex the text: it looks only at
// the word that follows the start and each semicolon, whether that is a real one or not.
// Given a key, it may also return -1 if the text sets only others.
func lastSet(text, key string) int {
	last, anySet, budget := -1, false, 2*len(text)
	look := func(from int) {
		at := skipComments(text, from)
		budget -= at - from
		if at == len(text) || text[at]|0x20 != 's' && text[at]|0x20 != 'u' {
			return
		}
		switch word := next(text[:min(len(text), at+len("setproject_"))], at); {
		case word.Is("set"):
			second := skipComments(text, word.EndOffset())
			budget -= second - at
			last, anySet = max(last, at), anySet || mayStartWith(text[second:], key)
		case word.Is("setproject"):
			last, anySet = max(last, at), true
		case word.Is("unset"):
			last = max(last, at)
		case word.Is("use"):
			second := skipComments(text, word.EndOffset())
			budget -= second - at
			last, anySet = max(last, at), anySet || hasPrefixFold(text[second:], "quota")
		}
	}
	look(0)
	for _, semicolon := range []string{";", fullWidthSemicolon} {
		for at := 0; ; {
			found := strings.Index(text[at:], semicolon)
			if found < 0 {
				break
			}
			at += found + len(semicolon)
			// Semicolons in comments make the same text be read again; past a point, lexing is cheaper.
			look(at)
			if budget < 0 {
				return len(text)
			}
		}
	}
	if !anySet {
		return -1
	}
	return last
}

// skipComments returns the position of the first token from at on that is neither a comment nor a hint.
func skipComments(text string, at int) int {
	for {
		at = skipSpace(text, at)
		rest := text[at:]
		if !strings.HasPrefix(rest, "--") && !strings.HasPrefix(rest, "/*") &&
			(rest == "" || rest[0] != '#' || !isHashComment(text, at)) {
			return at
		}
		at = next(text, at).EndOffset()
	}
}

// mayStartWith reports whether text starts with an ASCII key in any letter case,
// or else has a character outside ASCII in its place, some of which have an ASCII one for their lower case.
func mayStartWith(text, key string) bool {
	for i := range min(len(text), len(key)) {
		if text[i]|0x20 != key[i]|0x20 {
			return text[i] >= utf8.RuneSelf
		}
	}
	return len(text) >= len(key)
}

// MaySet is false only if no statement of text gives a value to key. It does not lex the text.
func MaySet(text, key string) bool { return lastSet(text, key) >= 0 }
