package scan_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/audit/history"
	"jobaudit/audit/report"
	"jobaudit/audit/scan"
	"jobaudit/ingest"
	"jobaudit/ingest/value"
)

const jobs = `task_catalog,inst_id,ds,owner_id,owner_name,priority,operation_text
p,a,20261102,1,RAM$main:ann,9,set odps.sql.allow.fullscan=true; select 1;
p,b,20261103,2,RAM$main:bob,9,select 1;
p,b,20261103,2,RAM$main:bob,9,select 1;
q,c,20261104,3,RAM$main:cat,9,select 1;
`

const nov3 value.Day = 20760 // days from 1970-01-01 to 2026-11-03

func read(t *testing.T, csv string, filters report.Filters) (*scan.Result, error) {
	in := scan.Input{Paths: []string{"-"}, Options: ingest.Options{Stdin: strings.NewReader(csv)}, Filters: filters}
	return scan.Read(t.Context(), &in, scan.Needs{Flags: true})
}

func TestFiltersNarrowTheHistoryButNotDaysOrNames(t *testing.T) {
	for name, c := range map[string]struct {
		filters report.Filters
		jobs    int64
	}{
		"none":                {report.Filters{}, 3},
		"since":               {report.Filters{Since: nov3}, 2},
		"until":               {report.Filters{Until: nov3}, 2},
		"one day":             {report.Filters{Since: nov3, Until: nov3}, 1},
		"project in capitals": {report.Filters{Projects: []string{"P"}}, 2},
	} {
		r, err := read(t, jobs, c.filters)
		require.NoError(t, err, name)
		assert.Equal(t, c.jobs, r.History.Total.Jobs, name)
		assert.EqualValues(t, 3, r.Days.JobsFrom(0), name)
		assert.Equal(t, "RAM$main:cat", r.Names.Name("3"), name)
	}
}

func TestNoJobsIsAnErrorThatNamesTheCause(t *testing.T) {
	_, err := read(t, jobs, report.Filters{Projects: []string{"other"}})
	assert.ErrorContains(t, err, "audit.all-filtered")

	header, _, _ := strings.Cut(jobs, "\n")
	_, err = read(t, header+"\n", report.Filters{})
	assert.ErrorContains(t, err, "read.no-rows")
}

func TestOwnedBy(t *testing.T) {
	r, err := read(t, jobs, report.Filters{})
	require.NoError(t, err)
	for query, want := range map[string]int{"": 3, "1": 1, "ANN": 1, "RAM$main:ann": 1} {
		owned, err := r.OwnedBy(query)
		require.NoError(t, err, query)
		assert.Len(t, owned, want, query)
	}
	_, err = r.OwnedBy("an")
	assert.ErrorContains(t, err, "audit.no-such-owner")
}

func TestSetsInSQLBecomeFlagsOfTheGroup(t *testing.T) {
	r, err := read(t, jobs, report.Filters{Until: nov3 - 1})
	require.NoError(t, err)
	require.Len(t, r.History.Groups, 1)
	want := history.Flag{Flag: value.Flag{Key: "odps.sql.allow.fullscan", Value: "true"}, Sources: report.SQLText}
	assert.Equal(t, []history.Flag{want}, r.History.Groups[0].Flags)
}

// Past the first batch, flags come from the cache: by text, and then by group.
func TestEachJobHasTheFlagsOfItsOwnText(t *testing.T) {
	const fullScan, memory, name = "odps.sql.allow.fullscan", "odps.stage.mapper.mem", "my.load_"
	csv, want := []byte("inst_id,ext_node_id,priority,operation_text\n"), map[string]int64{}
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 10_000 {
		node, day := strconv.Itoa(1+r.IntN(1+i/10)), strconv.Itoa(20261101+r.IntN(9))
		keys := [][]string{nil, {fullScan}, {memory}, {fullScan, memory}, {name + day}}[r.IntN(5)]
		text := ""
		for _, key := range keys {
			text += "set " + key + "=1;"
			want[node+" "+key]++
		}
		csv = fmt.Appendf(csv, "i%d,%s,9,%s select 1 where ds='%s';\n", i, node, text, day)
	}
	result, err := read(t, string(csv), report.Filters{})
	require.NoError(t, err)
	got := map[string]int64{}
	for _, g := range result.History.Groups {
		for _, flag := range g.Flags {
			got[g.NodeID+" "+flag.Key] += g.Jobs
		}
	}
	assert.Equal(t, want, got)
}

func TestAWantedJobHasTheLineageOfACopyThatIsNotWanted(t *testing.T) {
	path := filepath.Join(t.TempDir(), "jobs.csv")
	require.NoError(t, os.WriteFile(path, []byte(`inst_id,priority,start_time,end_time,input_tables,output_tables
a,2,2026-11-02 01:00:00,2026-11-02 01:10:00,,
a,9,2026-11-02 01:00:00,2026-11-02 01:10:00,,[p.t]
b,2,2026-11-02 01:11:00,2026-11-02 01:20:00,[p.t],
`), 0o600))
	isUrgent := func(key *history.GroupKey) bool { return key.Priorities[0].Column == "2" }
	r, err := scan.Read(t.Context(), &scan.Input{Paths: []string{path}}, scan.Needs{Lineage: isUrgent})
	require.NoError(t, err)
	require.Len(t, r.Graph, 2)
	assert.Same(t, r.Graph[0], r.Graph[1].Blocker())
}
