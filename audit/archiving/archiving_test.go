package archiving

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/audit/scan"
	"jobaudit/audit/session"
	"jobaudit/ingest"
	"jobaudit/ingest/archive"
	"jobaudit/ingest/parquet"
	"jobaudit/ingest/source"
	"jobaudit/ingest/table"
)

// cells is a table.Sink that keeps the text of the last row.
type cells map[string]string

func (cells) Reject(err *table.RowError) error { return err }

func (c cells) Accept(b *table.Batch) error {
	for column := range b.Filled.All() {
		if text := b.Cell(column, b.Rows-1); text != "" {
			c[column.String()] = strings.Clone(text)
		}
	}
	return nil
}

// archiveOne archives an export of one job of 2026-11-02, and returns the cells that were kept.
func archiveOne(t *testing.T, export string) (*archive.Archive, *archive.Added, cells) {
	t.Helper()
	a := &archive.Archive{Dir: t.TempDir(), Replace: func(path string, write func(io.Writer) error) error {
		var content bytes.Buffer
		require.NoError(t, write(&content))
		return os.WriteFile(path, content.Bytes(), 0o600)
	}}
	stdin := strings.NewReader(export)
	_, added, err := Run(t.Context(), &scan.Input{Paths: []string{"-"}, Options: ingest.Options{Stdin: stdin}}, a)
	require.NoError(t, err)
	assert.Equal(t, 1, added.Jobs)

	data, err := os.ReadFile(filepath.Join(a.Dir, "ds=20261102", "jobs.parquet"))
	require.NoError(t, err)
	reader, err := parquet.Open(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
	require.NoError(t, err)
	got := cells{}
	require.NoError(t, reader.Read(t.Context(), table.Every&^table.Set(table.ExportLacked), got))
	return a, added, got
}

func TestOnlyWhatIsSafeIsKept(t *testing.T) {
	const export = `{"task_schema":"shop","inst_id":"id","status":"Failed","owner_id":"1","owner_name":"RAM$a",
		"ds":"20261102","result":"ODPS-0130071:near phone","input_tables":"[shop.a]",
		"operation_text":"set db.password=hunter22; select phone from a",
		"settings":{"SKYNET_ID":"7","SKYNET_NODENAME":"password=hunter22","biz_id":"7_20261101_55_1",
			"user_agent":"CLT(0.5; 10.1.2.3/laptop)","odps.idata.userenv":"10.1.2.3",
			"oss.secret":"hunter22","customer":"Zhang","workers":"12"}}`
	a, added, got := archiveOne(t, strings.ReplaceAll(export, "\n", ""))
	assert.Equal(t, cells{
		"task_catalog": "shop", "inst_id": "id", "status": "Failed", "owner_id": "1", "owner_name": "RAM$a",
		"result": "ODPS-0130071", "input_tables": "[shop.a]",
		"ext_node_id": "7", "ext_node_name": "password=***", "ext_task_id": "55",
		"operation_text": "-- secret removed: \"db.password\"\nset db.password=***;\n***;\n",
		"settings":       `{"user_agent":"CLT(","customer":"***","oss.secret":"(secret removed)","workers":"12"}`,
	}, got)

	found, err := source.Find([]string{a.Dir}, source.Options{})
	require.NoError(t, err)
	assert.Equal(t, []ingest.Account{{ID: "1", Name: "RAM$a", LastDay: added.Days[0]}}, found.Accounts)
	assert.Empty(t, found.PassedOver)
}

// A client that reads a SET without its semicolon sends the next statement as a part of the value.
func TestNoSettingKeepsTheStatementThatRanOnIntoIt(t *testing.T) {
	const ranOn = "1\nselect\tphone from t where id=13800000000"
	settings := map[string]string{"SKYNET_PRIORITY": ranOn}
	for _, p := range session.Catalog() {
		settings[p.Key] = ranOn
	}
	export, err := json.Marshal(map[string]any{
		"inst_id": "id", "ds": "20261102", "settings": settings, "priority": ranOn, "ext_node_priority": ranOn,
	})
	require.NoError(t, err)
	_, _, got := archiveOne(t, string(export))
	assert.Contains(t, got["settings"], `"odps.instance.priority":"1 …"`)
	assert.NotRegexp(t, `\\nselect|phone|138`, fmt.Sprint(got))
}
