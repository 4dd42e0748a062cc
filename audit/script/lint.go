package script

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"jobaudit/audit/finding"
	"jobaudit/audit/report"
	"jobaudit/audit/session"
	"jobaudit/audit/sqltext"
	"jobaudit/ingest/ascii"
	"jobaudit/ingest/message"
	"jobaudit/ingest/secret"
)

// DataWorks' limits on a node.
const (
	maxNodeBytes      = 128 << 10
	maxNodeStatements = 200
)

// Options say how to lint.
type Options struct {
	Params *Params // nil leaves ${name} unchecked

	// IsRule tells a rule's id from a mistake in a jobaudit:ignore comment.
	IsRule func(id string) bool
}

// A linter checks one script, statement by statement.
type linter struct {
	Options
	*Script
	notes    []Note
	comments []sqltext.Token
	session  session.Session

	statements int
	previous   sqltext.Token           // the semicolon that ended the statement before
	waiting    []int                   // offsets of the SETs and USEs that no other statement has followed yet
	worked     bool                    // another kind of statement has been seen
	throughout map[string]string       // the SETs and USE that have held for every statement so far
	harmful    map[string]map[int]bool // what findHarmful returned for each key
	writes     writes
	leaks      []secret.Leak // those that the text search found, in the order of their places
	once       map[finding.Subject]bool
}

func newLinter(s *Script, opts Options) *linter {
	return &linter{
		Options: opts, Script: s, throughout: map[string]string{}, once: map[finding.Subject]bool{},
		harmful: map[string]map[int]bool{},
	}
}

// checkSQL notes all that is wrong with a script of SQL.
func (l *linter) checkSQL() {
	if len(l.Text) > maxNodeBytes {
		l.note(TooLarge, 0, "", message.New("lint.too-long", "n", len(l.Text)))
	}
	l.leaks = secret.Credentials(l.Text)
	slices.SortFunc(l.leaks, func(a, b secret.Leak) int { return cmp.Compare(a.Offset, b.Offset) })
	for _, leak := range l.leaks {
		l.leak(leak)
	}
	for statement := range sqltext.Statements(l.Text) {
		l.checkComments(statement)
		if len(statement.Tokens) > 0 {
			l.check(statement)
		}
		l.previous = statement.Terminator
	}
	l.judgeSets()
	l.noteWaiting()
	l.noteAppends()
}

func (l *linter) note(rule *finding.Rule, offset int, key string, says message.Message) {
	l.notes = append(l.notes, Note{offset: offset, Violation: finding.Violation{
		Subject: finding.Subject{Rule: rule, Key: key}, Sources: report.Code, Message: says,
	}})
}

// noteLow is note for a place at which the rule's usual harm cannot come about.
func (l *linter) noteLow(rule *finding.Rule, offset int, key string, says message.Message) {
	l.note(rule, offset, key, says)
	l.notes[len(l.notes)-1].Severity = report.Low
}

// noteOnce is note for what would be tiresome to hear at every place.
func (l *linter) noteOnce(rule *finding.Rule, offset int, key string, says message.Message) {
	if subject := (finding.Subject{Rule: rule, Key: key}); !l.once[subject] {
		l.once[subject] = true
		l.note(rule, offset, key, says)
	}
}

// valueTail matches the rest of an unquoted password that holds a semicolon, up to the one that ends its statement.
var valueTail = regexp.MustCompile(`^(;[^\s;]+)+;`)

func (l *linter) leak(leak secret.Leak) {
	const maxTail = 64
	violation, _ := session.Judge(session.LeakFlag(leak.Label), report.Code)
	tail := valueTail.FindString(l.Text[leak.End:min(leak.End+maxTail, len(l.Text))])
	text := strings.Clone(l.Text[leak.Offset : leak.End+len(tail)])
	l.notes = append(l.notes, Note{Violation: violation, offset: leak.Offset, secret: &text})
}

// checkCredential notes a credential in a SET, unless the text search has found it.
func (l *linter) checkCredential(set sqltext.Set) {
	if !secret.IsCredential(set.Key, set.Value) {
		return
	}
	end := set.EndOffset
	i, _ := slices.BinarySearchFunc(l.leaks, set.ValueOffset, func(leak secret.Leak, offset int) int {
		return cmp.Compare(leak.Offset, offset)
	})
	key := session.LeakFlag(set.Key).Key
	for ; i < len(l.leaks) && l.leaks[i].Offset < end; i++ {
		if set.Project || session.LeakFlag(l.leaks[i].Label).Key == key {
			return
		}
	}
	l.leak(secret.Leak{Label: set.Key, Offset: set.ValueOffset, End: end})
}

func (l *linter) check(s *sqltext.Statement) {
	start := s.Tokens[0].Offset
	l.statements++
	if l.statements == maxNodeStatements+1 && len(l.Text) <= maxNodeBytes {
		l.note(TooLarge, start, "", message.New("lint.too-many"))
	}
	if l.followsOnLine(start) {
		l.note(OnePerLine, start, "", message.New("lint.one-per-line"))
	}
	if l.session.Apply(s) {
		l.checkSessionStatement(s)
	} else {
		l.worked, l.waiting = true, l.waiting[:0]
		l.checkWork(s)
	}
	l.checkTokens(s)
}

