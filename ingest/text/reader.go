// Package text reads the exports that are text: CSV in its dialects, the unquoted output of
// tunnel download, the table that odpscmd prints, and JSON Lines.
//
// A file is cut into chunks of whole records, which any number of goroutines split into fields.
package text

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	"jobaudit/ingest/message"
	"jobaudit/ingest/table"
)

// Options say what a file cannot say of itself.
type Options struct {
	Columns     []string // the columns of a file that has no header
	SkipBadRows bool     // reading goes on past damage

	// Plain, if set, has the very bytes of the text. Reading it on all cores takes
	// a quarter of a scan from under a lock.
	Plain *io.SectionReader
}

// A syntax finds records and their fields.
type syntax interface {
	// cut returns the length of a prefix of data that holds only whole records, as long a one
	// as it can find cheaply, or 0. data starts at a record, and more of the file follows it.
	cut(data string) int

	// split fills rec from the record that data starts with, and returns that record's length,
	// damaged or not. data ends where a record or the file does.
	split(data string, rec *record) (int, error)
}

// A record holds the fields of one row, which point into the chunk or into scratch.
type record struct {
	fields  []string
	has     table.Columns // columns that the record names itself, beyond the layout's
	wanted  uint64        // positions to unescape; from 63 up they share the top bit
	final   bool          // the chunk is the file's last
	scratch []byte        // holds the unescaped fields of a whole batch

	// For JSON Lines:
	members []member
	keys    []knownKey // of the line before
}

func (r *record) wants(position int) bool { return r.wanted>>min(position, 63)&1 != 0 }

func (r *record) reset() { r.fields, r.has = r.fields[:0], 0 }

func (r *record) blank() bool {
	for _, field := range r.fields {
		if strings.TrimSpace(field) != "" {
			return false
		}
	}
	return true
}

// A dialect is all that must be known to read a file's rows.
type dialect struct {
	syntax    syntax
	layout    table.Layout
	separator byte
}

// A Reader is a table.Reader of text.
type Reader struct {
	dialect
	chunks  *chunker
	counter partCounter
	rows    int64 // an estimate
}

// Open reads the start of r, which is UTF-8, to learn its dialect.
func Open(r io.Reader, opts Options) (*Reader, error) {
	chunks := newChunker(r, opts.Plain)
	for size := sampleBytes; ; {
		sample, whole, err := chunks.sample(size)
		if err != nil {
			return nil, err
		}
		g, err := detect(sample, whole, opts)
		if g.unproven && !whole && len(sample) < maxSampleBytes {
			size = 2 * len(sample)
			continue
		}
		if err != nil {
			return nil, err
		}
		chunks.skip(g.start)
		chunks.cut = g.syntax.cut
		r := &Reader{dialect: g.dialect, chunks: chunks}
		if opts.Plain != nil {
			r.rows = g.estimateRows(sample[g.start:], opts.Plain.Size())
		}
		return r, nil
	}
}

// estimateRows returns about how many rows a text of the given size has, going by its start.
func (d *dialect) estimateRows(start string, size int64) int64 {
	// These bound the memory that a wrong estimate costs, as where a file starts with short rows or ends in damage.
	const shortestRow, mostRows = 512, 4 << 20
	start = start[:d.syntax.cut(start)]
	var rec record
	var rows int64
	for at := 0; at < len(start); rows++ {
		rec.reset()
		n, _ := d.syntax.split(start[at:], &rec) // damage is reported when the rows are read
		at += n
	}
	if rows == 0 {
		return 0
	}
	rowBytes := int64(len(start)) / rows * 7 / 8 // a few too many are cheaper than too few
	return min(size/max(rowBytes, shortestRow), mostRows)
}

// Columns implements table.Reader.
func (r *Reader) Columns() table.Columns { return r.layout.Has }

// Rows implements table.Reader.
func (r *Reader) Rows() int64 { return r.rows }

// Parts implements table.Reader.
func (r *Reader) Parts() []int64 { return r.counter.parts }

