package render

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"jobaudit/audit/finding"
)

// A menu filters the findings by one of their attributes.
type menu struct {
	Name    string
	Options []string
}

func (p *page) addFindings() {
	findings := slices.Clone(p.Findings)
	slices.SortStableFunc(findings, func(a, b *finding.Finding) int {
		return cmp.Compare(slices.Index(finding.Statuses, a.Status), slices.Index(finding.Statuses, b.Status))
	})
	p.Shown, _ = limit(findings, shownFindings)
	p.Rest = findings[len(p.Shown):]
	for _, attribute := range findingAttributes {
		m := menu{Name: attribute.name}
		for _, same := range groupBy(findings, attribute.cell) {
			m.Options = append(m.Options, Visible(attribute.cell(same[0])))
		}
		if attribute.name == "owner" || attribute.name == "project" {
			slices.Sort(m.Options)
		}
		p.Menus = append(p.Menus, m)
	}
}

// findingAttributes are what findings can be filtered by.
var findingAttributes = []findingColumn{
	{"severity", func(f *finding.Finding) string { return f.Severity.String() }},
	{"status", status},
	{"project", func(f *finding.Finding) string { return orAbsent(f.Project) }},
	{"owner", func(f *finding.Finding) string { return shortName(f.Owner) }},
}

// findingRow is written by hand because the template engine would take most of
// a second over 20,000 rows. Every value passes through escapeHTML.
func findingRow(f *finding.Finding) template.HTML {
	var out strings.Builder
	write := func(format string, values ...string) {
		for i, literal := range strings.Split(format, "%") {
			if out.WriteString(literal); i < len(values) {
				out.WriteString(escapeHTML(values[i]))
			}
		}
	}
	write(`<tr data-severity="%" data-status="%" data-project="%" data-owner="%">`, f.Severity.String(), status(f), orAbsent(f.Project), shortName(f.Owner))
	write(`<td data-sort="%"><b class="tag %">%</b>`, fmt.Sprint(uint8(f.Severity)), f.Severity.String(), f.Severity.String())
	if status(f) != string(finding.Open) {
		write(` <b class="tag %">%</b>`, status(f), status(f))
	}
	write(`<td class="what"><details><summary><b>%</b> <small>%</small></summary><p>%<p class="fix">`, cmp.Or(setting(f), f.Message), f.Rule, f.Message)
	out.WriteString(string(proseHTML(f.Remedy)))
	if f.File != "" {
		write(`<p>%<br><code>%</code>`, position(f), string(f.Code))
	}
	if f.Waiver != "" {
		write(`<p>Waived: %`, string(f.Waiver))
	}
	write(`<p><small>%</small></details>`, joinSome(" · ", "id "+f.ID, when(f.NodeID != "", "node "+string(f.NodeID)), string(f.Client),
		when(f.InputBytes != nil, figure(f.InputBytes, size)+" read"), strings.Join(f.Instances, " ")))
	write(`<td>% <small>%</small><td>%`, cmp.Or(when(f.Jobs == nil, position(f)), f.Where()), string(f.Project), shortName(f.Owner))
	write(`<td class="n" data-unit="runs" data-sort="%">%`, fmt.Sprint(finding.OrZero(f.Jobs)), figure(f.Jobs, integer))
	write(`<td class="n" data-unit="CU-hours" data-sort="%">%`, fmt.Sprint(finding.OrZero(f.CUHours)), figure(f.CUHours, decimal))
	write(`<td class="days" data-sort="%">%</tr>`, fmt.Sprint(int(f.LastSeen)), dayRange(f.FirstSeen, f.LastSeen))
	return template.HTML(out.String())
}
