package layout

import (
	"cmp"
	"slices"

	"jobaudit/audit/report"
	"jobaudit/cmd/internal/words"
	"jobaudit/ingest/message"
)

type cause = *report.Cause

// listed returns the causes of the findings that keep accepts, without the minor ones unless the page is verbose.
func (b *builder) listed(keep func(found) bool) []cause {
	return where(b.r.Causes(keep), func(c cause) bool { return b.Verbose || !c.IsMinor() })
}

// costliest returns the fewest of a cause's workloads that make 80% of its cost, if those
// are at most the given number, and otherwise half that number. share is what they make.
func costliest(c cause, most int) (some []found, share float64) {
	amount := func(f found) float64 { return report.OrZero(cmp.Or(f.Cost, f.CUHours)) }
	sum := func(all []found) (total float64) {
		for _, f := range all {
			total += amount(f)
		}
		return total
	}
	total := sum(c.Workloads)
	some, left := limit(c.Workloads, most)
	if left == 0 || total == 0 {
		return some, 0
	}
	for n, made := 0, 0.0; n < len(some); n++ {
		made += amount(some[n])
		if made >= 0.8*total {
			return some[:n+1], made / total
		}
	}
	some = some[:(most+1)/2]
	return some, sum(some) / total
}

// stake says what the jobs of a cause cost, or nothing if that is unknown.
func (b *builder) stake(c cause) string {
	switch {
	case c.IsBaseline() && b.r.IsNarrowed(): // the findings are only those of their own nodes
		return ""
	case report.OrZero(c.Cost) > 0:
		return b.T("cause.cost", "amount", b.money(*c.Cost))
	}
	return when(report.OrZero(c.CUHours) > 0, b.T("unit.cu-hours", "amount", report.OrZero(c.CUHours)))
}

// aboutBlock says how many SETs are pasted where.
func aboutBlock(c cause) message.Message {
	nodes := len(where(c.Workloads, func(f found) bool { return f.NodeID != "" }))
	return message.New("cause.block", "sets", len(c.Flags), "nodes", nodes, "others", len(c.Workloads)-nodes)
}

// aboutLift says what a baseline lifts, and whose it is.
func (b *builder) aboutLift(c cause) string {
	f, nodes := c.First(), len(c.Workloads)
	x := report.OrZero(b.r.Baseline(f.Baseline))
	if b.r.IsNarrowed() { // the findings are only those of their own nodes
		nodes = max(nodes, x.Nodes)
		x.EndNodes = where(x.EndNodes, func(end report.NodeRef) bool {
			return slices.ContainsFunc(c.Workloads, func(f found) bool { return f.NodeID == end.NodeID })
		})
	}
	was := where(c.Findings, func(f found) bool { return f.ChangedFrom != "" })
	ends, old := x.EndNodes, report.Text("")
	if 2*len(was) > len(c.Findings) {
		old = was[0].ChangedFrom
	}
	return b.T("cause.lift", "name", f.Baseline, "n", nodes, "priority", f.Value, "old", old, "known", len(ends) > 0,
		"ends", message.FirstOf(2, ends, nodeName), "owners", message.FirstOf(3, x.Owners(), report.ShortName))
}

// blockSection tells of SETs that are pasted in many workloads.
func (b *builder) blockSection(age string, c cause) Section {
	severity := c.First().Severity
	s := Section{Tone: severityTones[severity]}
	s.Title = b.T("cause.title", "age", age, "severity", b.severity(severity), "what", aboutBlock(c))
	for _, f := range c.Flags {
		text := b.T("common.about", "subject", b.setting(f), "cause", f.MessageCode)
		s.Blocks = append(s.Blocks, Paragraph{Lead: f.Rule, Text: text, Level: 1})
	}
	some, share := costliest(c, b.Top)
	intro := when(share > 0, b.T("cause.costliest", "n", len(some), "share", share))
	t := newTable(b, some, 0, slices.Concat(b.whose(), []column[found]{nodeIDColumn}, b.stakes(false))...)
	t.More = b.more(len(c.Workloads) - len(some))
	leads := joinSome(" · ", b.T("cause.id", "id", c.ID), b.stake(c))
	s.Blocks = append(s.Blocks, Paragraph{Text: intro, Level: 1}, t, Paragraph{Text: leads, Tone: Muted, Level: 1})
	for _, same := range groupBy(c.Flags, func(f found) string { return b.Say(f.RemedyCode) }) {
		s.Blocks = append(s.Blocks, b.remedy(same[0]))
	}
	return s
}

var nodeIDColumn = textColumn("node-id", func(f found) string { return string(f.NodeID) }).whole().spare()

