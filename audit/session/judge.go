// Package session judges the settings that jobs and node code give their sessions.
package session

import (
	"slices"
	"strings"

	"jobaudit/audit/finding"
	"jobaudit/audit/history"
	"jobaudit/audit/priority"
	"jobaudit/audit/report"
	"jobaudit/ingest/message"
	"jobaudit/ingest/secret"
	"jobaudit/ingest/value"
)

const fullScanKey = "odps.sql.allow.fullscan"

// sentByDBT holds the keys that dbt sets to true in every job.
var sentByDBT = []string{fullScanKey, "odps.sql.allow.cartesian"}

// Violations appends the violations that g's flags make.
func Violations(violations []finding.Violation, g *history.GroupKey) []finding.Violation {
	// Settings hold for the whole job. What the SETs of its text do to each other is in Flag.Outranked already.
	inSettings := func(key string) bool {
		return slices.ContainsFunc(g.Flags, func(f history.Flag) bool {
			return f.Key == key && f.Sources&report.Settings != 0
		})
	}
	for _, flag := range g.Flags {
		if p := Lookup(flag.Key); p != nil && !flag.Project && p.isOutranked(inSettings) {
			flag.Outranked = true
		}
		c, ok := Judge(flag.Flag, flag.Sources)
		if !ok {
			continue
		}
		byClient := g.Client == value.DBT && flag.Sources == report.Settings && slices.Contains(sentByDBT, flag.Key)
		if c.Rule == Cost && byClient {
			c.Rule, c.Message = ClientDefault, message.Join(c.Message, message.New("finding.sent-by-dbt"))
		}
		violations = append(violations, c)
	}
	return violations
}

// Judge returns the violation that one flag makes, if any.
func Judge(flag value.Flag, sources report.Sources) (finding.Violation, bool) {
	c := finding.Violation{Subject: finding.Subject{Key: flag.Key, Value: flag.Value}, Sources: sources}
	p := Lookup(flag.Key)
	switch {
	case flag.Secret:
		c.Rule, c.Message = Secret, message.New("finding.secret")
	case p == nil:
		if meant := Nearest(flag.Key); meant != nil {
			c.Rule, c.Message = Misspelled, message.New("finding.misspelled", "key", meant.Key)
		}
	case p.Key == value.PriorityKey:
		c, _ = priority.JudgeSet(flag.Value, sources)
	case p.Scope == ProjectOnly && !flag.Project:
		c.Rule, c.Message = Ineffective, message.New("finding.project-only")
	case flag.Value == "":
	case !p.valid(flag.Value):
		c.Rule, c.Message = Invalid, message.Join(p.takes(), p.defaultNote())
	case flag.Outranked:
		c.Rule, c.Message = Ineffective, message.New("finding.outranked", "keys", p.OutrankedBy)
	case p.risky(flag.Value):
		c.Rule, c.Message, c.ShowBytes = p.Rule, p.risk(), p.Key == fullScanKey
	}
	if strings.HasSuffix(flag.Value, secret.RunsOn) {
		c.Message = message.Join(c.Message, message.New("finding.runs-on"))
	}
	c.Project = flag.Project
	if flag.Project && c.Rule != nil && (p == nil || p.Scope != Switch) { // a switch says so itself
		c.Message = message.Join(c.Message, message.New("finding.whole-project"))
		if p != nil && c.Rule == p.Rule {
			c.Remedy = message.New("finding.undo-setproject")
		}
	}
	return c, c.Rule != nil
}

// NeedsWaiver reports whether a finding's harm outlives its jobs:
// a secret stays leaked, and a security switch stays set.
func NeedsWaiver(rule, key string) bool {
	return rule == Secret.ID || rule == Security.ID && isSwitch(key)
}

// isOutranked reports whether the keys that are set leave p without effect.
func (p *Property) isOutranked(isSet func(key string) bool) bool {
	for _, key := range p.OutrankedBy {
		if !isSet(key) {
			return false
		}
	}
	return len(p.OutrankedBy) > 0
}

// JudgedBy returns the rule that a valid value of p can break, or nil.
func (p *Property) JudgedBy() *finding.Rule {
	switch {
	case p.Key == value.PriorityKey:
		return priority.Override
	case p.Scope == ProjectOnly:
		return Ineffective
	}
	return p.Rule
}
