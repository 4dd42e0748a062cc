package audit

import (
	"slices"

	"jobaudit/audit/finding"
	"jobaudit/audit/priority"
	"jobaudit/audit/script"
	"jobaudit/audit/session"
)

// Rules lists every rule.
var Rules = slices.Concat(priority.Rules, session.Rules, script.Rules)

// FindRule returns the rule with the given id, or nil.
func FindRule(id string) *finding.Rule {
	if i := slices.IndexFunc(Rules, func(r *finding.Rule) bool { return r.ID == id }); i >= 0 {
		return Rules[i]
	}
	return nil
}

func isRule(id string) bool { return FindRule(id) != nil }
