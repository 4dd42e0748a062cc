package archive

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"unsafe"

	"github.com/apache/arrow/go/v17/arrow"
	"github.com/apache/arrow/go/v17/arrow/array"
	"github.com/apache/arrow/go/v17/arrow/memory"
	pq "github.com/apache/arrow/go/v17/parquet"
	"github.com/apache/arrow/go/v17/parquet/compress"
	"github.com/apache/arrow/go/v17/parquet/file"
	"github.com/apache/arrow/go/v17/parquet/schema"

	"jobaudit/ingest"
	"jobaudit/ingest/source"
	"jobaudit/ingest/table"
	"jobaudit/ingest/value"
)

// textColumns are the columns that hold a field of Row as it is.
var textColumns = []struct {
	id    table.Column
	field func(*Row) *string
}{
	{table.Catalog, func(r *Row) *string { return &r.Project }},
	{table.TaskName, func(r *Row) *string { return &r.TaskName }},
	{table.TaskType, func(r *Row) *string { return &r.TaskType }},
	{table.InstID, func(r *Row) *string { return &r.InstID }},
	{table.OwnerID, func(r *Row) *string { return &r.AccountID }},
	{table.OwnerName, func(r *Row) *string { return &r.AccountName }},
	{table.Priority, func(r *Row) *string { return &r.Priority }},
	{table.Quota, func(r *Row) *string { return &r.Quota }},
	{table.NodeID, func(r *Row) *string { return &r.NodeID }},
	{table.NodeName, func(r *Row) *string { return &r.NodeName }},
	{table.NodeOnDuty, func(r *Row) *string { return &r.NodeOwner }},
	{table.NodePriority, func(r *Row) *string { return &r.NodePriority }},
	{table.DagType, func(r *Row) *string { return &r.RunType }},
	{table.RunID, func(r *Row) *string { return &r.Lineage.RunID }},
	{table.InputTables, func(r *Row) *string { return &r.Lineage.Inputs }},
	{table.OutputTables, func(r *Row) *string { return &r.Lineage.Outputs }},
	{table.SQL, func(r *Row) *string { return &r.SQL }},
	{table.Settings, func(r *Row) *string { return &r.Settings }},
}

// statuses spell each outcome as the view does.
var statuses = [...]string{
	ingest.Unfinished: "Running", ingest.Succeeded: "Terminated",
	ingest.Cancelled: "Cancelled", ingest.Failed: "Failed",
}

// viewColumns are those of the view that an archive has. Its task_catalog stands for task_schema too.
const viewColumns = table.Every & (1<<table.ExportLacked - 1) &^ (1 << table.Schema)

// ColumnsOf returns the Attrs.Has of a job whose export has the given columns.
func ColumnsOf(has table.Columns) table.Columns {
	if has.Has(table.Schema) {
		has |= table.Set(table.Catalog)
	}
	return has & viewColumns
}

// A column says how one column is declared and written.
type column struct {
	id       table.Column
	logical  schema.LogicalType
	physical pq.Type
	write    func(file.ColumnChunkWriter, []*Row) error
}

// columns returns the schema of a day. It is the same for every day, as engines expect.
func columns() (all []column) {
	for _, c := range textColumns {
		all = append(all, text(c.id, func(r *Row) string { return *c.field(r) }))
	}
	lacked := map[table.Columns]string{}
	return append(all,
		text(table.Status, func(r *Row) string { return statuses[r.Outcome] }),
		text(table.Result, func(r *Row) string { return r.Error.String() }),
		clock(table.StartTime, func(r *Row) value.Time { return r.Start }),
		clock(table.EndTime, func(r *Row) value.Time { return r.End }),
		integer(table.InputBytes, func(r *Row) (int64, bool) { return r.InputBytes, r.HasBytes }),
		double(table.CostCPU, func(r *Row) (float64, bool) { return r.CPU.Cost(), r.HasCPU }),
		double(table.Complexity, func(r *Row) (float64, bool) { return r.Complexity, r.HasComplexity }),
		text(table.ExportLacked, func(r *Row) string {
			if _, known := lacked[r.Has]; !known {
				lacked[r.Has] = (viewColumns &^ r.Has).Names()
			}
			return lacked[r.Has]
		}),
		integer(table.ExportCutAt, func(r *Row) (int64, bool) { return r.Faults.CutAt, r.Faults.CutAt != 0 }),
		integer(table.ExportSkipped, func(r *Row) (int64, bool) { return r.Faults.Skipped, r.Faults.Skipped != 0 }),
	)
}

func text(id table.Column, cell func(*Row) string) column {
	if !unique.Has(id) {
		return column{id, schema.StringLogicalType{}, pq.Types.ByteArray, dictionaryWriter(cell)}
	}
	return column{id, schema.StringLogicalType{}, pq.Types.ByteArray, writer(func(r *Row) (pq.ByteArray, bool) {
		s := cell(r)
		return unsafe.Slice(unsafe.StringData(s), len(s)), s != "" // arrow only reads it
	})}
}

func integer(id table.Column, cell func(*Row) (int64, bool)) column {
	return column{id, schema.NoLogicalType{}, pq.Types.Int64, writer(cell)}
}

func double(id table.Column, cell func(*Row) (float64, bool)) column {
	return column{id, schema.NoLogicalType{}, pq.Types.Double, writer(cell)}
}

// clock declares a time without a zone, which engines show as it is.
func clock(id table.Column, cell func(*Row) value.Time) column {
	return column{id, schema.NewTimestampLogicalType(false, schema.TimeUnitMillis), pq.Types.Int64,
		writer(func(r *Row) (int64, bool) { return int64(cell(r)) * 1000, cell(r) != 0 })}
}

