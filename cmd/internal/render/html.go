package render

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"
	"strings"

	"jobaudit/audit"
	"jobaudit/audit/finding"
	"jobaudit/audit/owner"
	"jobaudit/audit/priority"
)

var (
	//go:embed page/report.html
	pageHTML string
	//go:embed page/report.css
	pageCSS string
	//go:embed page/report.js
	pageJS string
)

const (
	// shownFindings are laid out at once. The rest stay folded away, which a browser
	// parses but does not lay out, so that a page of 20,000 opens quickly even without scripts.
	shownFindings = 100

	shownRows = 15 // of the other tables
	chartDays = 62
)

// A page is what the template draws.
type page struct {
	*audit.Report
	Version, Policy string
	Style           template.CSS
	Script          template.JS

	Conclusions, Warnings, Notes, Confirm []string
	CoverageLine                          string

	Changed        []*finding.Finding
	MoreChanged    int
	Days           []dayBar
	Tallest        int
	Legend         []string
	Charts, Tables []grid // above and below the findings
	Shown, Rest    []*finding.Finding
	Menus          []menu
	ShowFindings   bool
}

// A dayBar is one column of the chart of priorities by day.
type dayBar struct {
	Label, Title string
	Height       float64 // from 0 to 1
	Segments     []priority.DayShare
}

// writeHTML writes one file that loads nothing; its policy forbids that, and any script but its own.
func writeHTML(w io.Writer, r *audit.Report, opts Options) error {
	script := strings.ReplaceAll(pageJS, "\r\n", "\n") // as the browser will hash it
	hash := sha256.Sum256([]byte(script))
	p := &page{
		Report: r, Version: opts.Version, Style: template.CSS(pageCSS), Script: template.JS(script),
		Policy:      "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-" + base64.StdEncoding.EncodeToString(hash[:]) + "'",
		Conclusions: conclusions(r), Warnings: Warnings(r), Notes: notes(r), Confirm: confirmations(r.Checklist),
		CoverageLine: coverageLine(r.Coverage), Tables: grids(r, shownRows), ShowFindings: len(r.Findings) > 0,
	}
	switch {
	case r.Jobs != nil:
		p.Tables = []grid{wideJobsGrid(r.Jobs)}
	case r.Plan != nil:
		p.Tables, p.Notes = []grid{planGrid(r.Plan)}, []string{planNote}
	case r.Command == "owners":
		p.Charts, p.Tables = grids(r, 0), nil
	case r.Owners != nil:
		p.Charts = []grid{topOwners(r.Owners)}
	}
	p.addChanges()
	p.addDays()
	p.addFindings()

	tmpl, err := template.New("page").Funcs(template.FuncMap{
		"visible": func(v any) string { return Visible(fmt.Sprint(v)) }, "prose": proseHTML, "findingRow": findingRow,
		"percent": func(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) },
		"heat":    func(cuHours, peak float64) int { return heat(cuHours, peak, 6) },
		"cuHours": func(n *float64) string { return figure(n, decimal) }, "decimal": decimal, "integer": integer[int],
		"names":   func(names []string) string { return finding.List(names, shortName) },
		"level":   func(p finding.Text) string { return string(cmp.Or(p, "none")) },
		"setting": setting, "status": status, "shortName": shortName[finding.Text],
		"peakHour": peakHour, "quotaTitle": quotaTitle, "rivalSentence": rivalSentence, "failedChecks": failedChecks,
	}).Parse(pageHTML)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	if err := tmpl.Execute(out, p); err != nil {
		return err
	}
	return out.Flush()
}

func (p *page) addChanges() {
	if p.Changes != nil && !p.Changes.FirstRun {
		changed := append(where(p.Findings, (*finding.Finding).IsNew), where(p.Findings, (*finding.Finding).JustFixed)...)
		p.Changed, p.MoreChanged = limit(changed, shownRows)
	}
}

// topOwners is the chart of the costliest owners, with few enough columns for a phone.
func topOwners(rows []owner.Row) grid {
	type T = owner.Row
	return withBars(newGrid("Top owners", rows, shownRows,
		column[T]{"Owner", func(r T) string { return rowName(r, owner.ByOwner) }},
		column[T]{"#Findings", func(r T) string { return integer(r.OpenFindings) }},
		column[T]{"#Jobs", func(r T) string { return integer(r.Jobs) }},
		column[T]{"#CU-hours", func(r T) string { return figure(r.CUHours, decimal) }},
	), rows, func(r T) float64 { return finding.OrZero(r.CUHours) })
}

// addDays charts the last days of the export. A day without jobs leaves a gap.
func (p *page) addDays() {
	if len(p.Daily) == 0 {
		return
	}
	last := p.Daily[len(p.Daily)-1].Day
	first := max(p.Daily[0].Day, last-chartDays+1)
	p.Days = make([]dayBar, last-first+1)
	levels, tallest := map[string]bool{}, 0.0
	for _, share := range p.Daily {
		if share.Day >= first {
			bar := &p.Days[share.Day-first]
			bar.Segments, bar.Height = append(bar.Segments, share), bar.Height+float64(share.Jobs)
			levels[string(cmp.Or(share.Priority, "none"))], tallest = true, max(tallest, bar.Height)
		}
	}
	for i, day := 0, first; day <= last; i, day = i+1, day+1 {
		bar := &p.Days[i]
		bar.Title = day.String() + ": " + finding.Count(int64(bar.Height), "job")
		bar.Label = when(i%((len(p.Days)+6)/7) == 0, day.Format("01-02"))
		bar.Height /= tallest
	}
	p.Legend, p.Tallest = slices.Sorted(maps.Keys(levels)), int(tallest)
}

func escapeHTML(text string) string { return template.HTMLEscapeString(Visible(text)) }

// proseHTML escapes a sentence, and shows what it has in backticks as code.
func proseHTML(text any) template.HTML {
	parts := strings.Split(escapeHTML(fmt.Sprint(text)), "`")
	for i := 1; i < len(parts)-1; i += 2 {
		parts[i] = "<code>" + parts[i] + "</code>"
	}
	return template.HTML(strings.Join(parts, ""))
}
