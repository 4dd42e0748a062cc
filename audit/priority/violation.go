package priority

import (
	"slices"
	"strconv"

	"jobaudit/audit/finding"
	"jobaudit/audit/history"
	"jobaudit/audit/report"
	"jobaudit/ingest/message"
	"jobaudit/ingest/value"
)

// Violations appends the violations that g's settings and priority column make. JudgeSet judges its SETs.
// The harmless origins, which most jobs have, make a violation only with harmless.
func Violations(
	violations []finding.Violation, g *history.GroupKey, from report.PriorityFrom, inCode []string, harmless bool,
) []finding.Violation {
	first := len(violations)
	for _, p := range g.Priorities {
		a := assessCopy(g, p, from, inCode)
		rule := ruleOf[a.Origin]
		if rule == nil || rule.Severity == report.Info && !harmless {
			continue
		}
		c := newViolation(rule, a.Value, a.sources)
		if rule == Override {
			c.Remedy = overrideRemedy(g)
		}
		// Copies that show the same are one job, which has the sources of them all.
		same := slices.IndexFunc(violations[first:], func(v finding.Violation) bool { return v.Subject == c.Subject })
		if same >= 0 {
			violations[first+same].Sources |= c.Sources
		} else {
			violations = append(violations, c)
		}
	}
	return violations
}

// JudgeSet returns the violation that a SET of the priority to level makes, if it makes one.
func JudgeSet(level string, sources report.Sources) (finding.Violation, bool) {
	switch r := read(level); {
	case r.rank == rankInvalid:
		return newViolation(Invalid, r.value, sources), true
	case r.rank < Default:
		c := newViolation(Override, r.value, sources)
		c.Remedy = message.New("finding.remove-set")
		return c, true
	}
	return finding.Violation{}, false
}

// newViolation needs a level from 0 to 9, unless the rule is Invalid.
func newViolation(rule *finding.Rule, level string, sources report.Sources) finding.Violation {
	v := finding.Violation{Subject: finding.Subject{Rule: rule, Key: value.PriorityKey, Value: level}, Sources: sources}
	if rule == Invalid {
		v.Message = message.New("finding.invalid-priority", "priority", level)
		return v
	}
	says := &messages[read(level).rank]
	switch rule {
	case Override:
		v.Message = says.override
	case Baseline:
		v.Message = says.baseline
	default:
		v.Message = says.byDefault
	}
	return v
}

// messages has those for each valid level, which thousands of findings share.
var messages = func() (all [Default + 1]struct{ override, baseline, byDefault message.Message }) {
	for rank := range all {
		level := strconv.Itoa(rank)
		all[rank].override = message.New("finding.override", "priority", level)
		all[rank].baseline = message.New("finding.baseline", "priority", level, "baseline", Default-rank)
		all[rank].byDefault = message.New("finding.default-priority", "priority", level)
	}
	return all
}()

func overrideRemedy(g *history.GroupKey) message.Message {
	switch {
	case g.NodeID != "":
		return message.New("finding.remove-from-node")
	case g.IsFromIDE():
		return message.New("finding.remove-set")
	case g.Client == "odpscmd":
		return message.New("finding.remove-from-odpscmd")
	}
	return message.New("finding.remove-from-client")
}