// liftSection tells of the baselines whose priorities are findings, each in a line.
func (b *builder) liftSection(age string, lifts []cause) Section {
	first := lifts[0].First()
	s := Section{Tone: severityTones[first.Severity], Title: b.ruleTitle(age, first, len(lifts))}
	shown, left := limit(lifts, b.Top)
	for _, c := range shown {
		leads := joinSome(" · ", b.T("cause.id", "id", c.ID), b.stake(c))
		s.Blocks = append(s.Blocks, Paragraph{Text: b.aboutLift(c), Level: 1})
		s.Blocks = append(s.Blocks, Paragraph{Text: leads, Tone: Muted, Level: 2})
		if b.Verbose {
			s.Blocks = append(s.Blocks, b.findingTable(c.Findings, b.Top))
		}
	}
	s.Blocks = append(s.Blocks, b.more(left), b.remedy(first))
	return s
}

// what names a cause in a few words.
func (b *builder) what(c cause) string {
	switch {
	case c.IsBaseline():
		return b.T("cause.baseline", "name", c.First().Baseline, "priority", c.First().Value)
	case c.IsShared():
		return b.Say(message.FirstOf(3, c.Flags, func(f found) string { return string(f.Key + "=" + f.Value) }))
	}
	return b.setting(c.First())
}

// whereAndWho returns the columns that say where a cause is, and whom to ask.
func (b *builder) whereAndWho() []column[cause] {
	return []column[cause]{
		textColumn("workload", func(c cause) string {
			if f := c.First(); len(c.Workloads) == 1 {
				return joinSome(" · ", string(f.Project), b.Say(f.Where()))
			}
			return b.T("cause.workloads", "n", len(c.Workloads))
		}),
		textColumn("owner", func(c cause) string {
			if x := b.r.Baseline(c.First().Baseline); x != nil && c.IsBaseline() {
				return b.Say(message.FirstOf(3, x.Owners(), report.ShortName))
			}
			owners := groupBy(c.Workloads, func(f found) report.Text { return f.Owner })
			name := func(same []found) string { return report.ShortName(same[0].Owner) }
			return b.Say(message.FirstOf(3, owners, name))
		}),
	}
}

// causeColumns returns the columns of causes in a browser, which lead to their findings and to all their owners.
func (b *builder) causeColumns(name string, toFindings func(cause) string) []column[cause] {
	whose := b.whereAndWho()
	return []column[cause]{
		textColumn(name, b.what).linked(toFindings),
		textColumn("severity", func(c cause) string { return b.severity(c.First().Severity) }).
			toned(func(c cause) Tone { return severityTones[c.First().Severity] }),
		whose[0],
		whose[1].linked(func(c cause) string {
			if c.IsBaseline() && b.r.Baseline(c.First().Baseline) != nil && b.r.Command == "report" {
				return link("baselines", "open", string(c.First().Baseline))
			}
			return when(len(c.Workloads) > 1, toFindings(c))
		}),
	}
}

// sharedCauses adds to a page in a browser the baselines and blocks, each with a link to its findings.
func sharedCauses(b *builder) {
	all := where(b.r.Causes(found.IsOpen), func(c cause) bool { return c.IsShared() && !c.IsMinor() })
	toOpen := func(c cause) string { return causeLink(c, "status", string(report.Open)) }
	b.section("causes", newTable(b, all, 0, append(b.causeColumns("cause", toOpen),
		numberColumn("findings", func(c cause) *int { return new(len(c.Findings)) }, integer),
		numberColumn("cu-hours", func(c cause) *float64 { return c.CUHours }, words.Decimal),
		numberColumn("cost", func(c cause) *float64 { return c.Cost }, b.money),
		textColumn("id", func(c cause) string { return c.ID }).whole(),
	)...))
}

// changes adds what is new or fixed, each with a link to its findings, and counts the minor ones.
func changes(b *builder) {
	if b.isFirstReport() {
		return
	}
	toChanged := func(c cause) string { return causeLink(c, "status", changeOf(c.First()), "weight", "major") }
	status := textColumn("status", func(c cause) string { return b.status(c.First()) }).
		toned(func(c cause) Tone { return statusTones[statusOf(c.First())] })
	changed := append(b.r.Causes(b.isNews), b.r.Causes(isJustFixed)...)
	blocks := []Block{newTable(b, changed, 0, slices.Insert(b.causeColumns("finding", toChanged), 1, status)...)}
	for _, change := range []string{"new", "just-fixed"} {
		if n := b.r.Count(func(f found) bool { return f.Minor && changeOf(f) == change }); n > 0 {
			text := b.T("page.minor-changes", "n", n, "new", change == "new")
			blocks = append(blocks, Paragraph{Text: text, Link: findingsLink("status", change, "weight", "minor")})
		}
	}
	b.section("changes", blocks...)
}

// changeOf is statusOf, but tells what was fixed since the previous report from what was fixed before.
func changeOf(f found) string { return cmp.Or(when(f.JustFixed(), "just-fixed"), statusOf(f)) }

func (b *builder) isFirstReport() bool { return b.r.Changes == nil || b.r.Changes.FirstRun }
func (b *builder) isNews(f found) bool { return !f.Minor && b.r.IsNews(f) }
func isJustFixed(f found) bool         { return !f.Minor && f.JustFixed() }
