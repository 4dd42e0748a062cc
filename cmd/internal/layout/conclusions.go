package layout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"jobaudit/audit/report"
	"jobaudit/cmd/internal/words"
	"jobaudit/ingest/message"
)

func (b *builder) aboutFindings() []string { return []string{b.findingsConclusion()} }
func (b *builder) aboutSets() []string     { return []string{b.findingsConclusion(), b.visibility()} }

func (b *builder) aboutChecklist() []string {
	return []string{cmp.Or(b.verdictsConclusion(), b.T("page.no-subscription")), b.findingsConclusion()}
}

func (b *builder) aboutEverything() []string {
	return []string{b.changesConclusion(), b.findingsConclusion(), b.verdictsConclusion()}
}

func (b *builder) aboutCode() []string {
	if b.r.Plan != nil {
		return []string{b.T("page.plan", "n", len(b.r.Plan))}
	}
	return b.aboutFindings()
}

func (b *builder) findingsConclusion() string {
	r := b.r
	var bySeverity, others []message.Message
	for severity := report.High; severity >= report.Info; severity-- {
		if n := r.Count(func(f *report.Finding) bool { return f.IsOpen() && f.Severity == severity }); n > 0 {
			bySeverity = append(bySeverity, message.New("page.count."+severity.String(), "n", n))
		}
	}
	for _, status := range report.Statuses[1:] {
		n := r.Count(func(f *report.Finding) bool { return f.Status == status })
		if n > 0 && (r.Changes == nil || status == report.Waived) {
			others = append(others, message.New("page.count."+string(status), "n", n))
		}
	}
	if r.Hidden > 0 && b.Medium != Mail && b.Medium != Chat {
		others = append(others, message.New("page.count.hidden", "n", r.Hidden))
	}

	// A report without settings has only priority findings, and must not pass for more.
	onlyPriorities := r.Distribution != nil && r.Session == nil || r.Command == "checklist"
	open, scripts := r.Count((*report.Finding).IsOpen), report.OrZero(r.Scripts)
	var line message.Message
	switch {
	case open > 0:
		line = message.New("page.open", "n", open, "priority", onlyPriorities, "scripts", scripts, "counts", bySeverity)
	case r.Scripts != nil && scripts == 0:
		line = message.New("code.nothing")
	case !r.Skipped.Whole():
		line = message.New("code.partly", "scripts", scripts)
	case r.NothingToCheck && r.Command == "sets":
		line = message.New("page.no-flags")
	case r.NothingToCheck:
		line = message.New("page.no-priorities")
	case !r.Coverage.Sound():
		line = message.New("page.none-but-unsound", "priority", onlyPriorities)
	case r.Session != nil:
		line = message.New("page.none-shown")
	default:
		line = message.New("page.none", "priority", onlyPriorities, "scripts", scripts)
	}
	if others != nil {
		line = message.Join(line, message.New("page.also", "counts", others))
	}
	return b.Say(line)
}

func (b *builder) changesConclusion() string {
	c := b.r.Changes
	switch {
	case c == nil:
		return ""
	case c.FirstRun:
		return b.T("page.first-run")
	}
	return b.T("page.changes", "since", c.Since,
		"new", c.New, "fixed", c.Fixed, "open", c.StillOpen, "unseen", c.NotSeen)
}

func (b *builder) verdictsConclusion() string {
	var counts []message.Message
	for _, same := range groupBy(b.undecided(), func(p report.Project) report.Verdict { return p.Verdict }) {
		counts = append(counts, message.New("page.count."+string(same[0].Verdict), "n", len(same)))
	}
	return when(counts != nil, b.T("page.verdicts", "n", len(b.undecided()), "counts", counts))
}

// visibility says how much of the session flags the export could show.
func (b *builder) visibility() string {
	switch s := b.r.Session; {
	case s == nil:
		return ""
	case s.JobsWithFlags == 0:
		return b.T("page.flags-unseen", "sql", report.OrZero(s.JobsWithSQL))
	default:
		return b.T("page.flags-seen", "n", s.JobsWithFlags, "sql", report.OrZero(s.JobsWithSQL))
	}
}

func (b *builder) aboutJobs() []string {
	order := message.New("page.order." + cmp.Or(b.r.Order, "time"))
	switch matching := report.OrZero(b.r.Matching); {
	case matching == 0:
		return []string{b.T("page.no-job")}
	case matching > int64(len(b.r.Jobs)):
		return []string{b.T("page.some-jobs", "shown", len(b.r.Jobs), "n", matching, "order", order)}
	default:
		return []string{b.T("page.all-jobs", "n", matching, "order", order)}
	}
}

