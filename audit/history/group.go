package history

import (
	"bytes"
	"cmp"

	"jobaudit/ingest"
)

// A Group is the jobs that are alike in everything that a rule can ask about.
type Group struct {
	Tally
	Days  Days
	Hours *ingest.Hours // nil unless the Registry keeps them
	Traits

	end     ingest.Time
	recent  *recentIDs
	outside ingest.Day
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
