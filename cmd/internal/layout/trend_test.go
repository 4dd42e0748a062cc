package layout_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"jobaudit/audit/report"
	"jobaudit/cmd/internal/layout"
	"jobaudit/cmd/internal/words"
	"jobaudit/ingest/value"
)

func TestABrowserGetsTheLatestPeriodsThatFit(t *testing.T) {
	for _, c := range []struct {
		nodes, rows int
		says        string
	}{
		{nodes: 10, rows: 40},
		{nodes: 8000, rows: 16_000, says: "2 earlier periods are left out of this table. CSV and JSON have all."},
		{nodes: 20_001, rows: 20_001, says: "3 earlier periods are left out of this table. CSV and JSON have all."},
	} {
		const last value.Day = 20760
		r := &report.Report{Command: "trend", Movement: &report.Movement{Period: report.Daily, By: report.ByNode}}
		for day := last - 3; day <= last; day++ {
			for n := range c.nodes {
				r.Trend = append(r.Trend, report.TrendRow{Period: day, Key: report.Text(fmt.Sprint(n)), Jobs: 1})
			}
		}
		table := tableOf(t, layout.Of(r, layout.Options{Words: words.English, Medium: layout.Browser}))
		assert.Equal(t, c.says, table.More.Text)
		if assert.Len(t, table.Rows, c.rows) {
			assert.Equal(t, "2026-11-03", table.Rows[c.rows-1].Cells[0].Text)
		}
	}
}
