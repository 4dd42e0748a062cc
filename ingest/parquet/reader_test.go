package parquet

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/ingest/table"
)

// encodings are files of the same rows, which testdata/generate.py writes.
var encodings = []string{"delta-v1", "delta-v2", "dictionary-v1", "plain-v1", "split-v1", "split-v2"}

// writtenRows returns the rows of generate.py, with their columns in the order of table.Column.
func writtenRows() (rows []string) {
	unless := func(null bool, value any) string {
		if null {
			return ""
		}
		return fmt.Sprint(value)
	}
	for i := range 40 {
		end := time.Date(2026, 11, 2, 0, i, 0, 0, time.UTC)
		rows = append(rows, fmt.Sprintf("priority=%s end_time=%v cost_cpu=%s settings=%s ext_node_id=%d ",
			unless(i%7 == 0, i%10), float64(end.Unix()), unless(i%4 == 0, float64(i)*1.5),
			unless(i%5 == 0, fmt.Sprintf(`{"k": "%d"}`, i%3)), 700+i))
	}
	return rows
}

// A recorder is a table.Sink that spells each row.
type recorder struct{ rows []string }

func (r *recorder) Accept(b *table.Batch) error {
	for row := range b.Rows {
		var line []byte
		for c := range b.Filled.All() {
			text := b.Cell(c, row)
			if n := b.Numbers[c][row]; b.Kinds[c] != table.Text && !math.IsNaN(n) {
				text = fmt.Sprint(n)
			}
			line = fmt.Appendf(line, "%s=%s ", c, text)
		}
		r.rows = append(r.rows, string(line))
	}
	return nil
}

func (*recorder) Reject(err *table.RowError) error { return err }

func readRows(data []byte) ([]string, error) {
	reader, err := Open(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
	if err != nil {
		return nil, err
	}
	var r recorder
	err = reader.Read(context.Background(), table.Every, &r)
	return r.rows, err
}

func load(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name + ".parquet")
	require.NoError(t, err)
	return data
}

func TestEncodingsGiveBackWhatWasWritten(t *testing.T) {
	for _, name := range encodings {
		rows, err := readRows(load(t, name))
		require.NoError(t, err, name)
		assert.Equal(t, writtenRows(), rows, name)
	}
}

func TestADamagedPageIsNamed(t *testing.T) {
	data := load(t, "plain-v1")
	data[bytes.Index(data, []byte("\x0a\x00\x00\x00{"))+len(`....{"k": "`)] ^= 1
	_, err := readRows(data)
	require.ErrorIs(t, err, errChecksum)
	assert.ErrorContains(t, err, "column=settings")
}

func TestEveryCutFails(t *testing.T) {
	whole := load(t, "split-v2")
	for size := range whole {
		_, err := readRows(whole[:size])
		require.ErrorIs(t, err, errFooter, "cut at %d", size)
	}
}

func TestAnUnknownLogicalTypeMattersOnlyInAColumnThatIsUsed(t *testing.T) {
	// In the schema a name is followed by its converted type, and then by the union of logical types.
	// That holds its first field, STRING, which becomes the ninth, which no type has.
	retype := func(column string) []byte {
		whole := load(t, "extra")
		data := bytes.Replace(whole, []byte(column+"\x25\x00\x4c\x1c"), []byte(column+"\x25\x00\x4c\x9c"), 1)
		require.NotEqual(t, whole, data)
		return data
	}
	rows, err := readRows(retype("extra"))
	require.NoError(t, err)
	assert.Equal(t, writtenRows(), rows)

	_, err = readRows(retype("settings"))
	assert.ErrorContains(t, err, "parquet.unknown-type(column=settings)")
}

// FuzzOpen checks that a file gives as many rows as it says, or fails.
func FuzzOpen(f *testing.F) {
	for _, name := range encodings {
		f.Add(load(f, name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		reader, err := Open(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
		if err != nil {
			return
		}
		var r recorder
		if reader.Read(context.Background(), table.Every, &r) == nil {
			require.Equal(t, []int64{int64(len(r.rows))}, reader.Parts())
		}
	})
}

func TestOptionalColumnsThatCannotBeReadAreAbsent(t *testing.T) {
	data, err := os.ReadFile("testdata/odd-extras.parquet")
	require.NoError(t, err)
	rows, err := readRows(data)
	require.NoError(t, err)
	assert.Equal(t, []string{"priority=9 result=ODPS-0130071 "}, rows)
}
