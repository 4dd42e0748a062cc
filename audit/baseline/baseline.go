// Package baseline finds DataWorks' baselines in a history, and says when they finished.
//
// A baseline names end nodes, a priority and a promised time, and lifts all that those nodes wait for to its priority.
// The history does not name baselines. The configuration may, and the rest are inferred: a lifted node on which no
// equally urgent node waits is an end, and the ends of one project and priority are one baseline.
package baseline

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"jobaudit/audit/config"
	"jobaudit/audit/history"
	"jobaudit/audit/lineage"
	"jobaudit/audit/priority"
	"jobaudit/audit/report"
	"jobaudit/ingest/message"
	"jobaudit/ingest/parallel"
	"jobaudit/ingest/value"
)

// A Baseline is its end nodes, and all that they wait for.
type Baseline struct {
	Name     string
	Config   *config.Baseline // nil if it was inferred
	Priority int
	By       *int    // the promised minute of the day
	Ends     []*Node // in a fixed order
	Strays   []*Node // of an inferred one: they look like ends, but are taken to be waited for
	Members  []*Node // ends included
}

// A Node is a scheduled node. It has no jobs if the export has no times.
type Node struct {
	*lineage.Node
	Latest   *history.GroupKey // of its scheduled jobs
	Audited  *history.Workload // nil if the filters left it out
	Priority int
	Lifted   bool // its priority comes from a baseline

	parents   []*Node
	baselines []*Baseline // that it belongs to
}

// A Set is the baselines of a history. The methods of a nil Set find none.
type Set struct {
	All      []*Baseline // the configured ones in their order, and then the largest first
	Warnings []message.Message

	history *history.History
	nodes   map[report.Workload]*Node
}

// Wants returns a test for the groups whose jobs Find needs. Without
// configured baselines those are few, which spares most runs most of the work.
func Wants(configured []config.Baseline) func(*history.GroupKey) bool {
	return func(key *history.GroupKey) bool {
		if key.NodeID == "" || len(configured) > 0 {
			return key.NodeID != ""
		}
		return priority.Assess(key, report.FromBoth, nil).Level < priority.Default-1
	}
}

// Find returns the baselines of h. graph holds the jobs that Wants accepts.
func Find(h *history.History, graph lineage.Graph, configured []config.Baseline, from report.PriorityFrom) *Set {
	s := &Set{history: h}
	nodes := s.addNodes(graph, Wants(configured), from)
	byName := map[string][]*Node{}
	for _, n := range nodes {
		if len(configured) > 0 {
			for _, name := range []string{strings.ToLower(n.NodeID), strings.ToLower(n.Latest.NodeName)} {
				byName[name] = append(byName[name], n)
			}
		}
	}
	for i := range configured {
		s.addConfigured(&configured[i], byName)
	}
	s.infer(nodes)
	return s
}

// addNodes fills s.nodes, and returns them in a fixed order.
func (s *Set) addNodes(graph lineage.Graph, wants func(*history.GroupKey) bool, from report.PriorityFrom) []*Node {
	s.nodes = map[report.Workload]*Node{}
	for w, n := range graph.Nodes() {
		s.nodes[w] = &Node{Node: n, Latest: n.Jobs[len(n.Jobs)-1].GroupKey}
	}
	audited := parallel.Map(s.history.Workloads, func(w *history.Workload) *history.GroupKey {
		if latest := latestScheduled(w); latest != nil && (wants(latest) || s.nodes[w.Workload] != nil) {
			return latest
		}
		return nil
	})
	for i, w := range s.history.Workloads {
		if audited[i] == nil {
			continue
		}
		n := s.nodes[w.Workload]
		if n == nil {
			n = &Node{Node: &lineage.Node{Workload: w.Workload}}
			s.nodes[w.Workload] = n
		}
		n.Latest, n.Audited = audited[i], w
	}
	for _, n := range s.nodes {
		a := priority.Assess(n.Latest, from, nil)
		n.Priority, n.Lifted = a.Level, a.Origin == priority.FromBaseline
		if !a.Valid() {
			n.Priority = priority.Default
		}
		for _, parent := range n.Parents {
			n.parents = append(n.parents, s.nodes[parent.Workload])
		}
	}
	return slices.SortedFunc(maps.Values(s.nodes), func(a, b *Node) int {
		return cmp.Or(strings.Compare(a.NodeID, b.NodeID), strings.Compare(a.Project, b.Project))
	})
}

