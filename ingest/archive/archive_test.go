package archive

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/ingest"
	"jobaudit/ingest/source"
	"jobaudit/ingest/table"
	"jobaudit/ingest/value"
)

const monday = value.Day(20759) // 2026-11-02

func writeFile(path string, write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	draft := filepath.Join(filepath.Dir(path), ".jobaudit-test.tmp")
	if err := os.WriteFile(draft, content.Bytes(), 0o600); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func newArchive(t *testing.T) *Archive {
	return &Archive{Dir: filepath.Join(t.TempDir(), "archive"), Replace: writeFile}
}

// job returns a finished job that was submitted on monday.
func job(n int) *Row {
	return &Row{
		InstID: fmt.Sprintf("20261102010000%03dgabc", n), TaskName: "task", SQL: "***;",
		Attrs:   &Attrs{Has: viewColumns, Project: "p", AccountID: "1", AccountName: "RAM$a"},
		Figures: ingest.Figures{Day: monday, Outcome: ingest.Succeeded},
	}
}

func add(t *testing.T, a *Archive, rows ...*Row) *Added {
	added, err := a.Add(t.Context(), slices.Clone(rows))
	require.NoError(t, err)
	return added
}

func rowsOf(t *testing.T, a *Archive) (all []*Row) {
	for day := monday; day < monday+10; day++ {
		rows, err := a.readDay(t.Context(), day, func(string) bool { return true })
		require.NoError(t, err)
		all = append(all, rows...)
	}
	return all
}

func filesOf(t *testing.T, a *Archive) map[string]string {
	files := map[string]string{}
	require.NoError(t, fs.WalkDir(os.DirFS(a.Dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = os.ReadFile(filepath.Join(a.Dir, path))
			files[path] = string(data)
		}
		return err
	}))
	return files
}

func TestARowIsReadAsItWasWritten(t *testing.T) {
	full := job(1)
	for _, c := range textColumns {
		if c.id != table.InstID {
			*c.field(full) = "the " + c.id.String()
		}
	}
	full.Has &^= table.Set(table.Quota, table.DS)
	full.Faults = Faults{CutAt: 1000, Skipped: 2}
	full.Figures = ingest.Figures{
		Day: monday, Outcome: ingest.Failed, Error: 130071, Start: 1793581200, End: 1793581260,
		CPU: 1234567, InputBytes: 1 << 50, Complexity: 1.5, HasCPU: true, HasBytes: true, HasComplexity: true,
	}
	zeros, nulls := job(2), job(3)
	zeros.HasCPU, zeros.HasBytes, zeros.HasComplexity = true, true, true
	a := newArchive(t)
	assert.Equal(t, &Added{Jobs: 3, Days: []value.Day{monday}}, add(t, a, nulls, zeros, full))
	assert.Equal(t, []*Row{zeros, nulls, full}, rowsOf(t, a))
	assert.Empty(t, add(t, a, full, nulls).Days)
}

func TestADayOfSeveralRowGroupsIsReadAsItWasWritten(t *testing.T) {
	var rows []*Row
	for n := range groupRows + 100 {
		r := job(n)
		r.NodeID = fmt.Sprintf("%05d", n/3)
		if n%3 > 0 { // the jobs of a node share their Attrs, also across the end of a row group
			r.Attrs = rows[n-1].Attrs
		}
		rows = append(rows, r)
	}
	a := newArchive(t)
	add(t, a, rows...)
	got := rowsOf(t, a)
	sortRows(rows)
	sortRows(got)
	assert.True(t, slices.EqualFunc(rows, got, (*Row).equal))
}

func TestCopiesBecomeOneRowUnlessTheyContradict(t *testing.T) {
	running, finished := job(1), job(1)
	running.Outcome, running.Settings, running.Faults.CutAt = ingest.Unfinished, "{}", 1000
	finished.Day, finished.SQL, finished.Settings, finished.Priority = monday+1, "", "{}", "9"
	a := newArchive(t)
	add(t, a, running)
	assert.Equal(t, &Added{Days: []value.Day{monday, monday + 1}}, add(t, a, finished))
	want := job(1)
	want.Day, want.Settings, want.Priority = monday+1, "{}", "9"
	assert.Equal(t, []*Row{want}, rowsOf(t, a))
	assert.NoDirExists(t, filepath.Dir(a.pathOf(monday)))

	other := job(1)
	other.Day, other.Settings, other.Priority = monday+1, "{}", "1"
	add(t, a, other)
	assert.Equal(t, []*Row{other, want}, rowsOf(t, a))
}

