package render

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"jobaudit/audit"
	"jobaudit/audit/checklist"
	"jobaudit/audit/finding"
)

// A digest writes Markdown.
type digest struct {
	*bufio.Writer // keeps the first error for Flush
	Options
}

// writeMarkdown writes a digest that is short enough for a mail or a chat message.
func writeMarkdown(w io.Writer, r *audit.Report, opts Options) error {
	d := &digest{bufio.NewWriter(w), opts}
	d.printf("# jobaudit %s\n", r.Command)
	for i, line := range append(conclusions(r), coverageLine(r.Coverage)) {
		if i == 0 {
			d.printf("\n**%s**\n", line)
		} else if line != "" {
			d.printf("\n%s\n", own(line))
		}
	}
	for _, warning := range Warnings(r) {
		d.printf("\n> **Warning:** %s\n", warning)
	}
	if r.Command != "owners" {
		d.findings(r)
	}
	d.verdicts(r)
	switch {
	case r.Jobs != nil:
		d.grid(wideJobsGrid(r.Jobs))
	case r.Plan != nil:
		d.grid(planGrid(r.Plan))
	case r.Command != "report":
		for _, g := range grids(r, d.Top) {
			d.grid(g)
		}
	}
	for _, note := range notes(r) {
		d.printf("\n%s\n", own(note))
	}
	return d.Flush()
}

// own marks a sentence of jobaudit's, whose backticks are kept so that commands show as code.
type own string

// printf escapes all its arguments, so that only its format is Markdown.
func (d *digest) printf(format string, args ...any) {
	for i, arg := range args {
		_, keepCode := arg.(own)
		args[i] = escapeMarkdown(fmt.Sprint(arg), keepCode)
	}
	_, _ = fmt.Fprintf(d, format, args...)
}

// escapeMarkdown leaves alone what has no meaning where it stands, such as the
// underscore in a name, because a mail shows the digest as it is.
func escapeMarkdown(text string, keepCode bool) string {
	runes := []rune(" " + Visible(text) + " ")
	inWord := func(i int) bool { return unicode.IsLetter(runes[i]) || unicode.IsDigit(runes[i]) }
	var out strings.Builder
	for i := 1; i < len(runes)-1; i++ {
		switch r := runes[i]; {
		case r == '<':
			out.WriteString("&lt;")
		case r == '&':
			out.WriteString("&amp;")
		case r == '@' && !inWord(i-1): // would call on a user or a whole channel
			out.WriteString("@\u200b")
		case strings.ContainsRune(`\*[]|~#>$`, r), r == '`' && !keepCode,
			r == '_' && (!inWord(i-1) || !inWord(i+1)),
			r == ':' && runes[i+1] == '/',
			r == '.' && i > 3 && strings.EqualFold(string(runes[i-3:i]), "www"):
			out.WriteString(`\` + string(r))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// findings lists the open findings by owner, the new ones first, and then each remedy once.
func (d *digest) findings(r *audit.Report) {
	open := where(r.Findings, func(f *finding.Finding) bool { return f.Status == finding.Open })
	shown, left := limit(append(where(open, (*finding.Finding).IsNew), where(open, func(f *finding.Finding) bool { return !f.IsNew() })...), d.Top)
	for _, owned := range groupBy(shown, func(f *finding.Finding) finding.Text { return cmp.Or(f.OwnerID, f.File) }) {
		d.printf("\n## %s\n\n", shortName(cmp.Or(owned[0].Owner, owned[0].File, "No owner")))
		for _, f := range owned {
			d.printf("- "+when(f.IsNew() && !r.Changes.FirstRun, "**New** ")+"**%s** %s: %s\n", f.Severity, f.Rule, describe(f))
		}
	}
	d.leftOut(left, "open finding")
	d.briefly("Fixed", where(r.Findings, (*finding.Finding).JustFixed))
	d.briefly("Not seen, and not shown to be fixed", where(r.Findings, func(f *finding.Finding) bool { return f.Status == finding.NotSeen }))
	for i, same := range groupBy(shown, func(f *finding.Finding) string { return f.Remedy }) {
		d.printf(when(i == 0, "\n## What to do\n\n")+"- %s: %s\n", same[0].Rule, own(same[0].Remedy))
	}
}

func (d *digest) briefly(title string, findings []*finding.Finding) {
	shown, left := limit(findings, d.Top)
	for i, f := range shown {
		if i == 0 {
			d.printf("\n## %s\n\n", title)
		}
		d.printf("- %s: %s in %s (%s)\n", f.Rule, setting(f), joinSome(", ", string(f.Project), f.Where()), shortName(f.Owner))
	}
	d.leftOut(left, "finding")
}

func describe(f *finding.Finding) string {
	if f.Jobs == nil {
		return position(f) + ": " + f.Message
	}
	cost := when(f.CUHours != nil, figure(f.CUHours, decimal)+" CU-hours")
	return fmt.Sprintf("%s in %s (%s)", setting(f), joinSome(", ", string(f.Project), f.Where()),
		joinSome(", ", finding.Count(*f.Jobs, "run"), cost, position(f)))
}

func (d *digest) verdicts(r *audit.Report) {
	if r.Checklist == nil {
		return
	}
	d.printf("\n## May job priority be switched on?\n\n")
	shown, left := limit(r.Checklist, d.Top)
	for _, p := range shown {
		d.printf("- %s: **%s** (%s)\n", orAbsent(p.Project), p.Verdict, failedChecks(p))
		for _, item := range p.Items {
			if !item.Pass && r.Command == "checklist" {
				d.printf("  - Ask %s. %s\n", orAbsent(finding.List(item.Ask, shortName)), own(item.NextStep))
			}
		}
	}
	d.leftOut(left, "project")
	if r.Command != "checklist" {
		return
	}
	if slices.ContainsFunc(r.Checklist, func(p checklist.Project) bool { return p.Command != "" }) {
		d.printf("\nIn a project that is ready, %s may run `%s`\n", checklist.RunBy, checklist.Command)
	}
	d.printf("\nConfirm by hand:\n\n")
	for _, c := range confirmations(r.Checklist) {
		d.printf("- [ ] %s\n", own(c))
	}
	for _, q := range r.Quotas {
		for i, rival := range q.Rivals {
			if i == 0 {
				d.printf("\n## %s\n\n", quotaTitle(q))
			}
			d.printf("- %s\n", rivalSentence(rival))
		}
	}
}

func (d *digest) grid(g grid) {
	if len(g.Rows) == 0 {
		return
	}
	if g.Title != "" {
		d.printf("\n## %s\n", g.Title)
	}
	d.printf("\n|")
	rule := "\n|"
	for _, c := range g.Columns {
		d.printf(" %s |", c.Name)
		rule += "---" + when(c.Number, ":") + "|"
	}
	_, _ = d.WriteString(rule)
	for _, row := range g.Rows {
		d.printf("\n|")
		for _, cell := range row {
			d.printf(" %s |", cell)
		}
	}
	d.printf("\n")
	d.leftOut(g.Left, "row")
}

func (d *digest) leftOut(n int, noun string) {
	if n > 0 {
		d.printf("\n… and %s; `--top 0` shows all.\n", finding.Count(n, "more "+noun))
	}
}