// Read implements table.Reader.
func (r *Reader) Read(ctx context.Context, want table.Columns, sink table.Sink) error {
	c := chunkPool.Get().(*chunk)
	defer chunkPool.Put(c)
	for ctx.Err() == nil {
		err := r.chunks.next(c)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = r.readChunk(c, want, sink)
		}
		if err != nil {
			r.chunks.stop()
			return err
		}
		r.counter.add(c.number, c.parts)
	}
	return ctx.Err()
}

func (d *dialect) readChunk(c *chunk, want table.Columns, sink table.Sink) error {
	rec, b := &c.record, &c.batch
	rec.wanted, rec.scratch, c.parts = 0, rec.scratch[:0], []int64{0}
	q, ok := d.syntax.(*quoted)
	b.DoubledQuotes = ok && !q.backslash && len(d.layout.Columns) < 64
	used := make([]int, 0, table.NumColumns)
	for i, column := range d.layout.Columns {
		if want.Has(column) {
			used = append(used, i)
			if column != table.Settings || !b.DoubledQuotes {
				rec.wanted |= 1 << min(i, 63)
			}
		}
	}
	b.Rows, b.Separator = 0, d.separator
	b.ErrorAt = func(row int, err error) *table.RowError { return c.errorAt(c.starts[row], err) }

	var n int
	for at := 0; at < len(c.text); at += n {
		rec.reset()
		var err error
		n, err = d.syntax.split(c.text[at:], rec)
		if err == nil {
			if rec.blank() {
				continue
			}
			header, headerErr := d.layout.IsHeader(rec.fields)
			if headerErr != nil {
				return cmp.Or[error](b.Flush(sink), c.errorAt(at, headerErr))
			}
			if header {
				c.parts = append(c.parts, 0)
				continue
			}
			err = d.check(c.text[at:at+n], rec.fields)
		}
		c.parts[len(c.parts)-1]++
		has := d.layout.Has | rec.has
		if err != nil || has != b.Has {
			if err := b.Flush(sink); err != nil {
				return err
			}
		}
		if err != nil {
			if err := sink.Reject(c.errorAt(at, err)); err != nil {
				return err
			}
			continue
		}

		b.Has, b.Filled, c.starts[b.Rows] = has, has&want, at
		for _, i := range used {
			b.Text[d.layout.Columns[i]][b.Rows] = rec.fields[i]
		}
		b.Rows++
		if b.Rows == table.BatchRows {
			if err := b.Flush(sink); err != nil {
				return err
			}
			rec.scratch = rec.scratch[:0]
		}
	}
	return b.Flush(sink)
}

var errCutAtSeparator = message.Error("text.cut-at-separator")

// check returns an error unless the fields split from raw make one whole row.
func (d *dialect) check(raw string, fields []string) error {
	width := len(d.layout.Columns)
	if len(raw) > table.MaxRowBytes {
		return table.ErrRowTooLong
	}
	// Spreadsheets pad rows with empty cells.
	if len(fields) < width || len(fields) > width && strings.Join(fields[width:], "") != "" {
		if !strings.HasSuffix(raw, "\n") && len(fields) < width {
			return message.Error("text.cut-in-row", "got", len(fields), "want", width)
		}
		return message.Error("text.wrong-width", "got", len(fields), "want", width)
	}
	// A last line may lack its line break, but these two columns are not empty in a whole row.
	if last := d.layout.Columns[width-1]; raw[len(raw)-1] == d.separator && len(fields) == width &&
		fields[width-1] == "" && (last == table.DS || last == table.Settings) {
		return errCutAtSeparator
	}
	return nil
}

// cutLine returns the first line of data without its line break, and its length with it.
func cutLine(data string) (line string, n int) {
	line, rest, _ := strings.Cut(data, "\n")
	return strings.TrimRight(line, "\r"), len(data) - len(rest)
}

// wholeLines returns data up to and including its last line break.
func wholeLines(data string) string { return data[:strings.LastIndexByte(data, '\n')+1] }
