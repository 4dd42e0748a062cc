// Package history condenses jobs into groups that are alike, and groups into workloads.
//
// A million jobs make a few tens of thousands of groups. Only this package runs once for each job;
// an audit is a plain function of groups, so it costs little and needs no care for concurrency.
package history

import (
	"slices"

	"jobaudit/audit/finding"
	"jobaudit/ingest"
)

// A History is all the jobs under audit.
type History struct {
	Workloads []*Workload // in no order

	byKey map[finding.Workload]*Workload
}

// A Workload is the groups of one finding.Workload.
type Workload struct {
	finding.Workload
	Groups []*Group
	Latest *Group // holds the latest job, which names the owner
}

// Merge returns the history of the jobs in the collectors, which it uses up.
func Merge(collectors []*Collector) *History {
	all := collectors[0].groups
	for _, c := range collectors[1:] {
		if len(c.groups) > len(all) {
			all, c.groups = c.groups, all
		}
		for hash, g := range c.groups {
			if same := all[hash]; same != nil {
				same.merge(g)
			} else {
				all[hash] = g
			}
		}
	}
	for _, c := range collectors {
		c.groups = nil
	}

	h := &History{byKey: make(map[finding.Workload]*Workload, len(all)/2)}
	for _, g := range all {
		key := g.Workload()
		w := h.byKey[key]
		if w == nil {
			w = &Workload{Workload: key, Latest: g}
			h.byKey[key], h.Workloads = w, append(h.Workloads, w)
		} else if compareAge(g, w.Latest) > 0 {
			w.Latest = g
		}
		w.Groups = append(w.Groups, g)
	}
	return h
}

// Find returns the workload with the given key, or nil if it ran no job.
func (h *History) Find(key finding.Workload) *Workload { return h.byKey[key] }

// Groups yields every group.
func (h *History) Groups(yield func(*Group) bool) {
	for _, w := range h.Workloads {
		for _, g := range w.Groups {
			if !yield(g) {
				return
			}
		}
	}
}

// relevantDays counts by day the workload's jobs that have one of the sources.
func (w *Workload) relevantDays(sources finding.Sources) (days Days) {
	for _, g := range w.Groups {
		if g.Sources&sources != 0 {
			days.Merge(g.Days)
		}
	}
	return days
}

// daysWithoutNode is how many clean days it takes to call a habit broken: a person's ad hoc
// jobs differ from day to day, whereas a node runs the same code.
const daysWithoutNode = 3

// ShowsFixed reports whether the workload has, since the given day, run enough jobs that would
// have shown a finding. The caller knows that none of them did.
func (w *Workload) ShowsFixed(last ingest.Day, e finding.Evidence) bool {
	return w.showsFixed(w.relevantDays(e.Sources), last, e.Jobs)
}

func (w *Workload) showsFixed(relevant Days, last ingest.Day, jobs int64) bool {
	clean := len(slices.DeleteFunc(slices.Clone(relevant), func(c DayCount) bool { return c.Day <= last || c.Jobs < jobs }))
	return last != 0 && (clean >= daysWithoutNode || clean > 0 && w.NodeID != "")
}
