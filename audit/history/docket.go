package history

import (
	"cmp"

	"jobaudit/audit/finding"
)

// A Docket gathers the claims made about one workload's groups into findings.
type Docket struct {
	workload *Workload
	cases    []openCase
	index    map[finding.Subject]int // of each subject in cases
	relevant map[finding.Sources]Days
}

type openCase struct {
	claim    finding.Claim
	latest   *Group // the one that claim was made about
	counted  *Group // the last to be counted
	tally    Tally
	days     Days
	recent   recentIDs
	always   finding.Sources // those that show it in every group of its last day
	ever     finding.Sources // those that show it in any
	location finding.Location
}

// Reset empties the docket and turns it to another workload.
func (d *Docket) Reset(w *Workload) {
	d.workload, d.cases = w, d.cases[:0]
	if len(d.index) > 8 || d.index == nil { // clearing a large map would cost every later workload
		d.index, d.relevant = map[finding.Subject]int{}, map[finding.Sources]Days{}
	}
	clear(d.index)
	clear(d.relevant)
}

// Add records a claim about g. All claims about one group must be added together.
func (d *Docket) Add(g *Group, claim finding.Claim) {
	i, ok := d.index[claim.Subject]
	if !ok {
		i, d.index[claim.Subject] = len(d.cases), len(d.cases)
		d.cases = append(d.cases, openCase{claim: claim, latest: g})
	}
	c := &d.cases[i]
	if c.counted == g {
		return
	}
	_, last := c.days.Span()
	switch _, own := g.Days.Span(); {
	case c.counted == nil || own > last:
		c.always, c.ever = claim.Sources, claim.Sources
	case own == last:
		c.always, c.ever = c.always&claim.Sources, c.ever|claim.Sources
	}
	if compareAge(g, c.latest) > 0 {
		c.claim, c.latest = claim, g
	}
	c.counted = g
	c.tally.Add(g.Tally)
	c.days.Merge(g.Days)
	c.recent.merge(&g.recent)
}

// AddCode records a claim about the node's code, after all claims about its groups. It gives a
// place to what the jobs showed; what they did not show becomes a finding about all of them.
func (d *Docket) AddCode(claim finding.Claim, at finding.Location) {
	if _, ok := d.index[claim.Subject]; !ok {
		for _, g := range d.workload.Groups {
			d.Add(g, claim)
		}
	}
	if c := &d.cases[d.index[claim.Subject]]; c.location.File == "" {
		c.location = at
	}
}

// Findings appends the workload's findings, each open or fixed, in no order.
func (d *Docket) Findings(findings []*finding.Finding, name func(ownerID string) string) []*finding.Finding {
	w, latest := d.workload, d.workload.Latest
	for i := range d.cases {
		c := &d.cases[i]
		f := finding.New(c.claim, w.Workload)
		f.Project, f.NodeID, f.NodeName = finding.Text(w.Project), finding.Text(w.NodeID), finding.Text(latest.NodeName)
		f.OwnerID, f.Owner = finding.Text(latest.OwnerID()), finding.Text(name(latest.OwnerID()))
		f.Client = finding.Text(c.latest.Client)
		f.Jobs, f.CUHours = new(c.tally.Jobs), c.tally.CUHours()
		if c.claim.ShowBytes {
			f.InputBytes = c.tally.Bytes()
		}
		f.FirstSeen, f.LastSeen = c.days.Span()
		f.Instances, f.Location = c.recent.list(), c.location

		// If no one source shows all of it, the scarcest errs towards leaving it open.
		sources := cmp.Or(c.always, c.ever.Scarcest())
		relevant, ok := d.relevant[sources]
		if !ok {
			relevant = w.relevantDays(sources)
			d.relevant[sources] = relevant
		}
		f.Evidence = &finding.Evidence{Sources: sources, Jobs: relevant.on(f.LastSeen)}
		if !c.claim.Lasting && w.showsFixed(relevant, f.LastSeen, f.Evidence.Jobs) {
			if f.File == "" {
				f.Status = finding.Fixed
			} else {
				f.Evidence = &finding.Evidence{Sources: finding.Code} // the jobs are clean, but the code is not
			}
		}
		findings = append(findings, f)
	}
	return findings
}
