package status

import (
	"cmp"
	"slices"
	"strings"

	"jobaudit/audit/config"
	"jobaudit/audit/priority"
	"jobaudit/audit/report"
	"jobaudit/audit/rules"
	"jobaudit/ingest/secret"
	"jobaudit/ingest/value"
)

// WaiverFor returns a waiver for f alone, without a reason. It matches by the fields that a person can read and
// edit. Where those would match more or less than f, it has the id, and no key or value that an edit could contradict.
func WaiverFor(f *report.Finding, today value.Day) *config.Waiver {
	w := &config.Waiver{
		Rule: f.Rule, Project: string(f.Project), Node: string(f.NodeID), Key: string(f.Key), Value: string(f.Value),
		Fingerprint: f.Fingerprint, InCode: f.Evidence == nil || f.Evidence.Sources == report.Code,
	}
	if f.NodeID == "" {
		w.Node, w.Owner, w.Client = config.NoNode, string(f.OwnerID), string(f.Client)
	}
	names := []string{string(f.NodeName), report.ShortName(f.Owner)}
	isPattern := strings.ContainsAny(w.Project+w.Node+w.Owner+w.Client+w.Key+w.Value, "*?") // as a masked name is
	if isPattern || f.Project == "" || f.NodeID == "" && (w.Owner == "" || w.Client == "" || f.NodeName != "") {
		names = append(names, strings.TrimSuffix(w.Key+"="+w.Value, "="))
		*w = config.Waiver{Rule: f.Rule, ID: f.ID, Fingerprint: w.Fingerprint, InCode: w.InCode}
		if node := string(cmp.Or(f.NodeID, f.NodeName)); !strings.ContainsAny(string(f.Project)+node, "*?") {
			w.Project, w.Node = string(f.Project), node
		}
	}
	w.Comment = strings.Join(slices.DeleteFunc(names, func(name string) bool { return name == "" }), ", ")
	// A new secret under the old key has the same id, and must not pass for the one that was replaced.
	if rules.NeedsWaiver(f) && f.LastSeen != 0 {
		w.Through = max(today, f.LastSeen)
	}
	return w
}

// WaiversForCause returns a waiver for the cause as a whole, without a reason. If its findings were chosen
// by rule or by project, it returns one for each of those that they have.
func WaiversForCause(c *report.Cause, byRule, byProject bool, today value.Day) (waivers []*config.Waiver) {
	if !c.IsShared() {
		return []*config.Waiver{WaiverFor(c.First(), today)}
	}
	names := []string{string(c.First().Baseline)}
	for _, f := range c.Flags {
		names = append(names, string(f.Key)+"="+string(f.Value))
	}
	made := map[config.Waiver]bool{}
	for _, f := range c.Findings {
		w := config.Waiver{Cause: c.ID, Comment: strings.Join(names, " ")}
		if byRule {
			w.Rule = f.Rule
		}
		if byProject {
			w.Project = string(f.Project)
		}
		if !made[w] {
			waivers, made[w] = append(waivers, &w), true
		}
	}
	return waivers
}

// Waive waives the pending findings that match a waiver. It returns the waivers that have expired, and those
// that match nothing though couldMatch says that they might have. aliases returns the names of an owner's id.
func Waive(
	findings []*report.Finding, waivers []*config.Waiver, today value.Day,
	aliases func(id string) []string, couldMatch func(*config.Waiver) bool,
) []report.WaiverNotice {
	if len(waivers) == 0 {
		return nil
	}
	isExpired := func(w *config.Waiver) bool { return w.Expired(today) }
	index := newWaiverIndex(slices.DeleteFunc(slices.Clone(waivers), isExpired))
	used := map[*config.Waiver]bool{}
	for _, f := range findings {
		var first *config.Waiver // in the file, whose reason is shown
		for w := range index.matching(f, aliases(string(f.OwnerID))) {
			used[w] = true
			if first == nil || w.Line < first.Line {
				first = w
			}
		}
		if first != nil && f.Status.Pending() {
			f.Status, f.Waiver = report.Waived, report.Text(first.Reason)
		}
	}

	var notices []report.WaiverNotice
	for _, w := range waivers {
		problem := report.Unused
		if w.Expired(today) {
			problem = report.Expired
		} else if used[w] || !couldMatch(w) {
			continue
		}
		notices = append(notices, report.WaiverNotice{
			Line:    w.Line,
			ID:      w.Hash(),
			Rule:    cmp.Or(w.Rule, secret.Mask(w.Cause)),
			Reason:  report.Text(secret.Mask(w.Reason)),
			Problem: problem,
			Expires: w.Expires,
		})
	}
	return notices
}

// Approve waives each pending finding whose priority the configuration approves for its baseline.
func Approve(findings []*report.Finding, baselines []config.Baseline) {
	byName := map[report.Text]*config.Baseline{}
	for i, b := range baselines {
		byName[report.Text(b.Name)] = &baselines[i]
	}
	for _, f := range findings {
		b := byName[f.Baseline]
		if f.Rule == priority.Baseline.ID && f.Status.Pending() && b.Approves(string(f.Value)) {
			f.Status, f.Waiver = report.Waived, report.Text(b.Reason)
		}
	}
}
