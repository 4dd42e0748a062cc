package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"jobaudit/ingest/message"
	"jobaudit/ingest/value"
)

// A Finding is one thing to fix: one rule, broken by one workload with one key and value.
type Finding struct {
	ID       string   `json:"id"`
	Rule     string   `json:"rule"`
	Severity Severity `json:"severity"`
	Status   Status   `json:"status"`
	New      *bool    `json:"new"` // nil without a previous report

	Project  Text `json:"project"`
	NodeID   Text `json:"node_id"`
	NodeName Text `json:"node_name"`
	OwnerID  Text `json:"owner_id"`
	Owner    Text `json:"owner"`
	Client   Text `json:"client"`
	Key      Text `json:"key"`
	Value    Text `json:"value"`

	Jobs       *int64    `json:"jobs"` // nil if it is about a script alone
	CUHours    *float64  `json:"cu_hours"`
	InputBytes *int64    `json:"input_bytes"`
	FirstSeen  value.Day `json:"first_seen"`
	LastSeen   value.Day `json:"last_seen"`
	Instances  []string  `json:"instances"`

	Location

	Message  string    `json:"message"`
	Remedy   string    `json:"remedy"`
	Waiver   Text      `json:"waiver"` // the reason for waiving it
	Previous Text      `json:"previous_status"`
	Evidence *Evidence `json:"evidence"` // nil from lint

	OpenSince   value.Day `json:"open_since"` // carried from report to report
	CameBack    bool      `json:"came_back"`  // it was fixed, and has been seen since
	FixedOn     value.Day `json:"fixed_on"`   // the day that showed it to be gone
	ChangedFrom Text      `json:"changed_from"`
	ChangedTo   Text      `json:"changed_to"`

	Cost    *float64 `json:"cost"`     // of its jobs: an estimate
	Team    Text     `json:"team"`     // the owner's
	FromIDE bool     `json:"from_ide"` // a person ran the jobs in DataStudio

	Baseline Text `json:"baseline"` // that lifts the node, or that the finding is about

	Cause      string   `json:"cause"`       // an id that it shares with the findings that the same decision would fix
	Minor      bool     `json:"minor"`       // little rides on it
	QuotaShare *float64 `json:"quota_share"` // of its whole workload, from 0 to 1

	// Fingerprint tells a secret in node code from another in the same place.
	Fingerprint string `json:"fingerprint,omitempty"`

	FormerID string      `json:"-"` // that the first release gave a finding of lint, and its waivers name
	BadDays  []value.Day `json:"-"` // only while a trend is being made

	MessageCode message.Message `json:"message_code" mask:"done"`
	RemedyCode  message.Message `json:"remedy_code" mask:"done"`
}

// A Location is a place in node code.
type Location struct {
	File   Text `json:"file"`
	Line   *int `json:"line"`
	Column *int `json:"column"`           // in characters
	Code   Text `json:"code" mask:"done"` // the line, without what is not safe to print

	AlsoLines []int `json:"also_lines,omitzero"` // of the same SET
	Container Text  `json:"container,omitzero"`  // the zip or the JSON file on disk that holds File
}

// Repeats tells of the other lines that have the same SET. It is zero if there are none.
func (l *Location) Repeats() message.Message {
	if len(l.AlsoLines) == 0 {
		return message.Message{}
	}
	return message.New("code.repeats", "lines", message.FirstOf(12, l.AlsoLines, strconv.Itoa))
}

// Evidence says what it takes to call a finding fixed. Package status has the rules.
type Evidence struct {
	Sources   Sources `json:"sources"`   // a job is relevant if it has one of these
	Scheduled bool    `json:"scheduled"` // and, if this is set, is a scheduled run
	Jobs      int64   `json:"jobs"`      // relevant jobs that must succeed on a clean day

	Streak     int `json:"streak"`      // running days in a row that showed it, up to its last
	LongestGap int `json:"longest_gap"` // in days, between two that showed it
}

// A Workload is what a finding is about: a project's node or, for jobs that run on none,
// one owner's use of one client in a project.
type Workload struct {
	Project string
	NodeID  string
	OwnerID string // empty on a node, which may change hands
	Client  string // likewise
}

