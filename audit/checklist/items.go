package checklist

import (
	"cmp"
	"fmt"
	"slices"

	"jobaudit/audit/finding"
	"jobaudit/ingest/table"
)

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
	if p.passedOver > 0 {
		list = append(list, "The source that --priority-from leaves out can be ignored. It gives "+finding.Count(p.passedOver, "job")+" a more urgent priority.")
	}
	if p.jobs > 0 && !p.has.Has(table.SQL) {
		list = append(list, "No SQL text sets a priority. The export has no operation_text.")
	}
	return list
}
