// Package checklist says for each project whether job priorities may be switched on.
package checklist

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"jobaudit/audit/finding"
	"jobaudit/audit/history"
	"jobaudit/audit/priority"
	"jobaudit/ingest/table"
)

// A Verdict is the answer for one project.
type Verdict string

// The verdicts.
const (
	Blocked      Verdict = "blocked"
	Insufficient Verdict = "insufficient"
	Review       Verdict = "review"
	Ready        Verdict = "ready"
)

// Verdicts is in the order of precedence: the first that applies is given.
var Verdicts = []Verdict{Blocked, Insufficient, Review, Ready}

// Command switches priorities on, and RunBy says who may run it.
const (
	Command = "setproject odps.instance.priority.enable=true;"
	RunBy   = "the project's owner or a Super_Administrator"
)

// A Project is the checklist of one project.
type Project struct {
	Project finding.Text `json:"project"`
	Verdict Verdict      `json:"verdict"`
	Items   []Item       `json:"items"`
	Confirm []string     `json:"confirm"` // what an export cannot tell
	Command finding.Text `json:"command"` // only when ready
	RunBy   finding.Text `json:"run_by"`
}

// An Item is one check.
type Item struct {
	ID       string       `json:"id"`
	Title    string       `json:"title"`
	Pass     bool         `json:"pass"`
	Evidence string       `json:"evidence"`
	Ask      []string     `json:"ask"` // the people who can make it pass
	NextStep finding.Text `json:"next_step"`

	verdict Verdict // if it fails
}

// Input is what the verdicts rest on.
type Input struct {
	History  *history.History
	Findings []*finding.Finding // all of them, waivers applied
	From     priority.From
	Absent   []string // projects that were asked about but have no job
	MinDays  int
	Gaps     []string // what the export as a whole is missing
}

// facts is the input of one project.
type facts struct {
	days                           history.Days
	has                            table.Columns
	jobs, shown, ahead, unreadable int64
	overrides, baselines           []*finding.Finding
}

// Check returns the checklist of each project, the furthest from ready first.
func Check(in Input) []Project {
	projects := map[string]*facts{}
	of := func(project string) *facts {
		if projects[project] == nil {
			projects[project] = new(facts)
		}
		return projects[project]
	}
	for _, name := range in.Absent {
		of(name)
	}
	for _, g := range in.History.Groups {
		of(g.Project).add(g, priority.Assess(&g.Traits, in.From, nil))
	}
	for _, f := range in.Findings {
		switch p := of(string(f.Project)); f.Rule {
		case priority.Override.ID, priority.Invalid.ID:
			p.overrides = append(p.overrides, f)
		case priority.Baseline.ID:
			p.baselines = append(p.baselines, f)
		}
	}

	var list []Project
	for _, name := range slices.Sorted(maps.Keys(projects)) {
		list = append(list, projects[name].check(name, in))
	}
	slices.SortStableFunc(list, func(a, b Project) int {
		return cmp.Compare(slices.Index(Verdicts, a.Verdict), slices.Index(Verdicts, b.Verdict))
	})
	return list
}

func (p *facts) add(g *history.Group, a priority.Assessment) {
	p.days.Merge(g.Days.Known())
	p.has |= g.Has
	p.jobs += g.Jobs
	if a.Origin != priority.Unset {
		p.shown += g.Jobs
	}
	if a.Valid() && a.Level < priority.Default {
		p.ahead += g.Jobs
	}
	if g.Unreadable {
		p.unreadable += g.Jobs
	}
}

// check follows the documented procedure: collect statistics, find the jobs
// that are not at 9, then review baselines and remove the rest.
func (p *facts) check(name string, in Input) Project {
	result := Project{Project: finding.Text(name), Verdict: Ready, Confirm: p.confirmations(), Items: []Item{
		p.enoughHistory(name, in.MinDays),
		p.wholeExport(in.Gaps),
		p.prioritiesShown(),
		settled(Item{ID: "baselines", Title: "Baselines are reviewed", verdict: Review}, p.baselines,
			"Check each baseline in DataWorks. Delete those that are not needed, and approve the rest with `jobaudit waive`."),
		settled(Item{ID: "overrides", Title: "No priority is set by hand", verdict: Blocked}, p.overrides,
			"Have the SET or the client's priority argument removed, then export again after the next full day."),
	}}
	for i, item := range result.Items {
		if item.Ask == nil {
			result.Items[i].Ask = []string{}
		}
		if item.Pass {
			result.Items[i].NextStep, result.Items[i].Ask = "", []string{}
		} else if slices.Index(Verdicts, item.verdict) < slices.Index(Verdicts, result.Verdict) {
			result.Verdict = item.verdict
		}
	}
	if result.Verdict == Ready {
		result.Command, result.RunBy = Command, RunBy
	}
	return result
}

