package archive

import (
	"cmp"
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"jobaudit/ingest"
	"jobaudit/ingest/secret"
	"jobaudit/ingest/table"
	"jobaudit/ingest/value"
)

// A Row is a copy of a job. All its text is written as it is, so it must be safe to print.
type Row struct {
	InstID, TaskName string
	*Attrs
	SQL string
	ingest.Figures
	Lineage ingest.Lineage
	Faults  Faults
}

// Attrs are what many rows share.
type Attrs struct {
	Has table.Columns // the columns that the export had

	Project, TaskType, Quota             string
	AccountID, AccountName               string
	NodeID, NodeName, NodeOwner, RunType string
	Priorities
}

// Priorities are the cells that together say how a job came by its priority, so they are never mixed between copies.
type Priorities struct {
	Settings               string // a JSON object, Unreadable or nothing
	Priority, NodePriority string
}

// Unreadable stands for settings that were no JSON object.
const Unreadable = secret.Masked

// Faults say that the export of a row had lost other rows. They last until the job is seen
// in an export without them, so a whole export of a day clears that day, and nothing less does.
type Faults struct {
	CutAt   int64 // see ingest.File
	Skipped int64 // damaged rows
}

func compareFaults(a, b Faults) int {
	return cmp.Or(cmp.Compare(a.CutAt, b.CutAt), cmp.Compare(a.Skipped, b.Skipped))
}

func (a *Attrs) names() [9]*string {
	return [...]*string{
		&a.Project, &a.TaskType, &a.Quota, &a.AccountID, &a.AccountName,
		&a.NodeID, &a.NodeName, &a.NodeOwner, &a.RunType,
	}
}

func (r *Row) equal(other *Row) bool {
	if r == other {
		return true
	}
	a, b := *r, *other
	a.Attrs, b.Attrs = nil, nil
	return a == b && *r.Attrs == *other.Attrs
}

// byNode keeps the jobs of a node together and in order, which makes a day quicker to decode and to count.
func byNode(rows []*Row) []*Row {
	nodes := map[string][]*Row{}
	for _, r := range rows {
		nodes[r.NodeID] = append(nodes[r.NodeID], r)
	}
	rows = rows[:0]
	for _, id := range slices.Sorted(maps.Keys(nodes)) {
		rows = append(rows, nodes[id]...)
	}
	return rows
}

// sortRows puts rows in the order of compareRows. It compares the time that starts an instance id as two numbers,
// which spares most comparisons a visit to the rows, and `archive` a tenth of its time.
func sortRows(rows []*Row) {
	type keyed struct {
		high, low uint64
		row       *Row
	}
	keys := make([]keyed, len(rows))
	for i, r := range rows {
		var start [16]byte
		copy(start[:], r.InstID)
		keys[i] = keyed{binary.BigEndian.Uint64(start[:8]), binary.BigEndian.Uint64(start[8:]), r}
	}
	slices.SortFunc(keys, func(a, b keyed) int {
		if order := cmp.Or(cmp.Compare(a.high, b.high), cmp.Compare(a.low, b.low)); order != 0 {
			return order
		}
		return compareRows(a.row, b.row)
	})
	for i, k := range keys {
		rows[i] = k.row
	}
}

// compareRows is the order in which rows are merged. It keeps those of an instance together.
func compareRows(a, b *Row) int {
	if order := strings.Compare(a.InstID, b.InstID); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.Project, b.Project), cmp.Compare(a.TaskName, b.TaskName), cmp.Compare(a.Day, b.Day),
		comparePriorities(a.Priorities, b.Priorities), cmp.Compare(a.SQL, b.SQL))
}

func comparePriorities(a, b Priorities) int {
	return cmp.Or(cmp.Compare(a.Settings, b.Settings), cmp.Compare(a.Priority, b.Priority),
		cmp.Compare(a.NodePriority, b.NodePriority))
}

// longestRun is how many days after its submission a job is looked for. MaxCompute ends a SQL job within 72 hours.
const longestRun = 3

// reach returns the days on which the copies that r is merged with may lie. The bound keeps an addition from
// opening the whole archive. A copy beyond it stays a row of its own, which a scan merges like any other.
func (r *Row) reach() (first, last value.Day) {
	first = value.Submitted(r.InstID).Day()
	if r.Day < first || r.Day > first+longestRun {
		return r.Day, r.Day
	}
	return first, first + longestRun
}
