package forecast

import (
	"container/heap"
	"math"

	"jobaudit/audit/priority"
)

// step is how often, in seconds, the quota is handed out anew. A job starts and ends
// at any moment within a step, so the error does not add up along a chain.
const step = 20

// A scenario is a way to run the nights.
type scenario struct {
	fair    bool            // equals are served evenly, and not in order
	level   func(*task) int // of priority
	seconds []float64       // that each task takes when nothing holds it back
}

// A flow is a task that is running.
type flow struct {
	task   int32
	work   float64 // that is left, in core-seconds
	rate   float64 // the most CUs that it can use
	served float64 // the time up to which it has had its turn
	due    float64 // the work that it is given in this step
}

// A replay is one run of a scenario. Work flows through the quota like a fluid.
type replay struct {
	*model
	scenario
	ends     []float64 // of each task; until then, the time from which it may start
	waits    []int32   // how many parents of each have yet to end
	arrivals arrivals
	running  [priority.Default + 1][]flow // by level, in the order of arrival
	hungry   []*flow                      // scratch space of shareEvenly
}

// replay returns when each task ends in the scenario.
func (m *model) replay(s scenario) []float64 {
	r := &replay{model: m, scenario: s, ends: make([]float64, len(m.tasks)), waits: make([]int32, len(m.tasks))}
	for i := range m.tasks {
		r.ends[i], r.waits[i] = m.tasks[i].notBefore, m.tasks[i].parents
		if r.waits[i] == 0 {
			r.arrivals = append(r.arrivals, arrival{r.ends[i], int32(i)})
		}
	}
	heap.Init(&r.arrivals)
	for now, busy := 0.0, false; busy || len(r.arrivals) > 0; {
		if !busy {
			now = max(now, math.Floor(r.arrivals[0].at/step)*step)
		}
		now += step
		r.admit(now)
		busy = r.serve(now)
	}
	return r.ends
}

// admit starts the tasks that are ready before now.
func (r *replay) admit(now float64) {
	for len(r.arrivals) > 0 && r.arrivals[0].at < now {
		a := r.arrivals[0]
		heap.Pop(&r.arrivals)
		t, seconds := &r.tasks[a.task], r.seconds[a.task]
		if t.work == 0 {
			r.finish(a.task, a.at+seconds)
			continue
		}
		level := r.level(t)
		started := flow{task: a.task, work: t.work, rate: t.work / seconds, served: a.at}
		r.running[level] = append(r.running[level], started)
	}
}

// serve hands out the step that ends now, and reports whether any task is still running.
func (r *replay) serve(now float64) (busy bool) {
	free := r.size * step
	for level, flows := range r.running {
		if r.fair {
			free = r.shareEvenly(flows, free, now)
		} else {
			free = shareInOrder(flows, free, now)
		}
		// The flows that go on are written in place, since append made a forecast a fifth longer.
		left := 0
		for i := range flows {
			f := &flows[i]
			if f.due >= f.work {
				r.finish(f.task, f.served+f.work/f.rate)
				continue
			}
			flows[left] = flow{task: f.task, work: f.work - f.due, rate: f.rate, served: now}
			left++
		}
		r.running[level], busy = flows[:left], busy || left > 0
	}
	return busy
}

// demand returns the work that f could do by now.
func (f *flow) demand(now float64) float64 { return min(f.work, f.rate*(now-f.served)) }

func shareInOrder(flows []flow, free, now float64) (left float64) {
	for i := range flows {
		flows[i].due = min(flows[i].demand(now), free)
		free -= flows[i].due
	}
	return free
}

// shareEvenly gives each flow the same, but that none gets more than it can use.
func (r *replay) shareEvenly(flows []flow, free, now float64) (left float64) {
	r.hungry = r.hungry[:0]
	for i := range flows {
		r.hungry = append(r.hungry, &flows[i])
	}
	for hungry := r.hungry; len(hungry) > 0; {
		share, still := free/float64(len(hungry)), hungry[:0]
		for _, f := range hungry {
			f.due = min(f.demand(now), share)
			if f.due < share {
				free -= f.due
			} else {
				still = append(still, f)
			}
		}
		if len(still) == len(hungry) {
			return 0
		}
		hungry = still
	}
	return free
}

func (r *replay) finish(i int32, at float64) {
	r.ends[i] = at
	for _, child := range r.tasks[i].children {
		r.ends[child] = max(r.ends[child], at+r.tasks[child].lag)
		r.waits[child]--
		if r.waits[child] == 0 {
			r.arrivals = append(r.arrivals, arrival{r.ends[child], child})
			heap.Fix(&r.arrivals, len(r.arrivals)-1)
		}
	}
}

type arrival struct {
	at   float64
	task int32
}

// arrivals is a heap with the earliest on top. Its items are added and read in place, which spares boxing each.
type arrivals []arrival

func (h arrivals) Len() int      { return len(h) }
func (h arrivals) Swap(a, b int) { h[a], h[b] = h[b], h[a] }
func (h *arrivals) Push(x any)   { *h = append(*h, x.(arrival)) }
func (h *arrivals) Pop() any     { *h = (*h)[:len(*h)-1]; return nil }
func (h arrivals) Less(a, b int) bool {
	return h[a].at < h[b].at || h[a].at == h[b].at && h[a].task < h[b].task
}