func randomCopies(r *rand.Rand, n int) (rows []*Row) {
	pick := func(texts ...string) string { return texts[r.IntN(len(texts))] }
	for range n {
		row := job(r.IntN(4))
		row.Day, row.Outcome = monday+value.Day(r.IntN(6)), ingest.Outcome(r.IntN(4))
		row.TaskName, row.SQL, row.Quota = pick("a", "a", "b"), pick("", "x", "y"), pick("", "q", "r")
		row.Settings, row.Priority = pick("", Unreadable, "{}", `{"a":"1"}`), pick("", "1", "9")
		row.CPU, row.HasCPU, row.Faults.Skipped = value.CPU(r.IntN(9)), true, r.Int64N(3)
		row.Has &^= table.Set(table.Column(r.IntN(2)) * table.Quota)
		rows = append(rows, row)
	}
	return rows
}

func TestTheFilesDoNotDependOnOrderOrRepeats(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 5 {
		rows := randomCopies(r, 30)
		atOnce, inSteps := newArchive(t), newArchive(t)
		add(t, atOnce, rows...)
		for some := range slices.Chunk(rows, 5) {
			add(t, inSteps, some...)
		}
		assert.Empty(t, add(t, inSteps, rows[:9]...).Days)
		require.Equal(t, rowsOf(t, atOnce), rowsOf(t, inSteps))
		require.Equal(t, filesOf(t, atOnce), filesOf(t, inSteps))
	}
}

func TestAFailedWriteLosesNothingAndARerunFinishes(t *testing.T) {
	// Jobs move both ways between two days.
	old, later := []*Row{job(1), job(2), job(3), job(4)}, []*Row{job(1), job(2)}
	old[0].Outcome, old[1].Outcome = ingest.Unfinished, ingest.Unfinished
	old[1].Day, old[3].Day, later[0].Day = monday+1, monday+1, monday+1
	whole := newArchive(t)
	add(t, whole, slices.Concat(old, later)...)
	for allowed := range int32(4) {
		a := newArchive(t)
		add(t, a, old...)
		var writes atomic.Int32
		a.Replace = func(path string, write func(io.Writer) error) error {
			if writes.Add(1) > allowed {
				return syscall.ENOSPC
			}
			return writeFile(path, write)
		}
		_, err := a.Add(t.Context(), later)
		require.ErrorIs(t, err, syscall.ENOSPC)
		for _, want := range old {
			assert.True(t, slices.ContainsFunc(rowsOf(t, a), func(r *Row) bool { return r.InstID == want.InstID }))
		}
		a.Replace = writeFile
		require.NoError(t, os.WriteFile(filepath.Join(a.Dir, "ds=20261102", ".jobaudit-KILLED.tmp"), nil, 0o600))
		add(t, a, later...)
		assert.Equal(t, filesOf(t, whole), filesOf(t, a))
	}
}

func TestRunsAtOnceLoseNothing(t *testing.T) {
	a := newArchive(t)
	var wg sync.WaitGroup
	errs := make([]error, 8)
	for i := range errs {
		wg.Go(func() { _, errs[i] = a.Add(t.Context(), []*Row{job(i)}) })
	}
	wg.Wait()
	require.NoError(t, errors.Join(errs...))
	assert.Len(t, rowsOf(t, a), len(errs))
}

func TestADayThatCannotBeReadIsNotReplaced(t *testing.T) {
	a := newArchive(t)
	add(t, a, job(1))
	require.NoError(t, os.WriteFile(a.pathOf(monday), []byte("PAR1 damaged"), 0o600))
	before := filesOf(t, a)
	_, err := a.Add(t.Context(), []*Row{job(2)})
	require.ErrorContains(t, err, "parquet.footer")
	assert.Equal(t, before, filesOf(t, a))
}

func TestADayOfANewerVersionIsRefused(t *testing.T) {
	a := newArchive(t)
	add(t, a, job(1))
	day := []byte(filesOf(t, a)["ds=20261102/jobs.parquet"])
	newer := bytes.Replace(day, []byte(`"version":1`), []byte(`"version":2`), 1)
	require.NoError(t, os.WriteFile(a.pathOf(monday), newer, 0o600))
	_, err := a.Add(t.Context(), []*Row{job(2)})
	require.ErrorContains(t, err, "archive.newer")
	found, err := source.Find([]string{a.pathOf(monday)}, source.Options{})
	require.NoError(t, err)
	assert.ErrorContains(t, found.Files[0].Probe(false), "archive.newer")
}
