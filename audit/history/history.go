// Package history condenses jobs into groups that are alike, and groups into workloads.
//
// A million jobs make a few tens of thousands of groups. Only this package runs once for each job;
// an audit is a plain function of groups, so it costs little and needs no care for concurrency.
package history

import (
	"cmp"
	"hash/maphash"
	"slices"
	"sync"

	"jobaudit/audit/finding"
	"jobaudit/ingest"
)

// A History is all the jobs under audit.
type History struct {
	Groups    []*Group    // in no order
	Workloads []*Workload // likewise
	Outsiders []Outsider

	byHash map[uint64]*Workload
	store  paged[Workload]
}

// A Workload is the groups of one finding.Workload.
type Workload struct {
	finding.Workload
	Groups []*Group
	Latest *Group // holds the latest job, which names the owner

	firstGroups [3]*Group // spares most workloads an allocation
}

// An Outsider is the traits of some jobs that the filters left out.
type Outsider struct {
	*Traits
	LastDay ingest.Day
}

// History returns what the collectors have counted, once they are done.
func (r *Registry) History() *History {
	classes := ingest.Class(len(r.classes))
	r.classes = nil
	for _, c := range r.collectors {
		for at, jobs := range c.overflow {
			r.groups.at(at.class).Days.Add(at.day, jobs)
		}
		if c.counters.at(classes); r.KeepHours { // so that no goroutine below has to add a page
			c.hours.at(classes)
		}
	}
	var wg sync.WaitGroup
	for i, n := 0, len(r.collectors); i < n; i++ {
		wg.Go(func() { r.settle(ingest.Class(int(classes)*i/n), ingest.Class(int(classes)*(i+1)/n)) })
	}
	wg.Wait()

	h := &History{Groups: make([]*Group, 0, classes), byHash: make(map[uint64]*Workload, classes/2)}
	for class := range classes {
		g := r.groups.at(class)
		if g.outside != 0 {
			h.Outsiders = append(h.Outsiders, Outsider{&g.Traits, g.outside - 1})
		}
		if g.Jobs > 0 {
			h.add(g)
		}
	}
	return h
}

// settle fills the groups of a range of classes from the collectors' counters.
func (r *Registry) settle(first, end ingest.Class) {
	slots := make([]int, daySlots) // in the order of their days
	for i := range slots {
		slots[i] = i
	}
	slices.SortFunc(slots, func(a, b int) int { return cmp.Compare(r.days[a].Load(), r.days[b].Load()) })

	var days Days
	for class := first; class < end; class++ {
		g, n := r.groups.at(class), r.collectors[0].counters.at(class)
		if r.KeepHours {
			g.Hours = r.collectors[0].hours.at(class)
		}
		for _, c := range r.collectors[1:] {
			if n.merge(c.counters.at(class)); r.KeepHours {
				g.Hours.Merge(c.hours.at(class))
			}
		}
		days = days[:0]
		for _, slot := range slots {
			if n.jobs[slot] > 0 {
				days = append(days, DayCount{ingest.Day(r.days[slot].Load()), int64(n.jobs[slot])})
			}
		}
		days.Merge(g.Days)
		g.Tally, g.Days, g.end, g.recent, g.outside = n.Tally, slices.Clone(days), n.end, &n.recent, n.outside
		for _, day := range days {
			g.Jobs += day.Jobs
		}
		g.Has = g.Columns
	}
}

func (h *History) add(g *Group) {
	w := h.byHash[g.workload]
	if w == nil {
		w = h.store.at(ingest.Class(len(h.Workloads)))
		w.Workload, w.Latest, w.Groups = g.Workload(), g, w.firstGroups[:0]
		h.byHash[g.workload], h.Workloads = w, append(h.Workloads, w)
	} else if compareAge(g, w.Latest) > 0 {
		w.Latest = g
	}
	w.Groups, h.Groups = append(w.Groups, g), append(h.Groups, g)
}

// Find returns the workload with the given key, or nil if it ran no job.
func (h *History) Find(key finding.Workload) *Workload {
	return h.byHash[maphash.Comparable(seed, key)]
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
