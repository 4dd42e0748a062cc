package layout

import (
	"cmp"

	"jobaudit/audit/report"
	"jobaudit/ingest/message"
)

// item tells of a cause in one line: what, where, whose, since when, and at what cost.
func (b *builder) item(c cause) Paragraph {
	f := c.First()
	var text string
	switch {
	case c.IsBaseline():
		text = b.aboutLift(c)
	case f.Rule == report.LateRule:
		return Paragraph{Lead: f.Rule, Text: b.aboutLateNight(f), Level: 1}
	case isEvent(f):
		return Paragraph{Lead: f.Rule, Level: 1, Text: b.T("digest.event", "where", b.place(f), "what", f.MessageCode,
			"news", b.r.IsNews(f), "since", f.OpenSince)}
	case len(c.Workloads) > 1:
		text = b.aboutSpread(c)
	default:
		text = b.T("digest.setting", "what", b.what(c), "where", b.place(f), "back", f.CameBack && f.Value == "")
	}
	facts := where([]string{b.age(c), when(f.IsOpen(), b.stake(c))}, func(s string) bool { return s != "" })
	text = b.T("digest.item", "text", text, "n", len(facts), "facts", facts)
	return Paragraph{Lead: f.Rule, Text: text, Level: 1}
}

// place names a finding's workload so that it can be looked up in DataWorks, and its owner.
func (b *builder) place(f found) message.Message {
	owner := when(report.OrZero(b.r.Filters).Owner == "", report.ShortName(f.Owner))
	return message.New("digest.place", "project", f.Project, "workload", f.Where(),
		"id", when(f.NodeName != "", string(f.NodeID)), "owner", owner)
}

// age says for how long a cause has been open.
func (b *builder) age(c cause) string {
	since, last := c.First().OpenSince, report.OrZero(b.r.Coverage).LastDay
	for _, f := range c.Findings {
		since = min(since, cmp.Or(f.OpenSince, since))
	}
	if !c.First().IsOpen() || since == 0 || since > last {
		return ""
	}
	return b.T("digest.age", "since", since, "n", int(last-since)+1)
}

// aboutSpread tells of a block of SETs: where it is or, against a previous report, where it has come or gone.
func (b *builder) aboutSpread(c cause) string {
	some, share := costliest(c, 3)
	if b.r.IsNarrowed() { // their owner is to go through them
		some, _ = limit(c.Workloads, 6)
		share = 0
	}
	places := message.FirstOf(len(some), c.Workloads, b.place)
	f := c.First()
	if !f.IsOpen() || f.IsNew() && !b.isFirstReport() {
		return b.T("digest.spread", "what", b.what(c), "n", len(c.Workloads), "places", places, "gone", !f.IsOpen())
	}
	if share > 0 {
		places = message.FewOf(some, b.place)
	}
	return b.T("digest.block", "what", b.what(c), "block", aboutBlock(c),
		"n", len(some), "share", share, "places", places)
}

// aboutLateNight tells of a late baseline, of the work that held its quota if that stands out, and whom to ask.
func (b *builder) aboutLateNight(f found) string {
	const standsOut = 0.15 // of the quota, on a night on which hundreds of nodes share it
	x := report.OrZero(b.r.Baseline(f.Baseline))
	sentences := []message.Message{f.MessageCode}
	if holders := report.OrZero(x.Worst).Holders; len(holders) > 0 && holders[0].Share >= standsOut {
		h := holders[0]
		holder := message.New("digest.holder", "node", cmp.Or(nodeName(h.NodeRef), b.T("page.no-node")),
			"id", when(h.NodeName != "", string(h.NodeID)), "owner", report.ShortName(h.Owner),
			"backfill", h.Backfill, "share", h.Share, "quota", h.Quota)
		sentences = append(sentences, holder)
	}
	if owners := x.Owners(); len(owners) > 0 {
		sentences = append(sentences, message.New("digest.ask", "owners", message.FirstOf(3, owners, report.ShortName)))
	}
	return b.Say(message.Join(sentences...))
}