// followsOnLine reports whether offset is on the line of the previous statement's semicolon.
func (l *linter) followsOnLine(offset int) bool {
	return l.previous.Kind == sqltext.Semicolon && !strings.Contains(l.Text[l.previous.Offset:offset], "\n")
}

func (l *linter) checkSessionStatement(s *sqltext.Statement) {
	if s.Begins("setproject") { // DataStudio does not move it, and it needs no statement after it
		for _, set := range s.ProjectSets() {
			l.checkCredential(set)
		}
		return
	}
	if key, ok := s.Unset(); ok {
		delete(l.throughout, strings.ToLower(key))
		return
	}
	shown := ""
	if set, ok := s.Set(); ok {
		shown = session.FromSet(set).Key
		l.checkCredential(set)
	}
	l.waiting = append(l.waiting, s.Tokens[0].Offset)
	l.checkOrder(s, shown)
}

// noteWaiting notes the SETs and USEs that end the script.
func (l *linter) noteWaiting() {
	for i, offset := range l.waiting {
		// A script of nothing else cannot run, which is one fault. After work, any harm is node-set-order's to tell.
		if l.worked || i > 0 {
			l.noteLow(SetAlone, offset, "", message.New("lint.set-alone"))
		} else {
			l.note(SetAlone, offset, "", message.New("lint.set-alone"))
		}
	}
}

// judgeSets applies the settings rules to the SETs that held, once the whole script has been read.
func (l *linter) judgeSets() {
	for _, e := range l.session.Finish() {
		flag, ok := e.Flag()
		if !ok {
			continue
		}
		if violation, ok := session.Judge(flag, report.Code); ok {
			l.notes = append(l.notes, Note{Violation: violation, offset: e.Offset})
		}
	}
}

// workerFlags are those whose documentation warns against a LIMIT, and their older names.
var workerFlags = []string{
	"odps.stage.mapper.split.size", "odps.stage.reducer.num", "odps.stage.joiner.num", "odps.stage.num",
	"odps.sql.mapper.split.size", "odps.sql.reducer.instances", "odps.sql.joiner.instances",
}

// asksForWorkers reports whether the session has one of workerFlags at a value that means more workers.
func (l *linter) asksForWorkers(key string) bool {
	if !l.session.IsSet(key) {
		return false
	}
	n, err := strconv.Atoi(l.session.Value(key))
	if strings.HasSuffix(key, ".split.size") {
		const defaultSplit = 256 // MB for each worker
		return err == nil && n < defaultSplit
	}
	return err == nil && n > 1
}

// checkWork checks a statement that does work, as opposed to one about the session.
func (l *linter) checkWork(s *sqltext.Statement) {
	for i, t := range s.Tokens[:len(s.Tokens)-1] {
		switch next := s.Tokens[i+1]; {
		case t.Is("insert") && next.Is("into"):
			l.writes.readAppend(s.Tokens[i:])
		case t.Is("limit") && (next.Kind == sqltext.Parameter || ascii.IsDigit(next.Text[0])):
			if at := slices.IndexFunc(workerFlags, l.asksForWorkers); at >= 0 {
				l.note(LimitWorkers, t.Offset, workerFlags[at], message.New("lint.limit", "key", workerFlags[at]))
			}
		}
	}
	const typesFlag = "odps.sql.type.system.odps2"
	enabled := l.session.IsSet(typesFlag) && l.session.Value(typesFlag) != "false"
	if l.once[finding.Subject{Rule: ODPS2Types, Key: typesFlag}] || enabled {
		return
	}
	if t, ok := findODPS2Type(s); ok {
		l.noteOnce(ODPS2Types, t.Offset, typesFlag, message.New("lint.odps2-type", "type", strings.ToUpper(t.Text)))
	}
}

func (l *linter) checkTokens(s *sqltext.Statement) {
	for i, t := range s.Tokens {
		switch {
		case t.Kind == sqltext.Word || t.Kind == sqltext.Symbol:
		case t.Unclosed:
			l.note(Unclosed, t.Offset, "", message.New("lint.unclosed"))
		case t.Kind == sqltext.Address && needsQuotes(s, i):
			l.note(OSSQuotes, t.Offset, "", message.New("lint.oss-quotes"))
			fallthrough
		default:
			l.checkParameters(t)
		}
	}
}

// needsQuotes reports whether the address at index i is one of OSS, in SQL. A command's option takes it bare.
func needsQuotes(s *sqltext.Statement, i int) bool {
	return strings.HasPrefix(strings.ToLower(s.Tokens[i].Text), "oss://") &&
		isOneOf(s.Tokens[0], sqlVerbs) && s.Tokens[i-1].Text != "="
}
