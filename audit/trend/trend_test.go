package trend_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/audit/report"
	"jobaudit/audit/scan"
	"jobaudit/audit/trend"
	"jobaudit/ingest"
	"jobaudit/ingest/value"
)

// input prices a CU-hour, which is a cost_cpu of 360000, at $22 / 720.
func input(t *testing.T, rows string, period report.Period, by report.By) trend.Input {
	t.Helper()
	csv := "priority,task_catalog,ext_node_id,ds,status,cost_cpu\n" + rows
	in := scan.Input{Paths: []string{"-"}, Options: ingest.Options{Stdin: strings.NewReader(csv)}}
	r, err := scan.Read(t.Context(), &in, scan.Needs{})
	require.NoError(t, err)
	return trend.Input{Workloads: r.History.Workloads, Days: r.Days, Period: period, By: by, Names: r.Names}
}

// 259200000 is 720 CU-hours, or $22. November 1 is a Sunday.
const jobs = `9,p,7,20261031,Terminated,259200000
9,p,7,20261101,Failed,259200000
9,p,8,20261101,Terminated,518400000
9,p,7,20261102,Terminated,777600000
9,p,9,,Terminated,259200000
`

func TestPeriods(t *testing.T) {
	for period, want := range map[report.Period][]string{
		report.Daily:   {"2026-10-31 1d 1/0 $22", "2026-11-01 1d 2/1 $66", "2026-11-02 1d 1/0 $66"},
		report.Weekly:  {"2026-10-26 2d 3/1 $88", "2026-11-02 1d 1/0 $66"},
		report.Monthly: {"2026-10-01 1d 1/0 $22", "2026-11-01 2d 3/1 $132"},
	} {
		rows, _ := trend.Of(input(t, jobs, period, ""))
		var got []string
		for _, r := range rows {
			got = append(got, fmt.Sprintf("%s %dd %d/%d $%v", r.Period, r.Days, r.Jobs, *r.Failed, *r.Cost))
		}
		assert.Equal(t, want, got, period)
	}
}

func TestPartPeriodsCompareByTheirDailyMeans(t *testing.T) {
	_, m := trend.Of(input(t, jobs, report.Weekly, ""))
	assert.True(t, m.InMoney)
	assert.Equal(t, []float64{44, 66}, []float64{m.Before, m.Now})
	assert.Equal(t, []report.Mover{
		{Key: "7", Name: "7", Project: "p", Before: 22, Now: 66}, {Key: "8", Name: "8", Project: "p", Before: 22},
	}, m.Movers)
}

func TestOnlyFiveMoversEachWay(t *testing.T) {
	rows := ""
	for n := 1; n <= 7; n++ {
		rows += fmt.Sprintf("9,p,1%d,20261102,Terminated,%d\n9,p,2%[1]d,20261103,Terminated,%[2]d\n", n, n*360000)
	}
	_, m := trend.Of(input(t, rows, report.Daily, report.ByNode))
	var keys []report.Text
	for _, mover := range m.Movers {
		keys = append(keys, mover.Key)
	}
	assert.Equal(t, []report.Text{"27", "26", "25", "24", "23", "13", "14", "15", "16", "17"}, keys)
}

func TestOnePeriodIsStillInMoney(t *testing.T) {
	_, m := trend.Of(input(t, "9,p,7,20261102,Terminated,360000\n", report.Weekly, ""))
	assert.Equal(t, &report.Movement{Period: report.Weekly, InMoney: true, Movers: []report.Mover{}}, m)
}

func TestAPeriodWithoutAMeasureIsNotFree(t *testing.T) {
	rows, _ := trend.Of(input(t, "9,p,7,20261102,Terminated,\n9,p,7,20261103,Terminated,259200000\n", report.Daily, ""))
	require.Len(t, rows, 2)
	assert.Equal(t, []*float64{nil, new(22.0)}, []*float64{rows[0].Cost, rows[1].Cost})
}

func TestAFindingCountsOnceInEachPeriodThatShowedIt(t *testing.T) {
	const nov1 value.Day = 20758
	in := input(t, jobs, report.Weekly, "")
	in.Findings = []*report.Finding{
		{Project: "p", NodeID: "7", BadDays: []value.Day{nov1 - 1, nov1, nov1 + 1}},
		{Project: "p", NodeID: "8", BadDays: []value.Day{nov1}},
		{Project: "p", NodeID: "8", BadDays: []value.Day{nov1}, Status: report.Waived},
		{Project: "p", NodeID: "9", BadDays: []value.Day{0}},
	}
	rows, _ := trend.Of(in)
	require.Len(t, rows, 2)
	assert.Equal(t, []int{2, 1}, []int{rows[0].Findings, rows[1].Findings})
}

func TestWorkThatHasLostItsPriceComparesByCUHours(t *testing.T) {
	in := input(t, "9,p,7,20261102,Terminated,360000\n9,p,8,20261103,Terminated,360000\n"+
		"9,p,8,20261104,Terminated,720000\n", report.Daily, "")
	for _, w := range in.Workloads {
		if g := w.Latest; w.NodeID == "8" {
			g.Unpriced, g.Days[0].Cost, g.Days[1].Cost = g.Jobs, 0, 0
		}
	}
	_, m := trend.Of(in)
	assert.False(t, m.InMoney)
	assert.Equal(t, []float64{1, 2}, []float64{m.Before, m.Now})
}
