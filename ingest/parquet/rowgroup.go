package parquet

import (
	"slices"
	"sync"

	"jobaudit/ingest/message"
	"jobaudit/ingest/table"
)

// batchBytes shortens a batch of long rows, whose pages would all be held at once.
const batchBytes = 1 << 20

// A batch is a table.Batch and its place in the file.
type batch struct {
	table.Batch
	first int64  // how many rows come before it
	text  []byte // holds the cells that were not stored as text
}

var batchPool = sync.Pool{New: func() any {
	b := new(batch)
	b.ErrorAt = func(row int, err error) *table.RowError {
		return &table.RowError{IsRow: true, Line: b.first + int64(row) + 1, Err: err}
	}
	return b
}}

// A rowGroup hands out its rows in batches. Decoding is serial, but goroutines work on
// their batches at the same time, so even a file of one row group uses several cores.
type rowGroup struct {
	chunks [table.NumColumns]chunk

	mu        sync.Mutex
	next, end int64 // the rows of the file that are left to hand out
	columns   []*column
	lent      []int64 // first rows of the batches that are in use, in order
	spent     []spentPage
}

// A spentPage has been decoded, but batches up to the one that starts at row may point into it.
type spentPage struct {
	data []byte
	row  int64
}

// fill loads b with the next rows, if there are any; the caller must then call done.
func (g *rowGroup) fill(b *batch, open func() ([]*column, error)) (err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	b.first, b.Rows = g.next, 0
	if g.next >= g.end {
		return nil
	}
	if err := g.decode(b, open); err != nil {
		g.next = g.end
		return b.ErrorAt(0, err)
	}
	g.lent = append(g.lent, b.first)
	g.next += int64(b.Rows)
	return nil
}

func (g *rowGroup) decode(b *batch, open func() ([]*column, error)) (err error) {
	defer recoverDamage(&err)
	if g.columns == nil {
		g.columns, err = open()
		if err != nil {
			return err
		}
	}
	rowBytes := int64(1)
	for _, c := range g.columns {
		rowBytes += c.valueBytes
	}
	b.Rows = int(min(table.BatchRows, max(batchBytes/rowBytes, 1), g.end-g.next))
	b.text = b.text[:0]
	for _, c := range g.columns {
		b.Kinds[c.id] = c.kind
		if err := c.read(b); err != nil {
			return message.Error("parquet.in-column", "column", c.id, "cause", table.Explain(err, errUndecodable))
		}
		for _, data := range c.pages.takeSpent(g.next+int64(b.Rows) == g.end) {
			g.spent = append(g.spent, spentPage{data, b.first})
		}
	}
	return nil
}

// done ends the use of b and frees the pages that no batch points into any more.
// With stop, the remaining rows are not handed out.
func (g *rowGroup) done(b *batch, stop bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.lent = slices.DeleteFunc(g.lent, func(first int64) bool { return first == b.first })
	g.spent = slices.DeleteFunc(g.spent, func(page spentPage) bool {
		unused := len(g.lent) == 0 || page.row < g.lent[0]
		if unused {
			recycle(page.data)
		}
		return unused
	})
	if stop || g.next == g.end {
		g.next, g.columns = g.end, nil
	}
}
