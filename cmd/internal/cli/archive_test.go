package cli_test

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"jobaudit/samples/synthetic"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// judged returns a command's JSON without what tells the files apart.
func judged(t *testing.T, args ...string) (out map[string]any) {
	_, stdout, stderr := jobaudit(append(args, "--format", "json")...)
	require.NoError(t, json.Unmarshal([]byte(stdout), &out), stderr)
	for _, key := range []string{
		"files", "rows", "duplicates", "jobs_with_differing_copies", "notes", "note_codes", "warnings", "warning_codes",
	} {
		delete(out["coverage"].(map[string]any), key)
	}
	jobs, _ := out["jobs"].([]any)
	for _, job := range jobs {
		delete(job.(map[string]any), "settings")
	}
	return out
}

func TestAnArchiveIsJudgedAsItsExportsAre(t *testing.T) {
	cases := [][]string{
		{history},
		{"testdata/exports/project.csv", "testdata/exports/tenant.parquet"},
		{"testdata/cases/verdicts/copy-with-sql.csv", "testdata/cases/verdicts/copy-blank-sql.csv"},
	}
	for _, pattern := range []string{"testdata/exports/*.parquet", "testdata/cases/*/*.csv"} {
		paths, err := filepath.Glob(pattern)
		require.NoError(t, err)
		for _, path := range paths {
			cases = append(cases, []string{path})
		}
	}
	for _, exports := range cases {
		t.Run(filepath.Base(exports[0]), func(t *testing.T) {
			dir := t.TempDir()
			for _, export := range exports {
				code, _, stderr := jobaudit("archive", dir, export)
				require.Zero(t, code, stderr)
			}
			for _, command := range []string{"report", "priorities", "jobs"} {
				want := judged(t, append([]string{command}, exports...)...)
				assert.Equal(t, want, judged(t, command, dir), command)
			}
		})
	}
}

// filesOf returns the content of an archive's days and manifest, by path.
func filesOf(t *testing.T, dir string) map[string]string {
	paths, err := fs.Glob(os.DirFS(dir), "ds=*/jobs.parquet")
	require.NoError(t, err)
	files := map[string]string{}
	for _, path := range append(paths, "_jobaudit.json") {
		data, err := os.ReadFile(filepath.Join(dir, path))
		require.NoError(t, err)
		files[path] = string(data)
	}
	return files
}

func TestAKillLeavesEachDayOldOrNewAndARerunFinishes(t *testing.T) {
	tenant := synthetic.SmallTenant()
	first, second := filepath.Join(t.TempDir(), "a.parquet"), filepath.Join(t.TempDir(), "b.parquet")
	require.NoError(t, synthetic.Export{ProjectView: true}.Write(first, tenant.Jobs(1, 7)))
	require.NoError(t, synthetic.Export{}.Write(second, tenant.Jobs(1, 28))) // with more columns, so every day gains
	add := func(dir, export string) map[string]string {
		code, _, stderr := jobaudit("archive", dir, export)
		require.Zero(t, code, stderr)
		return filesOf(t, dir)
	}
	whole := t.TempDir()
	before, after := add(whole, first), add(whole, second)

	for _, day := range []string{"ds=20261109", "ds=20261115", "ds=20261125"} {
		dir := t.TempDir()
		add(dir, first)
		cmd := exec.CommandContext(t.Context(), "jobaudit", "archive", dir, second)
		require.NoError(t, cmd.Start())
		require.Eventually(t, func() bool {
			_, err := os.Stat(filepath.Join(dir, day))
			return err == nil
		}, time.Minute, 100*time.Microsecond)
		_ = cmd.Process.Kill() // it may have finished, which passes too
		_ = cmd.Wait()

		left := filesOf(t, dir)
		assert.Subset(t, slices.Collect(maps.Keys(left)), slices.Collect(maps.Keys(before)))
		for path, content := range left {
			assert.True(t, content == before[path] || content == after[path], path)
		}
		code, _, stderr := jobaudit("trend", dir)
		assert.Zero(t, code, stderr)
		assert.True(t, maps.Equal(after, add(dir, second)), "after a kill at %s", day)
	}
}