// latestScheduled returns the key of w's latest scheduled job that has a priority, as DDL has not. It may be nil.
func latestScheduled(w *history.Workload) *history.GroupKey {
	var latest *history.Group
	hasPriority := func(g *history.Group) bool { return g.Priorities[0].Setting+g.Priorities[0].Column != "" }
	for _, g := range w.Groups {
		switch {
		case !g.IsScheduled():
		case latest == nil, hasPriority(g) && !hasPriority(latest):
			latest = g
		case hasPriority(g) == hasPriority(latest) && history.CompareAge(g, latest) > 0:
			latest = g
		}
	}
	if latest == nil {
		return nil
	}
	return &latest.GroupKey
}

func (s *Set) addConfigured(c *config.Baseline, byName map[string][]*Node) {
	b := &Baseline{Name: c.Name, Config: c, By: (*int)(c.By)}
	var absent []string
	for _, name := range c.Nodes {
		found := byName[strings.ToLower(strings.TrimSpace(name))]
		if len(found) == 0 {
			absent = append(absent, name)
		}
		for _, n := range found {
			if !slices.Contains(b.Ends, n) {
				b.Ends = append(b.Ends, n)
			}
		}
	}
	if absent != nil {
		s.Warnings = append(s.Warnings, message.New("baseline.absent", "name", c.Name, "nodes", message.Few(absent)))
	}
	s.All = append(s.All, b)
	b.adopt(upstream(b.Ends))
	b.Priority = b.observedPriority()
}

// observedPriority returns the priority that a configured baseline gives its jobs now.
func (b *Baseline) observedPriority() int {
	// An end that has stopped, or that runs rarely, still shows the priority of its day.
	var latest value.Day
	for _, n := range b.Ends {
		latest = max(latest, n.lastDay())
	}
	ends := slices.DeleteFunc(slices.Clone(b.Ends), func(n *Node) bool { return n.lastDay() < latest-1 })

	// Another baseline may lift some of its nodes further, so the least urgent one shows its own priority.
	if level, ok := leastLift(ends); ok {
		return level
	}
	level := priority.Default
	for _, n := range ends {
		own := n.Priority
		if own < priority.Default-1 { // an override, which is not the baseline's doing
			own = priority.WithoutOverride(n.Latest)
			if lift, ok := leastLift(n.parents); ok && own == priority.Default-1 {
				own = lift
			}
		}
		level = min(level, own)
	}
	return level
}

// leastLift returns the least urgent priority among the nodes that are lifted, if any is.
func leastLift(nodes []*Node) (level int, ok bool) {
	for _, n := range nodes {
		if n.Lifted {
			level, ok = max(level, n.Priority), true
		}
	}
	return level, ok
}

// upstream returns the nodes and all that they wait for.
func upstream(ends []*Node) []*Node {
	all, seen := slices.Clone(ends), map[*Node]bool{}
	for _, n := range ends {
		seen[n] = true
	}
	for i := 0; i < len(all); i++ {
		for _, parent := range all[i].parents {
			if !seen[parent] {
				all, seen[parent] = append(all, parent), true
			}
		}
	}
	return all
}

func (b *Baseline) adopt(nodes []*Node) {
	for _, n := range nodes {
		if !slices.Contains(n.baselines, b) {
			b.Members, n.baselines = append(b.Members, n), append(n.baselines, b)
		}
	}
}

// Of returns the baseline that explains a priority of the workload, or nil if it belongs to none.
func (s *Set) Of(w report.Workload, level string) *Baseline {
	if s == nil || s.nodes[w] == nil || len(s.nodes[w].baselines) == 0 {
		return nil
	}
	all := s.nodes[w].baselines
	for _, fits := range []func(*Baseline) bool{
		func(b *Baseline) bool { return strconv.Itoa(b.Priority) == level && b.Config.Approves(level) },
		func(b *Baseline) bool { return b.Config.Approves(level) },
		func(b *Baseline) bool { return strconv.Itoa(b.Priority) == level },
	} {
		if i := slices.IndexFunc(all, fits); i >= 0 {
			return all[i]
		}
	}
	return slices.MinFunc(all, func(a, b *Baseline) int { return a.Priority - b.Priority })
}

// Knows reports whether the workload is a node whose baselines, if it has any, were found.
func (s *Set) Knows(w report.Workload) bool { return s != nil && s.nodes[w] != nil }

// Ending returns the first baseline of which the workload is an end node. There must be one.
func (s *Set) Ending(w report.Workload) *Baseline {
	n := s.nodes[w]
	return n.baselines[slices.IndexFunc(n.baselines, func(b *Baseline) bool { return slices.Contains(b.Ends, n) })]
}
