package report

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"jobaudit/ingest/message"
	"jobaudit/ingest/value"
)

// A Baseline is a DataWorks baseline: its end nodes, and all that they wait for.
// Its times of day are minutes after midnight, UTC+8, and are negative on the evening before.
type Baseline struct {
	Name       Text     `json:"name"`
	Configured bool     `json:"configured"` // otherwise it was inferred
	Approved   bool     `json:"approved"`   // at the priority that it has now
	Priority   Text     `json:"priority"`   // of its jobs
	Nodes      int      `json:"nodes"`
	Ends       []Text   `json:"ends"` // node ids
	By         *int     `json:"by"`
	Late       int      `json:"late"` // nights
	Usual      *float64 `json:"usual_finish"`
	CUHours    *float64 `json:"cu_hours"`
	Cost       *float64 `json:"cost"` // of its nodes' scheduled jobs: an estimate

	ApprovedAt Text        `json:"approved_priority"`
	EndNodes   []NodeRef   `json:"end_nodes"`
	Strays     []NodeRef   `json:"stray_nodes,omitzero"` // look like ends, but are taken to be waited for
	Nights     []Night     `json:"nights"`
	Worst      *WorstNight `json:"worst_night,omitzero"`
	Before     *Stretch    `json:"before,omitzero"` // the day of Report.Split
	After      *Stretch    `json:"after,omitzero"`
}

// Owners returns the short names of the end nodes' owners, first the one who has most of them.
func (b *Baseline) Owners() []string {
	ends := map[string]int{}
	for _, end := range b.EndNodes {
		ends[ShortName(end.Owner)]++
	}
	delete(ends, "")
	mostEndsFirst := func(x, y string) int { return cmp.Or(ends[y]-ends[x], cmp.Compare(x, y)) }
	return slices.SortedFunc(maps.Keys(ends), mostEndsFirst)
}

// Clock says minutes after midnight as a time of day. It rounds up, so that a late finish never reads as in time.
func Clock(minutes float64) message.Message {
	const day = 24 * 60
	whole := math.Ceil(minutes)
	days := math.Floor(whole / day)
	within := int(whole - days*day)
	return message.New("baseline.clock", "time", fmt.Sprintf("%02d:%02d", within/60, within%60),
		"days", math.Abs(days), "later", days > 0)
}

// A NodeRef names a node and its owner.
type NodeRef struct {
	Project  Text `json:"project"`
	NodeID   Text `json:"node_id"`
	NodeName Text `json:"node_name"`
	OwnerID  Text `json:"owner_id"`
	Owner    Text `json:"owner"`
	Team     Text `json:"team"`
}

// Compare orders references by project, node and owner.
func (n NodeRef) Compare(other NodeRef) int {
	return cmp.Or(cmp.Compare(n.Project, other.Project), cmp.Compare(n.NodeID, other.NodeID),
		cmp.Compare(n.OwnerID, other.OwnerID))
}

// A Night says when a baseline's last end node finished.
type Night struct {
	Day      value.Day `json:"day"`
	Finished *float64  `json:"finished"` // nil if an end node failed for good, or a daily one was skipped
	Late     bool      `json:"late"`
	Missing  int       `json:"missing_ends"` // daily ones that did not run
}

// A WorstNight tells why a baseline finished when it did.
type WorstNight struct {
	Day     value.Day `json:"day"`
	Chain   []Link    `json:"chain"`   // each waited for the one before
	Holders []Holder  `json:"holders"` // of the chain's quotas meanwhile, the greatest first
}

// A Link is one node's run in a chain.
type Link struct {
	NodeRef
	Quota    Text    `json:"quota"`
	Priority Text    `json:"priority"`
	Start    float64 `json:"start"`
	End      float64 `json:"end"`
	Usual    float64 `json:"usual_minutes"` // that it takes on the median night
}

// A Holder is work that used a quota while a chain ran in it.
type Holder struct {
	NodeRef
	Quota    Text    `json:"quota"`
	Priority Text    `json:"priority"`
	Backfill bool    `json:"backfill"`
	CUHours  float64 `json:"cu_hours"` // in that time, were each job's use even
	Share    float64 `json:"share"`    // of all that the quota gave in that time
}

// A Stretch sums up some nights.
type Stretch struct {
	Nights int      `json:"nights"`
	Late   int      `json:"late"`
	Usual  *float64 `json:"usual_finish"` // the median
}

// A Split says who finishes later since a day.
type Split struct {
	Day      value.Day `json:"day"`      // the first of those after
	Compared int       `json:"compared"` // nodes outside the baselines that ran on both sides
	Later    int       `json:"later"`    // those of them that now finish a quarter of an hour later, or more
	Payers   []Payer   `json:"payers"`   // the worst off among those
}

// A Payer is a node and its median finish on each side of a Split.
type Payer struct {
	NodeRef
	Before float64 `json:"before"`
	After  float64 `json:"after"`
}