// NewWorkload returns the workload of a job.
func NewWorkload(project, nodeID, ownerID, client string) Workload {
	if nodeID != "" {
		return Workload{Project: project, NodeID: nodeID}
	}
	return Workload{Project: project, OwnerID: ownerID, Client: client}
}

// Workload returns the workload that f is about.
func (f *Finding) Workload() Workload {
	return NewWorkload(string(f.Project), string(f.NodeID), string(f.OwnerID), string(f.Client))
}

// Where names f's workload within its project.
func (f *Finding) Where() message.Message {
	switch {
	case f.NodeName != "":
		return message.Text(string(f.NodeName))
	case f.NodeID != "":
		return message.New("finding.on-node", "id", f.NodeID)
	case f.FromIDE:
		return message.New("finding.in-ide")
	case f.Client != "":
		return message.New("finding.from-client", "client", f.Client)
	}
	return message.New("finding.no-node")
}

// IsOpen reports whether f is open, new or not.
func (f *Finding) IsOpen() bool { return f.Status == Open }

// IsPending reports whether f is neither gone nor waived.
func (f *Finding) IsPending() bool { return f.Status.Pending() }

// IsNew reports whether f is open now and was not pending in the previous report.
func (f *Finding) IsNew() bool { return OrZero(f.New) }

// JustFixed reports whether f has been fixed since the previous report.
func (f *Finding) JustFixed() bool { return f.Status == Fixed && Status(f.Previous).Pending() }

// Compare orders findings by severity and then by cost, the most pressing first.
func Compare(a, b *Finding) int {
	return cmp.Or(cmp.Compare(b.Severity, a.Severity), compareStakes(a, b))
}

func compareStakes(a, b *Finding) int {
	return cmp.Or(
		cmp.Compare(OrZero(b.Cost), OrZero(a.Cost)),
		cmp.Compare(OrZero(b.CUHours), OrZero(a.CUHours)),
		cmp.Compare(OrZero(b.Jobs), OrZero(a.Jobs)),
		strings.Compare(a.ID, b.ID),
	)
}

// Status says whether a finding still needs someone.
type Status string

// The statuses. Only Open fails a run.
const (
	Open    Status = "open"
	NotSeen Status = "not-seen" // in the previous report, absent now, and without evidence of a fix
	Fixed   Status = "fixed"
	Changed Status = "changed" // gone, but only because its key has another value that is a finding too
	Waived  Status = "waived"
)

// Statuses lists the statuses, from most to least pressing.
var Statuses = []Status{Open, NotSeen, Fixed, Changed, Waived}

// Pending reports whether the finding is neither gone nor waived.
func (s Status) Pending() bool { return s == Open || s == NotSeen }

// Severity ranks findings. The zero value is no severity, and ranks below all.
type Severity uint8

// The severities, from least to most pressing.
const (
	Info Severity = iota + 1
	Low
	Medium
	High
)

// SeverityNames lists the severities as users write them.
var SeverityNames = []string{"info", "low", "medium", "high"}

func (s Severity) String() string {
	if s == 0 {
		return ""
	}
	return SeverityNames[s-1]
}

// MarshalText implements encoding.TextMarshaler.
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Severity) UnmarshalText(text []byte) error {
	i := slices.Index(SeverityNames, strings.ToLower(string(text)))
	if i < 0 {
		return message.Error("config.unknown-severity", "name", string(text), "names", SeverityNames)
	}
	*s = Severity(i + 1)
	return nil
}

// A WaiverNotice tells of a waiver that is not doing its job.
type WaiverNotice struct {
	Line    int       `json:"line"` // in the configuration
	ID      string    `json:"id"`   // a hash of what the waiver matches, which outlasts edits of other lines
	Rule    string    `json:"rule"` // or the cause, for a waiver without a rule
	Reason  Text      `json:"reason"`
	Problem string    `json:"problem"`
	Expires value.Day `json:"expires"`
	New     bool      `json:"new"` // the previous report did not tell of it
}

// The problems of a waiver.
const (
	Expired = "expired"
	Unused  = "unused"
)
