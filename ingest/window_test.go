package ingest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/ingest"
	"jobaudit/ingest/value"
)

func idsOf(jobs []string) (ids []string) {
	for _, job := range jobs {
		id, _, _ := strings.Cut(job, " ")
		ids = append(ids, id)
	}
	return ids
}

func TestLastDaysOfAFileOrAPipe(t *testing.T) {
	const export = "inst_id,owner_id,owner_name,priority,ds\n" +
		"old,1,RAM$left,9,20261101\nfirst,2,RAM$b,9,20261108\nlast,2,RAM$b,9,20261110\nundated,2,RAM$b,9,\n" +
		"moved,2,RAM$b,9,20261107\nmoved,2,RAM$b,9,20261108\n,2,RAM$b,9,20261102\n,2,RAM$b,9,20261109\n"
	for _, path := range []string{write(t, "a.csv", export), "-"} {
		jobs, summary, err := scan(2, ingest.Options{LastDays: 3, Stdin: strings.NewReader(export)}, path)
		require.NoError(t, err)
		assert.Equal(t, []string{"", "first", "last", "moved"}, idsOf(jobs))
		assert.Equal(t, "2026-11-08", summary.Since.String())
		assert.Equal(t, "2026-11-02", summary.DayBefore.String())
		assert.Equal(t, ingest.Account{ID: "1", Name: "RAM$left", LastDay: summary.Since - 7}, summary.Accounts[0])
	}
}

func TestLastDaysEndAtUntilIfThatIsEarlier(t *testing.T) {
	const export = "inst_id,priority,ds\na,9,20261101\nb,9,20261102\nc,9,20261103\nd,9,20261110\n"
	const nov3, dec3 value.Day = 20760, 20790 // days from 1970-01-01
	for until, want := range map[value.Day][]string{nov3: {"b", "c", "d"}, dec3: {"d"}} {
		for _, path := range []string{write(t, "a.csv", export), "-"} {
			jobs, _, err := scan(2, ingest.Options{LastDays: 2, Until: until, Stdin: strings.NewReader(export)}, path)
			require.NoError(t, err)
			assert.Equal(t, want, idsOf(jobs), "until %s", until)
		}
	}
}

func TestFoldersBeforeTheLastDaysAreNotOpened(t *testing.T) {
	dir := t.TempDir()
	for name, content := range map[string]string{
		"ds=20261101": "PAR1\x00damaged", "ds=20261102": "inst_id,priority\na,9\n",
		"ds=20261103": "inst_id,priority\nb,9\n", "ds=20261109": "inst_id,priority\n",
	} {
		require.NoError(t, os.Mkdir(filepath.Join(dir, name), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name, "part"), []byte(content), 0o600))
	}
	jobs, summary, err := scan(2, ingest.Options{LastDays: 2}, dir)
	require.NoError(t, err)
	assert.Equal(t, []string{"a", "b"}, idsOf(jobs), "an empty folder is not the last day")
	assert.Equal(t, "2026-11-01", summary.DayBefore.String())

	jobs, _, err = scan(2, ingest.Options{LastDays: 2}, dir, write(t, "new.csv", "inst_id,priority,ds\nc,9,20261104\n"))
	require.NoError(t, err)
	assert.Equal(t, []string{"b", "c"}, idsOf(jobs))

	_, _, err = scan(2, ingest.Options{LastDays: 3}, dir)
	assert.ErrorContains(t, err, "parquet.footer")
}
