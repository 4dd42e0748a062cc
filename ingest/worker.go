package ingest

import (
	"context"

	"jobaudit/ingest/table"
)

// A worker is the table.Sink of one goroutine: it decodes rows, drops copies and feeds a consumer.
type worker struct {
	scan    *scan
	consume func(*Job)
	decoder decoder
	job     Job

	source *source
	shape  keyShape
	rows   int64 // of source, not yet added to its count

	held                            []heldRow
	duplicates, rejected, anonymous int64
	firstRejection                  error
}

// A heldRow is an unfinished job, which waits to see whether a finished copy turns up.
type heldRow struct {
	row   *table.Row
	day   Day
	shape keyShape
}

func newWorker(s *scan, cache *settingsCache, consume func(*Job)) *worker {
	transcoded := s.opts.Encoding != nil
	return &worker{scan: s, consume: consume, decoder: decoder{
		settings:     &settingsReader{cache: cache, parser: settingsParser{keep: s.opts.Flags, transcoded: transcoded}},
		transcoded:   transcoded,
		showSettings: s.opts.ShowSettings,
	}}
}

func (w *worker) read(ctx context.Context, src *source) error {
	w.source, w.shape = src, keyShapeOf(src.has)
	defer w.flushRows()
	want := Core | w.scan.opts.Want
	if !src.has.Has(table.DS) {
		want |= table.Set(table.StartTime) // it tells the time zone of end_time, which gives the day
	}
	return src.share(&w.scan.opts, func(r table.Reader) error { return r.Read(ctx, want, w) })
}

// Accept implements table.Sink.
func (w *worker) Accept(row *table.Row) error {
	for _, p := range w.source.partition {
		row.Cells[p.column] = table.Cell{Text: p.text}
		row.Has |= table.Set(p.column)
	}
	finished, err := w.decoder.decode(row, &w.job)
	if err != nil {
		return err
	}
	w.countRow()
	if finished || w.job.InstID == "" {
		w.give(w.shape)
	} else {
		w.held = append(w.held, heldRow{row.Clone(), w.job.Day, w.shape})
	}
	return nil
}

// Reject implements table.Sink.
func (w *worker) Reject(err *table.RowError) error {
	if !w.scan.opts.SkipBadRows {
		return err
	}
	w.countRow()
	w.rejected++
	w.firstRejection = earliestError(w.firstRejection, &FileError{w.source.path, err})
	return nil
}

// give passes on the decoded job, unless it was given before.
func (w *worker) give(shape keyShape) {
	if w.job.InstID == "" {
		w.anonymous++
	} else if !w.scan.seen.add(&w.job, shape) {
		w.duplicates++
		return
	}
	w.consume(&w.job)
}

func (w *worker) countRow() {
	const flushEvery = 1 << 13 // so that cores seldom write to the shared counters
	if w.rows++; w.rows == flushEvery {
		w.flushRows()
	}
}

func (w *worker) flushRows() {
	w.source.rows.Add(w.rows)
	if progress := w.scan.opts.Progress; progress != nil {
		progress.Add(w.rows)
	}
	w.rows = 0
}
