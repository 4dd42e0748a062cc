// Package priority finds each job's priority and where it came from.
package priority

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"jobaudit/audit/finding"
	"jobaudit/audit/history"
	"jobaudit/ingest"
)

// Default is the priority of a job that asks for none, and the least urgent.
const Default = 9

// An Origin says where a priority came from.
type Origin string

// The origins.
const (
	FromOverride  Origin = "override"
	FromInvalid   Origin = "invalid"
	FromBaseline  Origin = "baseline"
	FromPAI       Origin = "pai-default"
	FromScheduler Origin = "scheduler-default"
	FromDefault   Origin = "default"
	Unset         Origin = "unset"
)

// origins is in the order of reporting.
var origins = []Origin{FromOverride, FromInvalid, FromBaseline, FromPAI, FromScheduler, FromDefault, Unset}

var rules = map[Origin]*finding.Rule{
	FromOverride: Override, FromInvalid: Invalid, FromBaseline: Baseline, FromPAI: PAIDefault, FromScheduler: SchedulerDefault,
}

// Explain says in a few words what the origin means.
func (o Origin) Explain() string {
	switch o {
	case FromDefault:
		return "priority 9, the default"
	case Unset:
		return "no priority shown, which usually means DDL"
	}
	return rules[o].Summary
}

// From says which of a job's two sources of a priority are believed.
type From string

// The choices of source. Neither source alone can be trusted: a client's priority argument adds
// no setting, and whether the column holds the requested or the effective value is unknown.
const (
	Both         From = "both"
	SettingsOnly From = "settings"
	ColumnOnly   From = "column"
)

// An Assessment is the priority of a group's jobs.
type Assessment struct {
	Value    string // empty if unset
	Level    int    // meaningful if Valid
	Origin   Origin
	Disagree bool // the two sources differ

	sources finding.Sources
}

// Valid reports whether the jobs have a priority from 0 to 9.
func (a Assessment) Valid() bool { return a.Origin != Unset && a.Origin != FromInvalid }

// A reading is one source's word on the priority.
type reading struct {
	value string
	rank  int // the lowest wins
}

const (
	rankInvalid = -1
	rankUnset   = Default + 1
)

func read(text string) reading {
	if len(text) == 1 && text[0]-'0' <= Default {
		return reading{text, int(text[0] - '0')}
	}
	trimmed := strings.TrimSpace(text)
	if trimmed == "" {
		return reading{"", rankUnset}
	}
	if level, err := strconv.Atoi(trimmed); err == nil && 0 <= level && level <= Default {
		return reading{strconv.Itoa(level), level}
	}
	return reading{text, rankInvalid}
}

// Assess returns the priority of g's jobs. inCode holds the priorities that the node's code sets.
func Assess(g *history.Traits, from From, inCode []string) Assessment {
	setting, column := read(g.PrioritySetting), read(g.PriorityColumn)
	a := Assessment{Disagree: setting.value != "" && column.value != "" && setting != column}
	switch from {
	case SettingsOnly:
		column = read("")
	case ColumnOnly:
		setting = read("")
	}
	winner := setting
	if column.rank < setting.rank {
		winner = column
	}
	if winner == setting {
		a.sources |= finding.PrioritySetting
	}
	if winner == column {
		a.sources |= finding.PriorityColumn
	}
	a.Value, a.Level, a.Origin = winner.value, winner.rank, originOf(g, winner.rank)

	// A SET of the very value proves that it came from no baseline and no default.
	if a.Origin == FromBaseline || a.Origin == FromScheduler || a.Origin == FromPAI {
		if slices.ContainsFunc(g.Flags, func(f history.Flag) bool { return f.Key == ingest.PriorityKey && read(f.Value) == winner }) {
			a.Origin, a.sources = FromOverride, finding.SQLText
		} else if slices.Contains(inCode, a.Value) {
			a.Origin, a.sources = FromOverride, finding.Code
		}
	}
	return a
}

func originOf(g *history.Traits, rank int) Origin {
	onNode := g.NodeID != ""
	switch {
	case rank == rankUnset:
		return Unset
	case rank == rankInvalid:
		return FromInvalid
	case rank == Default:
		return FromDefault
	case rank == 1 && g.IsPAI():
		return FromPAI
	case rank == 8 && onNode:
		return FromScheduler
	case onNode && fitsBaseline(g, rank):
		return FromBaseline
	}
	return FromOverride
}

// fitsBaseline reports whether a baseline can give a node this level, and nothing says that it did not.
func fitsBaseline(g *history.Traits, level int) bool {
	own, baseline := strconv.Itoa(level), strconv.Itoa(Default-level)
	return (level == 6 || level == 4 || level == 2 || level == 1) &&
		(g.BaselinePriority == "" || g.BaselinePriority == baseline) &&
		(g.NodePriority == "" || g.NodePriority == baseline || g.NodePriority == own) // its scale is unknown
}

// Claim returns the claim that a's origin makes about g, if it makes one.
func (a Assessment) Claim(g *history.Traits) (finding.Claim, bool) {
	rule := rules[a.Origin]
	if rule == nil {
		return finding.Claim{}, false
	}
	c := newClaim(rule, a.Value, a.sources)
	if rule == Override {
		c.Remedy = overrideRemedy(g)
	}
	return c, true
}

// SetClaim returns the claim that a SET of the priority to value makes, if it makes one.
func SetClaim(value string, sources finding.Sources) (finding.Claim, bool) {
	switch r := read(value); {
	case r.rank == rankInvalid:
		return newClaim(Invalid, r.value, sources), true
	case r.rank < Default:
		c := newClaim(Override, r.value, sources)
		c.Remedy = "Remove `set odps.instance.priority` from the code. If the work is urgent, put its node on a baseline."
		return c, true
	}
	return finding.Claim{}, false
}

func newClaim(rule *finding.Rule, value string, sources finding.Sources) finding.Claim {
	c := finding.Claim{Subject: finding.Subject{Rule: rule, Key: ingest.PriorityKey, Value: value}, Sources: sources}
	switch rule {
	case Override:
		c.Message = "Priority " + value + " was set by hand."
	case Invalid:
		c.Message = fmt.Sprintf("Priority %q is not a whole number from 0 to 9.", value)
	case Baseline:
		c.Message = "Priority " + value + " matches a DataWorks baseline of priority " + strconv.Itoa(Default-read(value).rank) + "."
	default:
		c.Message = "Priority " + value + " is the default for these jobs."
	}
	return c
}

func overrideRemedy(g *history.Traits) string {
	if g.NodeID != "" {
		return "Remove `set odps.instance.priority` from the node's code. If the node is urgent, put it on a baseline."
	}
	if g.Client == "odpscmd" {
		return "Remove `set odps.instance.priority` from the script, or `--instance-priority` from the odpscmd command."
	}
	return "Remove `odps.instance.priority` from the client's SETs or hints, or the priority argument from its call."
}
