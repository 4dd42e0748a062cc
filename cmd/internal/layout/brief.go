package layout

import (
	"cmp"
	"slices"
	"strings"

	"jobaudit/audit/report"
	"jobaudit/ingest/message"
)

// A Brief is what a chat is told. A robot's messages are small, so its lines are ranked, and the last may be left out.
type Brief struct {
	Title string
	Lines []Line // the most pressing first

	More     func(n int) string // counts the items that were left out
	LinkText string             // of the link to the whole report
}

// A Line is an item under its heading. Those of one heading are shown together.
type Line struct {
	Heading    string
	Mention    string // whom the heading calls on
	Lead, Text string
	Items      int // that it stands for
}

// A Member is a person whom a team's channel addresses.
type Member struct{ ID, Name, Team, Mention string }

func (b *builder) newBrief(title string) *Brief {
	more := func(n int) string { return b.T("page.more", "n", n) }
	return &Brief{Title: title, More: more, LinkText: b.T("notify.link")}
}

// TeamBrief returns what the members of some teams are asked to do, person by person.
// It returns nil if they have nothing new and nothing high.
func TeamBrief(r *report.Report, opts Options, teams []string, memberOf func(report.NodeRef) Member) *Brief {
	opts.Medium = Chat
	b := newBuilder(r, opts)
	todos := b.todos(memberOf, func(m Member) bool { return m.IsIn(teams) })
	news := where(todos, func(t todo) bool { return t.news })
	if len(news) == 0 &&
		!slices.ContainsFunc(todos, func(t todo) bool { return t.cause.First().Severity == report.High }) {
		return nil
	}
	brief := b.newBrief(b.T("notify.team-title", "teams", teams, "day", report.OrZero(r.Coverage).LastDay,
		"n", len(todos), "new", len(news), "first", b.isFirstReport()))
	for _, t := range todos {
		item := t.own.item(t.cause)
		var remedies []message.Message
		for _, same := range groupBy(t.cause.Flags, func(f found) string { return b.Say(f.RemedyCode) }) {
			remedies = append(remedies, same[0].RemedyCode)
		}
		isNew := t.news && !b.isFirstReport()
		text := b.T("notify.todo", "new", isNew, "text", item.Text, "remedy", message.Join(remedies...))
		brief.Lines = append(brief.Lines, Line{t.member.Name, t.member.Mention, item.Lead, text, 1})
	}
	return brief
}

// IsIn reports whether m is in one of the teams.
func (m Member) IsIn(teams []string) bool {
	return slices.ContainsFunc(teams, func(team string) bool { return strings.EqualFold(team, m.Team) })
}

// DigestBrief returns the digest, with a count of the items of each owner who is in none of the teams.
func DigestBrief(r *report.Report, opts Options, teams []string, memberOf func(report.NodeRef) Member) *Brief {
	opts.Medium = Chat
	b := newBuilder(r, opts)
	b.digest()
	brief := b.newBrief(b.page.Headline)
	for _, s := range b.page.Sections {
		if s.ID == "counts" { // which may be left out before this is
			brief.Lines = append(brief.Lines, b.unreached(teams, memberOf)...)
		}
		for i, block := range s.Blocks {
			p := block.(Paragraph) // a digest has nothing else
			line := Line{Heading: s.Title, Lead: p.Lead, Text: p.Text, Items: 1}
			if s.ID == "counts" || s.ID == "remedies" {
				line.Items = 0
			} else if s.Unlisted > 0 && i == len(s.Blocks)-1 {
				line.Items = s.Unlisted
			}
			brief.Lines = append(brief.Lines, line)
		}
	}
	return brief
}

func (b *builder) unreached(teams []string, memberOf func(report.NodeRef) Member) []Line {
	const shown = 20
	todos := b.todos(memberOf, func(m Member) bool { return !m.IsIn(teams) })
	owners := groupBy(todos, func(t todo) Member { return t.member })
	if len(owners) == 0 {
		return nil
	}
	counts := message.FirstOf(shown, owners, func(own []todo) message.Message {
		name := cmp.Or(own[0].member.Name, b.T("page.unknown"))
		return message.New("notify.owner-count", "owner", name, "n", len(own))
	})
	return []Line{{Heading: b.T("notify.unreached"), Text: b.Say(counts)}}
}

// FailureBrief returns a text that a script has to report, line by line.
func FailureBrief(text string, opts Options) *Brief {
	const lineRunes = 600 // which fit any robot's message, even in Chinese
	b := newBuilder(nil, opts)
	brief := b.newBrief(b.T("notify.failure-title"))
	for line := range strings.Lines(text) {
		for piece := range slices.Chunk([]rune(strings.TrimSpace(line)), lineRunes) {
			brief.Lines = append(brief.Lines, Line{Text: string(piece), Items: 1})
		}
	}
	return brief
}
