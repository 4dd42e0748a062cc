package ingest

import (
	"fmt"

	"jobaudit/ingest/rollup"
	"jobaudit/ingest/settings"
	"jobaudit/ingest/table"
	"jobaudit/ingest/value"
)

// A Consumer takes the jobs that one goroutine reads. What it is passed, strings
// included, is only lent for the call: it must clone what it keeps.
//
// Most of a job is the same as in many others. That part, its JobAttrs, is decoded
// and passed once, and the jobs then carry the GroupID that the consumer gave it.
// The consumers of one scan share their GroupIDs.
type Consumer interface {
	// GroupOf may be asked about equal attributes again, and about some that no job turns out to have.
	GroupOf(*JobAttrs) GroupID

	// Examine sees the SQL text of each row, copies included, and may give the row another group for it.
	// Whether it then reads the row's lineage must depend on that group alone.
	Examine([]Job)

	// Merge returns the group of a job whose copies are in these groups. Their order must not matter.
	// It also reports whether the difference between them is worth counting.
	Merge([]GroupID) (merged GroupID, differ bool)

	// Consume takes jobs, each of which is given once however often it was exported.
	Consume([]Job)

	// Restart forgets the jobs that were consumed, since all of them will be given again. GroupIDs stay valid.
	Restart()
}

// A GroupID is a consumer's name for a JobAttrs.
type GroupID int32

// A JobAttrs is what stays the same from run to run of a job.
// A field is zero where its value is null or its column is missing.
type JobAttrs struct {
	Has table.Columns // the columns that the job's export has

	Project, TaskType, Quota string
	AccountID, AccountName   string // of the submitting account
	Node                     Node
	Priority                 string // the priority column; Settings holds the other source
	Settings                 settings.Settings
	HasSQL                   bool
}

// The states of JobAttrs.Settings that a consumer tells apart.
const (
	Readable   = settings.Readable
	Unreadable = settings.Unreadable
)

// A Job is what differs from run to run.
type Job struct {
	Group GroupID
	File  int32 // the index in Summary.Files of the row's file. Only Examine can count on it
	Figures

	InstID, TaskName string
	SQL              string // may hold secrets. Only Examine can count on it

	Lineage Lineage // once ReadLineage has been called

	Rollup *rollup.Row // if the row stands for many jobs. InstID and End are then their greatest

	settings string
	doubled  bool // see table.Batch.DoubledQuotes

	// Its place in the batch:
	row   int32
	cells *jobDecoder
}

// ReadLineage fills j.Lineage under Options.Lineage, which most runs want of few jobs.
// It needs the job's batch, so a Consumer may call it only in Examine.
func (j *Job) ReadLineage() { j.Lineage = j.cells.lineage(int(j.row)) }

// Figures say when a job ran, what it used and how it ended.
type Figures struct {
	Day        value.Day
	Outcome    Outcome
	Start, End value.Time
	CPU        value.CPU
	InputBytes int64
	Complexity float64

	HasCPU, HasBytes, HasComplexity bool // the figure is not null

	Error ErrorCode
}

// An ErrorCode is the number in a failed job's result, such as ODPS-0130071. It is 0 if there is none.
type ErrorCode int32

func (e ErrorCode) String() string {
	if e == 0 {
		return ""
	}
	return fmt.Sprintf("ODPS-%07d", int32(e))
}

// Lineage says what a job read and wrote, in the view's spelling, as in [p.a,p.b].
type Lineage struct {
	Inputs, Outputs string
	RunID           string // is the same for the statements of one run of a node; from ext_task_id, else biz_id
}

// An Outcome says how a job ended. Where copies of a job disagree, the greatest holds.
type Outcome uint8

// The outcomes.
const (
	Unfinished Outcome = iota // when it was exported
	Succeeded                 // or finished, in an export without a status
	Cancelled
	Failed
)

// Settings returns the text of the job's settings, secrets and all, under Options.ShowJobs.
func (j *Job) Settings() string { return settings.Undouble(j.settings, j.doubled) }

// Setting returns the value that the job's settings give key, in any letter case.
// It parses them anew, so it is for searches and not for audits.
func (j *Job) Setting(key string) (_ string, ok bool) { return settings.Lookup(j.Settings(), key) }

// Count returns how many jobs the row stands for.
func (j *Job) Count() int64 {
	if j.Rollup != nil {
		return j.Rollup.Jobs
	}
	return 1
}

// A Node is what a job says of the scheduler node that it ran for.
type Node struct {
	ID   string // empty if the job ran on no node
	Name string

	// Owner is the account id of the responsible person. Runs from the IDE have one but no ID.
	Owner string

	Priority string // ext_node_priority, whose scale is not documented
	RunType  string // the DAG type: 0 is scheduled, 3 a backfill
}
