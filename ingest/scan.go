// Package ingest scans exports of MaxCompute's job history, in any format and on all cores,
// and gives each job once. It knows no rule.
//
// Package source finds the files, and a reader for each format (parquet, text, xlsx) turns them into batches of rows.
// A worker on each core takes batches, and splits each row in two:
//
//   - Its [JobAttrs] stay the same from run to run: project, owner, node and settings. They are decoded only when
//     they are new, and the [Consumer] then names them with a [GroupID].
//   - Its [Job] is the rest: the instance id, times and cost, with that GroupID.
//
// Exports overlap, so a job may come in several rows, its copies. A job's key is its instance id, project and task.
// The first copy is given at once and equal ones are dropped. If any differ, the scan starts again and merges them.
// Rows of a rollup stand for many jobs each, and package rollup says which of them count.
//
// Text is lent, not copied: a string points into its batch, and is overwritten once the call that got it returns.
package ingest

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/text/encoding"

	"jobaudit/ingest/cache"
	"jobaudit/ingest/message"
	"jobaudit/ingest/rollup"
	"jobaudit/ingest/settings"
	"jobaudit/ingest/source"
	"jobaudit/ingest/table"
	"jobaudit/ingest/value"
)

// Options say what to read and how.
type Options struct {
	// Flags, if set, reduces each setting that a person typed to what the caller needs of it.
	// It must depend on its arguments alone, since its results are reused for equal settings.
	Flags func(key, value string) value.Flag

	Lineage  bool // Job.ReadLineage may be called
	ShowJobs bool // Job.Settings and Job.TaskName will be shown, so they must be valid text

	// LastDays, if set, leaves out the jobs before that many days, counted back from the input's last day.
	// Files under a folder such as ds=20261102 are not opened if that day is left out.
	LastDays int
	Until    value.Day // if set and earlier, LastDays are counted back from it. Later jobs are still given

	Encoding    encoding.Encoding // of text without a byte order mark; nil for UTF-8
	Columns     []string          // of text without a header
	SkipBadRows bool

	Stdin    io.Reader
	Progress *atomic.Int64 // if set, counts the rows as they are read
}

// A Summary says what a scan read.
type Summary struct {
	Files      []File
	Rows       int64
	Duplicates int64
	Differing  int64 // jobs whose copies do not all say the same
	Rejected   int64 // damaged rows passed over under Options.SkipBadRows
	Anonymous  int64 // jobs without an instance id, whose copies cannot be recognised

	PassedOver     []string // files in the folders that are no exports
	FirstRejection error
	DamagedIDs     table.Columns // the columns in which rounded ids were passed over

	// Under Options.LastDays:
	Since     value.Day // the first day of the window
	DayBefore value.Day // the latest day before it that has a job or a folder; 0 if the input starts later

	// Accounts are those that an archive remembers, and those of the jobs before the window, in order.
	Accounts []Account
}

// An Account is a name under which an id submitted jobs, and the last day on which it did.
type Account = source.Account

// A File is one file of a scan.
type File struct {
	Path    string
	Has     table.Columns
	Rows    int64
	LastDay value.Day

	// CutAt is the number of rows at which a download probably cut the file, or a part of it; else 0.
	CutAt int64

	// Rejected counts its damaged rows or, for a day of an archive, those of the export that it came from.
	Rejected int64
}

// IsRollup reports whether each of the file's rows stands for many jobs.
func (f File) IsRollup() bool { return f.Has.Has(table.RollupJobs) }

// keepOpen is how many files are worth holding open between reading their headers and their rows.
const keepOpen = 16

// A scan is the state that its workers share.
type scan struct {
	opts      Options
	workers   []*worker
	seen      jobSet
	groups    cache.Map[group] // by a hash of the cells of a JobAttrs
	templates settings.Templates
	rollups   *rollup.Ledger // nil unless a file is a rollup
	window    window

	// These say which rows are held back, to be merged with their copies at the end.
	holdAll   bool
	differing map[uint64]bool // by key
}

// Scan passes each job in the files and folders at paths to one of the consumers,
// each of which is called on a goroutine of its own.
//
// Copies of a job that differ are merged. Which jobs are given and which error is returned depend on
// neither the names and order of the files nor the number of consumers.
func Scan(ctx context.Context, paths []string, opts Options, consumers []Consumer) (*Summary, error) {
	found, err := source.Find(paths, source.Options{
		Encoding: opts.Encoding, Columns: opts.Columns, SkipBadRows: opts.SkipBadRows, Stdin: opts.Stdin,
	})
	if err != nil {
		return nil, err
	}
	sources := found.Files
	defer func() {
		for _, src := range sources {
			src.Close()
		}
	}()

	s := &scan{opts: opts, window: window{days: max(opts.LastDays, 0), until: opts.Until, indexOf: map[Account]int32{}}}
	for _, consumer := range consumers {
		s.workers = append(s.workers, newWorker(s, consumer))
	}
	if opts.LastDays > 0 {
		if err := s.findWindow(ctx, sources); err != nil {
			return nil, err
		}
		sources = s.window.filesIn(sources)
	}
	if err := s.probe(sources); err != nil {
		return nil, err
	}
	if err := s.surveyRollups(ctx, sources); err != nil {
		return nil, err
	}
	if err := s.read(ctx, sources); err != nil {
		return nil, err
	}
	if s.findDiffering() {
		s.restart(sources)
		if err := s.read(ctx, sources); err != nil {
			return nil, err
		}
		if s.findDiffering() {
			return nil, message.Error("read.changed")
		}
	}
	summary, err := s.finish(sources, found)
	if err == nil && s.rollups != nil {
		err = s.rollups.Check(summary.Rejected > 0)
	}
	return summary, err
}

