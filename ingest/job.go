package ingest

import "jobaudit/ingest/table"

// A Job is one row of the history, given once however often it was exported.
//
// A Job and its strings belong to the scan and are overwritten after the call that receives
// them: clone what must last. A field is zero where its value is null or its column was not read.
type Job struct {
	Has table.Columns // the columns that its file has

	Project  string
	InstID   string
	TaskName string
	TaskType string
	Failed   bool
	Quota    string

	Day        Day
	Start, End Time

	AccountID, AccountName string // of the submitting account
	Node                   Node

	Priority   string // the priority column; Settings holds the other source
	CPU        CPU
	InputBytes int64

	SQL         string
	RawSettings string // may hold secrets
	Settings    *Settings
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

// CPU is processor time in thousandths of cost_cpu's unit. It is whole,
// so that a sum does not depend on the order of its terms.
type CPU int64

const cpuPerCost = 1000

// CUHours returns the time in hours of one core. A cost_cpu of 100 is one second.
func (c CPU) CUHours() float64 { return float64(c) / (cpuPerCost * 100 * 60 * 60) }
