package layout

import (
	"cmp"
	"slices"

	"jobaudit/audit/report"
	"jobaudit/ingest/message"
)

var verdictTones = map[report.Verdict]Tone{
	report.Blocked: Bad, report.Insufficient: Warning, report.Review: Warning, report.Ready: Good,
}

func (b *builder) verdict(p report.Project) string { return b.T("page.verdict." + string(p.Verdict)) }

// checklist adds each quota with its projects, and what must be confirmed by hand.
func checklist(b *builder) {
	if b.Medium == Browser {
		verdicts(b)
		quotas(b)
		return
	}
	// With many projects, each gets a line and not its checks.
	inBrief := b.Top > 0 && len(b.r.Checklist) > b.Top && !b.Verbose
	projects := b.r.Checklist
	add := func(some []report.Project) {
		if inBrief {
			b.projectsInBrief(some)
		} else {
			b.projectsInFull(some)
		}
	}
	for i, q := range b.r.Quotas {
		b.quota(i, q)
		add(where(projects, func(p report.Project) bool { return p.Quota == q.Quota }))
		projects = where(projects, func(p report.Project) bool { return p.Quota != q.Quota })
	}
	add(projects)
	b.add(Section{Blocks: []Block{Paragraph{Text: when(inBrief && b.Medium == Terminal, b.T("page.one-project"))}}})
	confirmations(b)
}

func (b *builder) projectsInFull(projects []report.Project) {
	for _, p := range projects {
		title := b.T("common.about", "subject", cmp.Or(p.Project, Absent), "cause", b.verdict(p))
		s := Section{Tone: verdictTones[p.Verdict], Title: title}
		for _, paragraph := range b.checks(p) {
			s.Blocks = append(s.Blocks, paragraph)
		}
		b.add(s)
	}
}

func (b *builder) projectsInBrief(projects []report.Project) {
	blocks := []Block{b.verdictTable(where(projects, func(p report.Project) bool { return p.Verdict != report.Ready }))}
	if ready := where(projects, func(p report.Project) bool { return p.Command != "" }); len(ready) > 0 {
		names := message.FewOf(ready, func(p report.Project) report.Text { return p.Project })
		lead := b.T("page.ready-projects", "projects", names, "who", message.New("check.run-by"))
		blocks = append(blocks, Paragraph{Text: lead, Level: 1})
		blocks = append(blocks, Paragraph{Text: string(ready[0].Command), Tone: Good, Level: 2, Verbatim: true})
	}
	b.add(Section{Blocks: blocks})
}

// checks tells of a project's failed checks, the gravest first, and of what to do next.
func (b *builder) checks(p report.Project) (told []Paragraph) {
	for _, c := range slices.Backward(p.Checks) {
		if c.Pass {
			if b.Verbose {
				text := b.T("page.check", "title", message.New("check.title."+c.ID), "evidence", c.EvidenceCode)
				told = append(told, Paragraph{Lead: b.T("page.pass"), Text: text, Tone: Muted, Level: 1})
			}
			continue
		}
		failure := Paragraph{
			Lead: b.T("page.fail"), Tone: verdictTones[c.IfFailed], Level: 1,
			Text: b.T("page.check", "title", message.New("check.failed."+c.ID), "evidence", c.EvidenceCode),
		}
		ask := b.names(c.Ask)
		if c.IfFailed == report.Insufficient {
			ask = message.New("check.exporter")
		} else {
			failure.Link = b.obstaclesLink(p, c)
		}
		told = append(told, failure)
		if len(c.Ask) > 0 || c.IfFailed == report.Insufficient {
			told = append(told, Paragraph{Lead: b.T("page.ask"), Text: b.Say(ask), Level: 2})
		}
		told = append(told, Paragraph{Lead: b.T("page.next"), Text: b.Say(c.NextStepCode), Level: 2})
	}
	if p.Command != "" {
		told = append(told, Paragraph{Text: b.T("page.may-run", "who", message.New("check.run-by")), Level: 1},
			Paragraph{Text: string(p.Command), Tone: Good, Level: 2, Verbatim: true})
	}
	return told
}

func confirmations(b *builder) {
	var blocks []Block
	listed := map[string]bool{}
	for _, p := range where(b.undecided(), func(p report.Project) bool { return !p.Enabled }) {
		for _, code := range p.ConfirmCodes {
			if text := b.Say(code); !listed[text] {
				blocks, listed[text] = append(blocks, Paragraph{Lead: "[ ]", Text: text, Level: 1}), true
			}
		}
	}
	b.section("confirm", blocks...)
}

func (b *builder) verdictTable(projects []report.Project) Table {
	type T = report.Project
	return newTable(b, projects, b.Top,
		textColumn("project", func(p T) string { return cmp.Or(string(p.Project), Absent) }),
		textColumn("quota", func(p T) string { return string(p.Quota) }).onlyIf(b.Medium == Browser),
		textColumn("verdict", b.verdict).toned(func(p T) Tone { return verdictTones[p.Verdict] }).whole(),
		textColumn("why", b.reasons).linked(func(p T) string { return b.obstaclesLink(p, p.Checks...) }),
	)
}

// undecided returns the projects in which priorities are not on yet. That is not one owner's to decide.
func (b *builder) undecided() []report.Project {
	if b.r.Command == "checklist" {
		return b.r.Checklist
	}
	return where(b.r.Checklist, func(p report.Project) bool { return !p.Enabled && !b.r.IsNarrowed() })
}

// verdicts adds a line for each project. In a browser it unfolds to the checks.
func verdicts(b *builder) {
	t := b.verdictTable(b.undecided())
	if b.Medium != Browser {
		b.section("verdicts", t)
		return
	}
	for i, p := range b.undecided() {
		t.Rows[i].ID, t.Rows[i].Details = string(p.Project), b.checks(p)
	}
	type T = report.Project
	b.section("verdicts", withFilters(b, t, b.undecided(),
		facet[T]{name: "verdict", options: func(p T) []Option { return []Option{{string(p.Verdict), b.verdict(p)}} }},
		nameFacet("quota", func(p T) string { return string(p.Quota) })))
	confirmations(b)
}

// reasons says in brief why a project has its verdict.
func (b *builder) reasons(p report.Project) string {
	var reasons []message.Message
	for _, c := range slices.Backward(p.Checks) { // the gravest is last
		if !c.Pass {
			title := message.New("check.failed." + c.ID)
			reasons = append(reasons, message.New("page.reason", "title", title, "n", c.Causes))
		}
	}
	if reasons == nil {
		return b.T("page.all-pass")
	}
	return b.T("common.clauses", "items", reasons)
}