type batchWriter[T any] interface {
	WriteBatch(values []T, definitions, repetitions []int16) (int64, error)
}

// writer returns the function that writes a column, given one that returns a cell and whether it is not null.
func writer[T any](cell func(*Row) (T, bool)) func(file.ColumnChunkWriter, []*Row) error {
	return func(w file.ColumnChunkWriter, rows []*Row) error {
		values := make([]T, 0, table.BatchRows)
		for batch := range slices.Chunk(rows, table.BatchRows) {
			var defined [table.BatchRows]int16
			values = values[:0]
			for i, row := range batch {
				if v, ok := cell(row); ok {
					values, defined[i] = append(values, v), 1
				}
			}
			if _, err := w.(batchWriter[T]).WriteBatch(values, defined[:len(batch)], nil); err != nil {
				return err
			}
		}
		return w.Close()
	}
}

// dictionaryWriter is writer for text that repeats. It builds the dictionary itself, since most cells
// equal the one above, and arrow would hash and allocate for each.
func dictionaryWriter(cell func(*Row) string) func(file.ColumnChunkWriter, []*Row) error {
	return func(w file.ColumnChunkWriter, rows []*Row) error {
		words := array.NewStringBuilder(memory.DefaultAllocator)
		indices := array.NewInt32Builder(memory.DefaultAllocator)
		indices.Reserve(len(rows))
		defined, indexOf := make([]int16, len(rows)), map[string]int32{}
		var above string
		var index int32
		for i, row := range rows {
			s := cell(row)
			if s == "" {
				indices.AppendNull()
				continue
			}
			if s != above {
				if _, known := indexOf[s]; !known {
					indexOf[s] = int32(words.Len())
					words.Append(s)
				}
				above, index = s, indexOf[s]
			}
			defined[i] = 1
			indices.UnsafeAppend(index)
		}
		encoder := w.CurrentEncoder().(interface{ PutDictionary(arrow.Array) error })
		if err := encoder.PutDictionary(words.NewArray()); err != nil {
			return err
		}
		if err := w.(*file.ByteArrayColumnChunkWriter).WriteDictIndices(indices.NewArray(), defined, nil); err != nil {
			return err
		}
		return w.Close()
	}
}

// unique are the columns whose values seldom repeat within a day, so that a dictionary would only add to them.
var unique = table.Set(table.InstID, table.TaskName, table.RunID, table.StartTime, table.EndTime,
	table.InputBytes, table.CostCPU)

// Small row groups and pages stay in a core's cache, and keep arrow's buffers from growing again and again.
const (
	groupRows = 16 << 10
	pageBytes = 128 << 10
)

// encodeDay returns the Parquet file of the rows of one day. It is made in memory because
// arrow panics at, or drops, some errors of the writer that it is given.
func encodeDay(rows []*Row) ([]byte, error) {
	all := columns()
	options := []pq.WriterProperty{
		pq.WithCompression(compress.Codecs.Zstd), pq.WithStats(false), pq.WithDataPageSize(pageBytes),
	}
	var fields schema.FieldList
	for _, c := range all {
		name := c.id.String()
		leaf, err := schema.NewPrimitiveNodeLogical(name, pq.Repetitions.Optional, c.logical, c.physical, -1, -1)
		if err != nil {
			return nil, err
		}
		fields = append(fields, leaf)
		options = append(options, pq.WithDictionaryFor(name, !unique.Has(c.id)))
	}
	root, err := schema.NewGroupNode("schema", pq.Repetitions.Required, fields, -1)
	if err != nil {
		return nil, err
	}
	part, err := json.Marshal(describe(rows))
	if err != nil {
		return nil, err
	}

	var out bytes.Buffer
	w := file.NewParquetWriter(&out, root, file.WithWriterProps(pq.NewWriterProperties(options...)))
	var block rowBlock
	for rows := range slices.Chunk(rows, groupRows) {
		if err := writeGroup(w.AppendRowGroup(), all, block.hold(rows)); err != nil {
			return nil, err
		}
	}
	err = errors.Join(w.AppendKeyValueMetadata(source.PartKey, string(part)), w.Close())
	return out.Bytes(), err
}

// A rowBlock holds copies of a row group's rows side by side. Each column walks
// all of them, and finding them scattered in memory made `archive` 15% longer.
type rowBlock struct {
	rows     []Row
	attrs    []Attrs
	pointers []*Row
}

// hold returns copies of the rows, which the next call overwrites.
func (b *rowBlock) hold(rows []*Row) []*Row {
	n := len(rows)
	b.rows, b.attrs, b.pointers = slices.Grow(b.rows[:0], n), slices.Grow(b.attrs[:0], n), b.pointers[:0]
	for i, r := range rows {
		if i == 0 || r.Attrs != rows[i-1].Attrs {
			b.attrs = append(b.attrs, *r.Attrs)
		}
		b.rows = append(b.rows, *r)
		b.rows[i].Attrs = &b.attrs[len(b.attrs)-1]
		b.pointers = append(b.pointers, &b.rows[i])
	}
	return b.pointers
}

func writeGroup(group file.SerialRowGroupWriter, columns []column, rows []*Row) error {
	for _, c := range columns {
		chunk, err := group.NextColumn()
		if err != nil {
			return err
		}
		if err := c.write(chunk, rows); err != nil {
			return err
		}
	}
	return group.Close()
}

func describe(rows []*Row) source.Part {
	part, has := source.Part{Version: source.ArchiveVersion, Day: rows[0].Day}, viewColumns
	for _, r := range rows {
		has &= r.Has
		part.CutAt, part.Skipped = max(part.CutAt, r.Faults.CutAt), max(part.Skipped, r.Faults.Skipped)
	}
	part.Lacked = (viewColumns &^ has).Names()
	return part
}
