// Package parquet reads exports in Apache Parquet.
//
// It uses arrow's column readers and not its pqarrow package, which would copy every value
// into Arrow arrays and link gRPC into the binary.
package parquet

import (
	"context"
	"fmt"
	"io"
	"strings"

	pq "github.com/apache/arrow/go/v17/parquet"
	"github.com/apache/arrow/go/v17/parquet/file"

	"jobaudit/ingest/table"
)

// A Reader is a table.Reader of a Parquet file.
type Reader struct {
	file      *file.Reader
	has       table.Columns
	rows      int64
	positions [table.NumColumns]int // among the file's leaf columns
	groups    []rowGroup
	queue     table.Queue
}

// Open reads the footer of a Parquet file.
func Open(src *io.SectionReader) (_ *Reader, err error) {
	defer table.Recover("Parquet", &err)
	props := pq.NewReaderProperties(pagePool{})
	props.BufferedStreamEnabled = true // or a whole column chunk is held in memory
	f, err := file.NewParquetReader(src, file.WithReadProps(props))
	if err != nil {
		return nil, fmt.Errorf("the Parquet footer cannot be read, so the file is cut short or damaged (%w)", err)
	}

	r := &Reader{file: f, groups: make([]rowGroup, f.NumRowGroups())}
	schema := f.MetaData().Schema
	names := make([]string, schema.NumColumns())
	for i := range names {
		leaf := schema.Column(i)
		if path := leaf.ColumnPath(); len(path) == 1 && leaf.MaxRepetitionLevel() == 0 {
			names[i] = leaf.Name()
		} else if c := table.Lookup(path[0]); c != table.Unused {
			return nil, fmt.Errorf("column %s is nested (%s): export it as a string", c, strings.Join(path, "."))
		}
	}
	layout := table.NewLayout(names)
	if err := layout.Check(); err != nil {
		return nil, err
	}
	r.has = layout.Has
	for i, c := range layout.Columns {
		r.positions[c] = i
	}

	var rows int64
	for i := range r.groups {
		r.groups[i].next = rows
		rows += f.MetaData().RowGroups[i].NumRows
		r.groups[i].end = rows
	}
	if rows != f.NumRows() {
		return nil, fmt.Errorf("damaged Parquet: the footer counts %d rows, its row groups %d", f.NumRows(), rows)
	}
	r.rows = max(min(rows, src.Size()/8), 0) // a damaged footer must not cost memory
	return r, nil
}

// Columns implements table.Reader.
func (r *Reader) Columns() table.Columns { return r.has }

// Rows implements table.Reader.
func (r *Reader) Rows() int64 { return r.rows }

// Read implements table.Reader.
func (r *Reader) Read(ctx context.Context, want table.Columns, sink table.Sink) error {
	b := batchPool.Get().(*batch)
	defer batchPool.Put(b)
	want &= r.has
	b.Has, b.Filled = r.has, want
	return r.queue.Work(len(r.groups), func(i int) error {
		group := &r.groups[i]
		for ctx.Err() == nil {
			err := group.fill(b, func() ([]*column, error) { return r.openColumns(i, want) })
			if err != nil || b.Rows == 0 {
				return err
			}
			err = sink.Accept(&b.Batch)
			if group.done(b, err != nil); err != nil {
				return err
			}
		}
		return ctx.Err()
	})
}

func (r *Reader) openColumns(group int, want table.Columns) ([]*column, error) {
	source := r.file.RowGroup(group)
	var columns []*column
	for id := range want.All() {
		c, err := openColumn(id, source, r.positions[id], r.file.MetaData().Schema.Column(r.positions[id]))
		if err != nil {
			return nil, fmt.Errorf("column %s: %w", id, err)
		}
		columns = append(columns, c)
	}
	return columns, nil
}
