package history

import (
	"bytes"
	"cmp"
	"slices"

	"jobaudit/ingest"
)

// A Group is the jobs that are alike in everything that a rule can ask about.
type Group struct {
	// What changes with each job comes first, packed into few cache lines.
	Tally
	end     ingest.Time
	bySlot  [daySlots]uint32 // jobs that are yet to be put in Days
	recent  recentIDs
	outside ingest.Day // 1 + the last day of the jobs that were left out

	Days  Days
	Hours *ingest.Hours // nil unless the Collector keeps them
	Traits
}

// settle completes g once all its jobs are counted. days are those that have a slot, in order.
func (g *Group) settle(days []ingest.Day) {
	counts := make(Days, 0, daySlots)
	for _, day := range days {
		if jobs := g.bySlot[uint32(day)%daySlots]; jobs > 0 {
			counts = append(counts, DayCount{day, int64(jobs)})
		}
	}
	g.Days = slices.Grow(g.Days, len(counts))
	g.Days.Merge(counts)
	g.Has = g.Columns
}

// compareAge orders groups by their latest job.
func compareAge(a, b *Group) int {
	_, lastA := a.Days.Span()
	_, lastB := b.Days.Span()
	if order := cmp.Or(cmp.Compare(lastA, lastB), cmp.Compare(a.end, b.end)); order != 0 {
		return order
	}
	if order := bytes.Compare(a.recent.at(0), b.recent.at(0)); order != 0 {
		return order
	}
	return CompareTraits(&a.Traits, &b.Traits)
}