func (s *scan) probe(sources []*source.File) error {
	err := s.each(sources, func(_ *worker, src *source.File) error { return src.Probe(len(sources) <= keepOpen) })
	var rows int64
	for _, src := range sources {
		// A pipe cannot be read again, and a hash of the key cannot match a key that lacks a part.
		s.holdAll = s.holdAll || src.Stream || keyPartsOf(src.Has) != keyPartsOf(sources[0].Has)
		rows += src.Expected
	}
	s.seen.resize(int(rows) + len(s.workers)*table.BatchRows)
	return err
}

func (s *scan) read(ctx context.Context, sources []*source.File) error {
	want := table.Every &^ table.Set(table.ExportCutAt, table.ExportSkipped) // the footer has their sum
	if !s.opts.Lineage {
		want &^= table.Lineage
	}
	ids := make(map[*source.File]int32, len(sources))
	for i, src := range sources {
		ids[src] = int32(i)
	}
	return s.each(sources, func(w *worker, src *source.File) error {
		w.file, w.fileID = src, ids[src]
		return src.Read(ctx, want, w)
	})
}

// surveyRollups reads the rollups once ahead, to learn which is the fullest for each day.
func (s *scan) surveyRollups(ctx context.Context, sources []*source.File) error {
	var rollups []*source.File
	for _, src := range sources {
		if !src.Has.Has(table.RollupJobs) {
			continue
		}
		s.rollups = cmp.Or(s.rollups, new(rollup.Ledger))
		if !src.Stream {
			rollups = append(rollups, src.Again())
		}
	}
	return s.each(rollups, func(w *worker, src *source.File) error {
		return src.Read(ctx, rollup.SurveyColumns, surveyor{w})
	})
}

// findDiffering learns from the workers which jobs had copies that differ, and reports whether any did.
func (s *scan) findDiffering() bool {
	s.differing = map[uint64]bool{}
	for _, w := range s.workers {
		for _, key := range w.differing {
			s.differing[key] = true
		}
	}
	return len(s.differing) > 0
}

// restart undoes a reading of the sources.
func (s *scan) restart(sources []*source.File) {
	s.seen.forget()
	for _, w := range s.workers {
		w.outcome = newOutcome()
		w.consumer.Restart()
	}
	for i, src := range sources {
		sources[i] = src.Again()
	}
	if s.rollups != nil {
		s.rollups.Restart()
	}
	if s.opts.Progress != nil {
		s.opts.Progress.Store(0)
	}
}

// each has all workers do the sources, and returns the error that comes first in them.
func (s *scan) each(sources []*source.File, do func(*worker, *source.File) error) error {
	var queue table.Queue
	var wg sync.WaitGroup
	errs := make([]error, len(s.workers))
	for i, w := range s.workers {
		wg.Go(func() {
			errs[i] = queue.Work(len(sources), func(task int) error {
				if err := do(w, sources[task]); err != nil {
					return &source.FileError{Path: sources[task].Path, Err: err}
				}
				return nil
			})
		})
	}
	wg.Wait()
	return earliestError(errs...)
}

// earliestError returns the *source.FileError among errs that comes first by path and line, or nil.
func earliestError(errs ...error) error {
	place := func(err error) (path string, line int64) {
		file, _ := errors.AsType[*source.FileError](err)
		if row, ok := errors.AsType[*table.RowError](err); ok {
			return file.Path, row.Line
		}
		return file.Path, 1 << 62 // reading failed past every row that was handed out
	}
	errs = slices.DeleteFunc(errs, func(err error) bool { return err == nil })
	if len(errs) == 0 {
		return nil
	}
	return slices.MinFunc(errs, func(a, b error) int {
		pathA, lineA := place(a)
		pathB, lineB := place(b)
		return cmp.Or(cmp.Compare(pathA, pathB), cmp.Compare(lineA, lineB))
	})
}

// finish gives the jobs that were held back, and sums up.
func (s *scan) finish(sources []*source.File, found *source.Found) (*Summary, error) {
	s.closeWindow()
	var held []*heldCopy
	for _, w := range s.workers {
		held = append(held, w.held...)
	}
	sum := Summary{PassedOver: found.PassedOver, Differing: s.workers[0].giveMerged(held)}
	s.describeWindow(&sum, found.Accounts)
	var archived int64 // the days of an archive share the damaged rows of one export, so those are not added up
	for _, src := range sources {
		rows := src.Rows()
		// Engines write empty parts into folders, but a file that someone names should hold jobs.
		if rows == 0 && src.Named {
			return nil, &source.FileError{Path: src.Path, Err: message.Error("read.no-rows")}
		}
		file := File{Path: src.Path, Has: src.Has, Rows: rows, CutAt: src.CutAt()}
		for _, w := range s.workers {
			file.LastDay = max(file.LastDay, w.lastDays[src])
			file.Rejected += w.rejected[src]
		}
		sum.Rejected += file.Rejected
		if src.Part != nil && src.Part.Skipped > 0 {
			file.Rejected, archived = file.Rejected+src.Part.Skipped, max(archived, src.Part.Skipped)
			cause := &source.FileError{Path: src.Path, Err: message.Error("archive.was-damaged")}
			sum.FirstRejection = earliestError(sum.FirstRejection, cause)
		}
		sum.Files = append(sum.Files, file)
		sum.Rows += rows
	}
	sum.Rejected += archived
	for _, w := range s.workers {
		sum.Duplicates += w.duplicates
		sum.Anonymous += w.anonymous
		sum.DamagedIDs |= w.grouper.damagedIDs
		sum.FirstRejection = earliestError(sum.FirstRejection, w.firstRejection)
	}
	return &sum, nil
}
