package embedded

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"jobaudit/ingest/value"
)

// maxShellBytes is four times what a node may hold. The parser recurses, so a far longer text could exhaust the stack.
const maxShellBytes = 512 << 10

var (
	odpscmd = regexp.MustCompile(`(?i)odps_?cmd`)

	// DataWorks fills in ${bdp.system.bizdate} before a shell, which would refuse it, sees the script.
	platformParameter = regexp.MustCompile(`\$\{\w+(\.\w+)+\}`)
	shellEscape       = regexp.MustCompile("\\\\[\"$`\\\\\n]")
)

// CallsODPSCmd reports whether a shell script names odpscmd.
func CallsODPSCmd(text string) bool { return odpscmd.MatchString(text) }

// A shell is a script that is being read.
type shell struct {
	*Code
	assigned map[string][]*syntax.Word
	piped    map[*syntax.Stmt]bool
}

// Shell returns what a shell script sends through odpscmd.
func Shell(text string) *Code {
	s := &shell{new(Code), map[string][]*syntax.Word{}, map[*syntax.Stmt]bool{}}
	if len(text) > maxShellBytes {
		s.gap(Syntax, 0)
		return s.Code
	}
	text = platformParameter.ReplaceAllStringFunc(text, strings.NewReplacer(".", "_").Replace)
	file, err := syntax.NewParser().Parse(strings.NewReader(text), "")
	if err != nil {
		at, _ := errors.AsType[syntax.ParseError](err)
		s.gap(Syntax, min(int(at.Pos.Offset()), len(text)))
		return s.Code
	}
	for node := range syntax.Preorder(file) {
		switch node := node.(type) {
		case *syntax.Assign:
			if node.Name != nil && node.Value != nil {
				s.assigned[node.Name.Value] = append(s.assigned[node.Name.Value], node.Value)
			}
		case *syntax.BinaryCmd:
			s.piped[node.X] = node.Op == syntax.Pipe
		}
	}
	syntax.Walk(file, s.visit)
	return s.Code
}

// visit takes every word for SQL, since a script builds its SQL in many ways. What it only prints is left out.
func (s *shell) visit(node syntax.Node) (descend bool) {
	switch node := node.(type) {
	case *syntax.Stmt:
		call, _ := node.Cmd.(*syntax.CallExpr)
		if call == nil || len(call.Args) == 0 {
			return true
		}
		s.visitCall(call.Args)
		prints := slices.Contains([]string{"echo", "printf", "log"}, call.Args[0].Lit())
		return !prints || s.piped[node] || len(node.Redirs) > 0
	case *syntax.Word:
		s.SQL = append(s.SQL, s.fragment(node))
	}
	return true
}

// fragment returns the text of a word, with each variable that is set just once to a short word filled in.
func (s *shell) fragment(word *syntax.Word) *Fragment {
	f := new(Fragment)
	var add func([]syntax.WordPart)
	add = func(parts []syntax.WordPart) {
		for _, part := range parts {
			offset := int(part.Pos().Offset())
			switch part := part.(type) {
			case *syntax.Lit:
				// A space in the place of the backslash keeps the offsets.
				text := shellEscape.ReplaceAllStringFunc(part.Value, func(e string) string { return " " + e[1:] })
				f.add(text, offset)
			case *syntax.SglQuoted:
				f.add(part.Value, offset+len("'"))
			case *syntax.DblQuoted:
				add(part.Parts)
			default:
				f.add(s.valueOf(part), offset)
			}
		}
	}
	add(word.Parts)
	return f
}

var shortWord = regexp.MustCompile(`^[\w./-]{1,100}$`)

func (s *shell) valueOf(part syntax.WordPart) string {
	values := s.valuesOf(part)
	if len(values) != 1 || len(values[0].Parts) != 1 {
		return Unknown
	}
	text := values[0].Lit()
	switch quoted := values[0].Parts[0].(type) {
	case *syntax.SglQuoted:
		text = quoted.Value
	case *syntax.DblQuoted:
		text = (&syntax.Word{Parts: quoted.Parts}).Lit()
	}
	if !shortWord.MatchString(text) {
		return Unknown
	}
	return text
}

// valuesOf returns what the script assigns to the variable that part is, if it is a plain one.
func (s *shell) valuesOf(part syntax.WordPart) []*syntax.Word {
	if quoted, ok := part.(*syntax.DblQuoted); ok && len(quoted.Parts) == 1 {
		part = quoted.Parts[0]
	}
	if p, ok := part.(*syntax.ParamExp); ok && p.Param != nil && p.Exp == nil && p.Repl == nil && p.Slice == nil {
		return s.assigned[p.Param.Value]
	}
	return nil
}

// visitCall looks at the options of a command. Only odpscmd has --instance-priority, by whatever name it is called.
func (s *shell) visitCall(args []*syntax.Word) {
	isODPSCmd := false
	for i, arg := range args {
		text, offset := s.fragment(arg).Text(), int(arg.Pos().Offset())
		option, argument, joined := strings.Cut(text, "=")
		if !joined && i+1 < len(args) {
			argument = s.fragment(args[i+1]).Text()
		}
		switch {
		case option == "--instance-priority":
			s.Settings = append(s.Settings, Setting{value.PriorityKey, argument, offset})
		case !isODPSCmd:
			isODPSCmd = odpscmd.MatchString(text) || text == Unknown && i == 0
		case joined || i+1 == len(args):
		case option == "-e" && argument == Unknown && !s.isWritten(args[i+1]),
			(option == "-f" || option == "-s") && !strings.HasSuffix(argument, ".sql"):
			s.gap(ComputedSQL, offset)
		}
	}
}

// isWritten reports whether a word is a variable whose first value has some text of its own.
func (s *shell) isWritten(word *syntax.Word) bool {
	values := s.valuesOf(word.Parts[0])
	if len(values) == 0 {
		return false
	}
	for node := range syntax.Preorder(values[0]) {
		if redirect, ok := node.(*syntax.Redirect); ok && redirect.Hdoc != nil {
			return true
		}
	}
	return s.fragment(values[0]).Text() != Unknown
}
