package render

import (
	"bufio"
	"io"

	"jobaudit/audit"
)

// writeText puts the conclusion first, then what to do, and the figures last.
func writeText(w io.Writer, r *audit.Report, opts Options) error {
	t := &terminal{bufio.NewWriter(w), opts}
	for i, line := range conclusions(r) {
		if i == 0 {
			t.prose(bold, "", line)
		} else {
			t.prose(plain, "", line)
		}
	}
	if r.Coverage != nil {
		t.prose(dim, "", coverageLine(r.Coverage))
	}
	for _, warning := range Warnings(r) {
		t.prose(yellow, "Warning: ", warning)
	}

	switch r.Command {
	case "jobs":
		t.jobs(r.Jobs)
	case "lint":
		t.codeFindings(r.Findings)
		t.plan(r.Plan)
	case "checklist":
		t.checklist(r.Checklist)
		t.findings(r)
		t.quotas(r.Quotas)
	case "priorities", "sets":
		t.findings(r)
	case "report":
		t.findings(r)
		t.grid(verdictsGrid(r.Checklist, t.Top))
	}
	for _, g := range grids(r, t.Top) {
		t.grid(g)
	}

	for i, note := range notes(r) {
		if i == 0 {
			t.line()
		}
		t.prose(dim, "Note: ", note)
	}
	return t.Flush()
}

func (t *terminal) grid(g grid) {
	t.title(g.Title)
	t.table(g, nil)
}

func (t *terminal) jobs(jobs []audit.ListedJob) {
	if len(jobs) == 0 {
		return
	}
	t.line()
	t.table(jobsGrid(jobs), func(i int) {
		j := jobs[i]
		for _, detail := range []string{joinSome(" · ", j.Day.String(), string(j.TaskName), string(j.OwnerName)), string(j.Settings)} {
			if detail != "" {
				t.prose(dim, gap+gap, detail)
			}
		}
	})
}
