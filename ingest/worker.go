package ingest

import (
	"context"
	"slices"
	"strings"

	"jobaudit/ingest/table"
)

// A worker is the table.Sink of one goroutine: it decodes rows, drops copies and feeds a consumer.
type worker struct {
	scan     *scan
	consumer Consumer
	source   *source

	cells    cells
	profiles profiler
	jobs     [table.BatchRows]Job
	keys     [table.BatchRows]jobKey
	fresh    [table.BatchRows]bool

	held                            []heldJob
	duplicates, rejected, anonymous int64
	firstRejection                  error
}

// A heldJob is unfinished, and waits to see whether a finished copy turns up.
type heldJob struct {
	job Job
	key jobKey
	has table.Columns
}

func newWorker(s *scan, consumer Consumer) *worker {
	w := &worker{scan: s, consumer: consumer}
	w.cells.transcoded = s.opts.Encoding != nil
	w.profiles.parser = settingsParser{flags: s.opts.Flags, transcoded: w.cells.transcoded}
	w.profiles.settings.parser, w.profiles.settings.skeletons = &w.profiles.parser, &s.skeletons
	w.profiles.known, w.profiles.classify = &s.profiles, consumer.Classify
	return w
}

func (w *worker) read(ctx context.Context, src *source) error {
	w.source = src
	want := Core | w.scan.opts.Want
	if !src.has.Has(table.DS) {
		want |= table.Set(table.StartTime) // it tells the time zone of end_time, which gives the day
	}
	if !src.has.Has(table.EndTime) {
		want |= table.Set(table.Status) // it then tells which jobs have finished
	}
	return src.share(&w.scan.opts, func(r table.Reader) error { return r.Read(ctx, want, w) })
}

// Accept implements table.Sink.
func (w *worker) Accept(b *table.Batch) error {
	c := w.begin(b)
	w.count(b.Rows)
	w.profiles.classifyAll(c)

	n, shape := 0, keyShapeOf(w.source.has)
	for row := range b.Rows {
		job, profile := &w.jobs[n], w.profiles.found[row].value
		finished := c.decodeJob(row, job)
		if w.scan.opts.ShowJobs {
			c.name(table.TaskName, row)
			job.settings, job.doubled = c.name(table.Settings, row), b.DoubledQuotes
		}
		counts := true
		if w.scan.rollups != nil && c.faults[row] == nil {
			counts = w.scan.rollups.admit(c, row, job)
		}
		if err := c.faults[row]; err != nil {
			if err := w.reject(b.Blame(row, err)); err != nil {
				return err
			}
			continue
		}

		job.Class, w.keys[n] = profile.class, keyOf(job, profile.project, shape)
		switch {
		case !counts:
			w.duplicates += job.Count()
		case job.InstID == "":
			w.anonymous += job.Count()
			w.consume(w.jobs[n : n+1])
		case !finished && job.Rollup == nil:
			w.held = append(w.held, heldJob{job.clone(), w.keys[n], b.Has})
		default:
			n++
		}
	}
	w.give(w.jobs[:n], w.keys[:n])
	return nil
}

// begin turns to a batch, and adds what the folders of its file say.
func (w *worker) begin(b *table.Batch) *cells {
	for _, p := range w.source.partition {
		copy(b.Text[p.column][:], slices.Repeat([]string{p.text}, b.Rows))
		b.Has, b.Filled, b.Kinds[p.column] = b.Has|table.Set(p.column), b.Filled|table.Set(p.column), table.Text
	}
	w.cells.Batch = b
	clear(w.cells.faults[:])
	return &w.cells
}

// Reject implements table.Sink.
func (w *worker) Reject(err *table.RowError) error {
	w.count(1)
	return w.reject(err)
}

func (w *worker) reject(err *table.RowError) error {
	if !w.scan.opts.SkipBadRows {
		return err
	}
	w.rejected++
	w.firstRejection = earliestError(w.firstRejection, &FileError{w.source.path, err})
	return nil
}

// give passes on those of the jobs that were not given before.
func (w *worker) give(jobs []Job, keys []jobKey) {
	w.scan.seen.add(keys, w.fresh[:])
	n := 0
	for i := range jobs {
		if !w.fresh[i] {
			w.duplicates += jobs[i].Count()
			continue
		}
		if n != i {
			jobs[n] = jobs[i]
		}
		n++
	}
	w.consume(jobs[:n])
}

func (w *worker) consume(jobs []Job) {
	if w.scan.rollups != nil {
		w.scan.rollups.received(jobs)
	}
	w.consumer.Consume(jobs)
}

func (w *worker) count(rows int) {
	w.source.rows.Add(int64(rows))
	if progress := w.scan.opts.Progress; progress != nil {
		progress.Add(int64(rows))
	}
}

// clone returns a copy that shares no memory with the batch.
func (j *Job) clone() Job {
	clone := *j
	for _, text := range []*string{&clone.InstID, &clone.TaskName, &clone.SQL, &clone.settings} {
		*text = strings.Clone(*text)
	}
	return clone
}