func (b *builder) aboutOwners() []string {
	a, rows := report.OrZero(b.r.Attribution), b.r.Owners
	if a.By == report.ByNode {
		rows = where(rows, func(row report.OwnerRow) bool { return row.NodeID != "" })
	}
	first := message.New("page.rows", "count", message.New("unit."+string(a.By), "n", len(rows)))
	if a.By == report.ByTeam && len(rows) == 1 && rows[0].Team == "" && !b.r.IsNarrowed() {
		first = message.New("page.no-teams")
	} else if len(rows) > 0 && b.r.Order == "" && b.shareOf(rows[0]) != nil {
		first = message.Join(first, message.New("page.costliest",
			"name", b.rowName(rows[0], a.By), "share", *b.shareOf(rows[0]), "money", b.inMoney()))
	}

	portion := func(p report.Portion) message.Message {
		jobs := float64(p.Jobs) / float64(max(report.OrZero(b.r.Coverage).Jobs, 1))
		if p.CUShare == nil {
			return message.New("page.portion-of-jobs", "jobs", jobs)
		}
		return message.New("page.portion", "jobs", jobs, "cpu", *p.CUShare)
	}
	traced := message.New("page.all-traced")
	if a.Untraced.Jobs > 0 {
		traced = message.New("page.untraced", "n", a.Untraced.Jobs, "portion", portion(a.Untraced))
	}
	return []string{
		b.Say(first),
		b.Say(message.Join(message.New("page.through-dataworks", "portion", portion(a.DataWorks)), traced)),
		when(a.Unnamed > 0, b.T("page.unnamed", "n", a.Unnamed)),
	}
}

// coverageLine says in one line what was examined.
func (b *builder) coverageLine() string {
	c, f := b.r.Coverage, report.OrZero(b.r.Filters)
	if c == nil {
		return ""
	}
	line := message.New("page.read", "jobs", c.Jobs, "projects", len(c.Projects),
		"first", c.FirstDay, "last", c.LastDay, "cu_hours", spelled(c.CUHours, words.Decimal),
		"files", c.Files, "duplicates", report.OrZero(c.Duplicates))
	if whose := joinSome(" / ", string(f.Team), string(f.Owner)); whose != "" {
		line = message.Join(line, message.New("page.only", "whose", whose))
	}
	return b.Say(line)
}

// Warnings returns what a reader of the report must not miss.
func Warnings(r *report.Report, w *words.Printer) (warnings []string) {
	for _, warning := range slices.Concat(report.OrZero(r.Coverage).WarningCodes, r.Skipped.Warnings()) {
		warnings = append(warnings, w.Say(warning))
	}
	return append(warnings, waiverWarnings(r.Waivers, w)...)
}

// waiverWarnings returns a line for the waivers that have expired, and one for those that are unused.
func waiverWarnings(notices []report.WaiverNotice, w *words.Printer) (warnings []string) {
	for _, problem := range []string{report.Expired, report.Unused} {
		some := where(notices, func(n report.WaiverNotice) bool { return n.Problem == problem })
		if len(some) > 0 {
			lines := message.FewOf(some, func(n report.WaiverNotice) string { return strconv.Itoa(n.Line) })
			warnings = append(warnings, w.T("page.waivers", "n", len(some), "expired", problem == report.Expired,
				"rule", some[0].Rule, "lines", lines, "day", some[0].Expires))
		}
	}
	return warnings
}

func (b *builder) notes() (notes []string) {
	if b.r.Session != nil && b.r.Distribution != nil { // sets says it at the top
		notes = append(notes, b.visibility())
	}
	showsCosts := len(b.r.Owners)+len(b.r.Trend)+len(b.r.Jobs)+len(b.r.Findings) > 0
	for _, note := range report.OrZero(b.r.Coverage).NoteCodes {
		if showsCosts || !strings.HasPrefix(note.Code, "price.") {
			notes = append(notes, b.Say(note))
		}
	}
	if c := b.r.Coverage; c != nil && b.r.Currency != "" && (b.r.Owners != nil || b.r.Trend != nil) {
		notes = append(notes, b.T("page.estimate", "currency", b.r.Currency, "n", c.Unpriced))
	}
	if files := report.OrZero(b.r.Skipped).PassedOver; len(files) > 0 {
		notes = append(notes, b.T("code.passed-over", "n", len(files), "files", message.Few(files)))
	}
	if len(b.r.Plan) > 0 {
		notes = append(notes, b.T("page.plan-note"))
	}
	return notes
}
