package archive

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"jobaudit/ingest/value"
)

// Added says what an addition has changed.
type Added struct {
	Jobs int         // that the archive did not have
	Days []value.Day // whose files were written, in order
}

// Add adds rows, each of which has an instance id and a day, and sorts them. It waits for any other run to finish.
// Beside them it holds their copies from the archive and a day for each core, however large the archive is.
func (a *Archive) Add(ctx context.Context, rows []*Row) (*Added, error) {
	if err := a.Check(); err != nil {
		return nil, err
	}
	lock, err := a.lock(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { _ = lock.Close() }() // the end of the process releases it too
	if err := a.remember(rows); err != nil {
		return nil, err
	}
	if err := a.removeDrafts(); err != nil {
		return nil, err
	}

	sortRows(rows)
	known, err := a.copiesOf(ctx, rows)
	if err != nil {
		return nil, err
	}
	if len(known) > 0 {
		rows = slices.Concat(rows, known)
		sortRows(rows)
	}
	merged := settle(rows)
	before, after := byDay(known), byDay(merged)

	// Rows that leave a day stay in it until every day has its new ones.
	between := maps.Clone(after)
	for day, old := range before {
		leaving := slices.DeleteFunc(slices.Clone(old), func(r *Row) bool {
			return slices.ContainsFunc(instance(after[day], r.InstID), func(kept *Row) bool { return sameJob(kept, r) })
		})
		if len(leaving) > 0 {
			between[day] = slices.SortedFunc(slices.Values(slices.Concat(after[day], leaving)), compareRows)
		}
	}
	gained, err := a.rewrite(ctx, before, between)
	if err != nil {
		return nil, err
	}
	lost, err := a.rewrite(ctx, between, after)
	if err != nil {
		return nil, err
	}
	days := slices.Compact(slices.Sorted(slices.Values(append(gained, lost...))))
	return &Added{Jobs: max(countJobs(merged)-countJobs(known), 0), Days: days}, nil
}

// copiesOf returns the archive's rows of the instances in rows. Both are in order.
func (a *Archive) copiesOf(ctx context.Context, rows []*Row) (copies []*Row, err error) {
	days := map[value.Day]bool{}
	for i, r := range rows {
		if i == 0 || r.Day != rows[i-1].Day {
			for day := r.Day - longestRun; day <= r.Day+longestRun; day++ {
				days[day] = true
			}
		}
	}
	var mu sync.Mutex
	err = eachDay(slices.Collect(maps.Keys(days)), func(day value.Day) error {
		found, err := a.readDay(ctx, day, func(instID string) bool { return len(instance(rows, instID)) > 0 })
		mu.Lock()
		defer mu.Unlock()
		copies = append(copies, found...)
		return err
	})
	sortRows(copies)
	return copies, err
}

// rewrite puts the updated rows in the place of the old ones, on each day on which they differ, and returns those days.
func (a *Archive) rewrite(ctx context.Context, old, updated map[value.Day][]*Row) ([]value.Day, error) {
	days := slices.AppendSeq(slices.Collect(maps.Keys(old)), maps.Keys(updated))
	slices.Sort(days)
	days = slices.DeleteFunc(slices.Compact(days), func(day value.Day) bool {
		return slices.EqualFunc(old[day], updated[day], (*Row).equal)
	})
	return days, eachDay(days, func(day value.Day) error {
		rows, err := a.readDay(ctx, day, func(instID string) bool { return len(instance(old[day], instID)) == 0 })
		if err != nil {
			return err
		}
		rows = append(rows, updated[day]...)
		sortRows(rows)
		return a.writeDay(day, byNode(rows))
	})
}

func eachDay(days []value.Day, do func(value.Day) error) error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, day := range days {
		group.Go(func() error { return do(day) })
	}
	return group.Wait()
}

// instance returns the rows of one instance among rows that are in order.
func instance(rows []*Row, instID string) []*Row {
	start, _ := slices.BinarySearchFunc(rows, instID, func(r *Row, id string) int {
		return strings.Compare(r.InstID, id)
	})
	end := start
	for end < len(rows) && rows[end].InstID == instID {
		end++
	}
	return rows[start:end]
}

func byDay(rows []*Row) map[value.Day][]*Row {
	days := map[value.Day][]*Row{}
	for _, r := range rows {
		days[r.Day] = append(days[r.Day], r)
	}
	return days
}

// countJobs counts the jobs of rows that are in order.
func countJobs(rows []*Row) (n int) {
	var above [3]string
	for _, r := range rows {
		if key := [3]string{r.InstID, r.Project, r.TaskName}; key != above {
			n, above = n+1, key
		}
	}
	return n
}
