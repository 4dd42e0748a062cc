package ingest

import (
	"jobaudit/ingest/secret"
	"jobaudit/ingest/settings"
	"jobaudit/ingest/source"
	"jobaudit/ingest/table"
	"jobaudit/ingest/value"
)

// A worker is the table.Sink of one goroutine: it decodes rows, drops copies and feeds a consumer.
type worker struct {
	scan     *scan
	consumer Consumer
	file     *source.File
	fileID   int32 // its index among the sources

	cells     jobDecoder
	grouper   grouper
	jobs      [table.BatchRows]Job
	projects  [table.BatchRows]uint32
	sightings [table.BatchRows]sighting
	novelties [table.BatchRows]novelty

	outcome
}

// An outcome is what a worker has to tell after one reading of the files.
type outcome struct {
	held      []*heldCopy
	unnamed   []*heldCopy // jobs without an instance id that wait until the window is known
	differing []uint64    // keys of jobs whose copies turned out to differ
	lastDays  map[*source.File]value.Day
	rejected  map[*source.File]int64

	accountDays []value.Day // the last day of each of window.accounts
	dayBefore   value.Day   // see Summary.DayBefore

	duplicates, anonymous int64
	firstRejection        error
}

func newOutcome() outcome {
	return outcome{lastDays: map[*source.File]value.Day{}, rejected: map[*source.File]int64{}}
}

func newWorker(s *scan, consumer Consumer) *worker {
	w := &worker{scan: s, consumer: consumer, outcome: newOutcome()}
	w.cells.Transcoded = s.opts.Encoding != nil
	w.grouper.known.Shared, w.grouper.consumer, w.grouper.window = &s.groups, consumer, &s.window
	w.grouper.settings = settings.NewParser(&s.templates, settings.Options{
		Flag: s.opts.Flags, Injected: secret.Injected, Transcoded: w.cells.Transcoded,
	})
	return w
}

// Accept implements table.Sink.
func (w *worker) Accept(b *table.Batch) error {
	jobs, err := w.decode(b)
	if err != nil {
		return err
	}
	w.consumer.Examine(jobs)

	lastDay, n := w.lastDays[w.file], 0
	for i := range jobs {
		job := &jobs[i]
		lastDay = max(lastDay, job.Day)
		row := sightingOf(job, w.projects[i])
		switch {
		case job.InstID == "" && w.scan.holdAll && w.scan.window.days > 0:
			w.anonymous += job.Count()
			w.unnamed = append(w.unnamed, hold(job, 0, 0))
		case job.InstID == "":
			w.anonymous += job.Count()
			w.consume(jobs[i : i+1])
		case w.scan.holdAll || w.scan.differing[row.key]:
			if w.scan.opts.Lineage { // another copy may put the job in a group that wants it
				job.ReadLineage()
			}
			w.held = append(w.held, hold(job, w.projects[i], keyPartsOf(w.file.Has)))
		default:
			w.sightings[n] = row
			n = keep(jobs, n, i)
		}
	}
	w.lastDays[w.file] = lastDay
	w.giveNew(jobs[:n])
	return nil
}

// decode returns the jobs of a batch's sound rows, and fills w.projects for them.
func (w *worker) decode(b *table.Batch) ([]Job, error) {
	c := &w.cells
	c.Reset(b)
	w.showProgress(b.Rows)
	groups := w.grouper.groupAll(&c.Parser)
	n := 0
	for row := range b.Rows {
		job := &w.jobs[n]
		c.decodeJob(row, job)
		if w.scan.opts.ShowJobs {
			c.Name(table.TaskName, row)
			job.settings, job.doubled = c.Name(table.Settings, row), b.DoubledQuotes
		}
		counts := true
		if w.scan.rollups != nil && c.Faults[row] == nil {
			job.Rollup, counts = w.scan.rollups.Admit(&c.Parser, row, job.Day)
		}
		switch {
		case c.Faults[row] != nil:
			if err := w.reject(b.ErrorAt(row, c.Faults[row])); err != nil {
				return nil, err
			}
		case !counts:
			w.duplicates += job.Count()
		default:
			job.Group, job.File, w.projects[n] = groups[row].id, w.fileID, groups[row].project
			if job.Day < w.scan.window.since || w.scan.holdAll && w.scan.window.days > 0 {
				w.noteAccount(groups[row].account, job.Day)
			}
			n++
		}
	}
	return w.jobs[:n], nil
}

// Reject implements table.Sink.
func (w *worker) Reject(err *table.RowError) error {
	w.showProgress(1)
	return w.reject(err)
}

func (w *worker) reject(err *table.RowError) error {
	if !w.scan.opts.SkipBadRows {
		return err
	}
	w.rejected[w.file]++
	w.firstRejection = earliestError(w.firstRejection, &source.FileError{Path: w.file.Path, Err: err})
	return nil
}

// giveNew passes on those of the jobs that were not given before. w.sightings holds their sightings.
func (w *worker) giveNew(jobs []Job) {
	w.scan.seen.add(w.sightings[:len(jobs)], w.novelties[:])
	n := 0
	for i := range jobs {
		switch w.novelties[i] {
		case newJob:
			n = keep(jobs, n, i)
		case sameCopy:
			w.duplicates += jobs[i].Count()
		case otherCopy:
			w.differing = append(w.differing, w.sightings[i].key)
		}
	}
	w.consume(jobs[:n])
}

// keep moves jobs[i] to the end of the n jobs that are kept, and returns their new number.
func keep(jobs []Job, n, i int) int {
	if n != i {
		jobs[n] = jobs[i]
	}
	return n + 1
}

// giveMerged passes on one job for all its held copies, and returns for how many jobs those differ.
func (w *worker) giveMerged(held []*heldCopy) (differing int64) {
	jobs := w.jobs[:0]
	eachJob(held, func(copies []*heldCopy) {
		job, differ := merge(copies, w.consumer)
		w.duplicates += int64(len(copies)-1) * job.Count()
		if differ {
			differing += job.Count()
		}
		jobs = append(jobs, job)
		if len(jobs) == cap(jobs) {
			w.consume(jobs)
			jobs = jobs[:0]
		}
	})
	w.consume(jobs)
	return differing
}

func (w *worker) consume(jobs []Job) {
	if ledger := w.scan.rollups; ledger != nil {
		for i := range jobs {
			if r := jobs[i].Rollup; r != nil {
				ledger.Receive(r)
			}
		}
	}
	if w.scan.window.since != 0 {
		jobs = w.inWindow(jobs)
	}
	w.consumer.Consume(jobs)
}

func (w *worker) showProgress(rows int) {
	if progress := w.scan.opts.Progress; progress != nil {
		progress.Add(int64(rows))
	}
}

// A surveyor is the table.Sink that shows rollups to the ledger. It leaves damage for the main reading to report.
type surveyor struct{ *worker }

func (surveyor) Reject(*table.RowError) error { return nil }

func (s surveyor) Accept(b *table.Batch) error {
	s.cells.Reset(b)
	for row := range b.Rows {
		s.scan.rollups.Survey(&s.cells.Parser, row, s.cells.ds(row, ""))
	}
	return nil
}