var exporter = []string{"whoever makes the export"}

func (p *facts) enoughHistory(name string, minDays int) Item {
	item := Item{
		ID: "history", Title: "There is enough history", verdict: Insufficient, Ask: exporter,
		Pass:     len(p.days) >= minDays && p.jobs > 0 && name != "",
		Evidence: fmt.Sprintf("%s on %s; the minimum is %d", finding.Count(p.jobs, "job"), finding.Count(len(p.days), "day"), minDays),
		NextStep: "Export more days, so that weekly jobs are seen. For a project that runs seldom, lower --min-days.",
	}
	if p.jobs == 0 {
		item.Evidence, item.NextStep = "the export has no job of this project", "Check the project's name, and export its jobs."
	} else if name == "" {
		item.Evidence, item.NextStep = "the export does not say which project these jobs ran in", "Export task_catalog and task_schema too."
	}
	return item
}

func (p *facts) wholeExport(gaps []string) Item {
	if p.unreadable > 0 {
		gaps = append(slices.Clone(gaps), finding.Count(p.unreadable, "job")+" with unreadable settings")
	}
	return Item{
		ID: "complete", Title: "The export is whole", verdict: Insufficient, Ask: exporter,
		Pass:     len(gaps) == 0,
		Evidence: cmp.Or(finding.Names(gaps), "no missing day, cut file, rejected row or unreadable settings"),
		NextStep: "Export again with the script that `jobaudit sql export` prints.",
	}
}

func (p *facts) prioritiesShown() Item {
	return Item{
		ID: "priorities", Title: "Priorities can be seen", verdict: Insufficient, Ask: exporter,
		Pass:     p.shown > 0,
		Evidence: fmt.Sprintf("%s with a priority, %s ahead of 9", finding.Count(p.shown, "job"), finding.Count(p.ahead, "job")),
		NextStep: "Export the tenant view with both its settings and its priority column.",
	}
}

// settled completes an item that passes when none of the findings is open.
func settled(item Item, findings []*finding.Finding, nextStep finding.Text) Item {
	var open []*finding.Finding
	byStatus := map[finding.Status]int{}
	asked := map[finding.Text]bool{"": true}
	for _, f := range findings {
		if byStatus[f.Status]++; f.Status == finding.Open {
			if open = append(open, f); !asked[f.Owner] {
				item.Ask, asked[f.Owner] = append(item.Ask, string(f.Owner)), true
			}
		}
	}
	item.Pass, item.NextStep, item.Evidence = len(open) == 0, nextStep, "no open finding"
	if !item.Pass {
		item.Evidence = finding.Count(len(open), "open finding") + ": " + finding.List(open, func(f *finding.Finding) string {
			return fmt.Sprintf("%s at %s", f.Where(), f.Value)
		})
	}
	for _, status := range finding.Statuses[1:] {
		if n := byStatus[status]; n > 0 {
			item.Evidence += fmt.Sprintf("; %d %s", n, status)
		}
	}
	return item
}

func (p *facts) confirmations() []string {
	list := []string{
		"The project is billed by subscription: priorities are documented only for that.",
		"You are " + RunBy + ".",
		"Jobs that did not run in the exported days, such as monthly ones, set no priority. `jobaudit lint` checks node code.",
	}
	if p.jobs > 0 && !p.has.Has(table.Priority) {
		list = append(list, "No client passes a priority as an argument. Only the tenant view's priority column could show that.")
	}
	if p.jobs > 0 && !p.has.Has(table.SQL) {
		list = append(list, "No SQL text sets a priority. The export has no operation_text.")
	}
	return list
}
