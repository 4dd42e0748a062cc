package ingest

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"jobaudit/ingest/source"
	"jobaudit/ingest/table"
	"jobaudit/ingest/value"
)

// A window is the last days of the input, which Options.LastDays asks for.
//
// The input's last day is found ahead, by reading only the times of the files that could hold it.
// A pipe cannot be read ahead, but then all rows are held back, and the window moves before they are given.
type window struct {
	days      int
	until     value.Day // the latest on which it may end; 0 for any
	since     value.Day // 0 while all days are in it
	dayBefore value.Day // the latest of the folders that were not opened

	// The jobs outside the window still give people their names.
	mu       sync.Mutex
	accounts []Account
	indexOf  map[Account]int32
}

// reach moves the window on so that it ends no earlier than last, if it may.
func (w *window) reach(last value.Day) {
	if w.until != 0 {
		last = min(last, w.until)
	}
	if last != 0 {
		w.since = max(w.since, value.Day(max(int(last)-w.days+1, 1)))
	}
}

// filesIn returns the files that may have a job in the window.
func (w *window) filesIn(files []*source.File) []*source.File {
	return slices.DeleteFunc(files, func(f *source.File) bool {
		day := f.FolderDay()
		if day == 0 || day >= w.since {
			return false
		}
		w.dayBefore = max(w.dayBefore, day)
		f.Close()
		return true
	})
}

// accountOf returns the index in w.accounts of the account that submitted a job.
func (w *window) accountOf(a *JobAttrs) int32 {
	if w.days == 0 {
		return 0
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	index, known := w.indexOf[Account{ID: a.AccountID, Name: a.AccountName}]
	if !known {
		account := Account{ID: strings.Clone(a.AccountID), Name: strings.Clone(a.AccountName)}
		index, w.accounts = int32(len(w.accounts)), append(w.accounts, account)
		w.indexOf[account] = index
	}
	return index
}

// findWindow looks for the last day in the files outside the folders of days, and then in those from the latest back.
func (s *scan) findWindow(ctx context.Context, sources []*source.File) error {
	byDay := map[value.Day][]*source.File{}
	for _, src := range sources {
		byDay[src.FolderDay()] = append(byDay[src.FolderDay()], src)
	}
	last, err := s.lastDayOf(ctx, byDay[0])
	for _, day := range slices.Backward(slices.Sorted(maps.Keys(byDay))) {
		if err != nil || day <= last {
			break
		}
		var inFolder value.Day // 0 if the folder is empty
		inFolder, err = s.lastDayOf(ctx, byDay[day])
		last = max(last, inFolder)
	}
	s.window.reach(last)
	return err
}

// lastDayOf returns the last day in those of the files that can be read twice.
func (s *scan) lastDayOf(ctx context.Context, files []*source.File) (last value.Day, err error) {
	if err := s.each(files, func(_ *worker, src *source.File) error { return src.Probe(false) }); err != nil {
		return 0, err
	}
	var again []*source.File
	for _, src := range files {
		if !src.Stream {
			again = append(again, src.Again())
		}
	}
	var mu sync.Mutex
	err = s.each(again, func(w *worker, src *source.File) error {
		finder := dayFinder{cells: &w.cells}
		err := src.Read(ctx, table.Times|table.Set(table.InstID), &finder)
		mu.Lock()
		defer mu.Unlock()
		last = max(last, finder.last)
		return err
	})
	return last, err
}

// A dayFinder is the table.Sink that finds the last day. It leaves damage for the main reading to report.
type dayFinder struct {
	cells *jobDecoder
	last  value.Day
}

func (*dayFinder) Reject(*table.RowError) error { return nil }

func (f *dayFinder) Accept(b *table.Batch) error {
	f.cells.Reset(b)
	for row := range b.Rows {
		job := Job{InstID: f.cells.Trimmed(table.InstID, row)}
		f.cells.decodeTimes(row, &job)
		if f.cells.Faults[row] == nil {
			f.last = max(f.last, job.Day)
		}
	}
	return nil
}

// closeWindow takes account of the pipes, and gives the jobs without an instance id that waited for that.
func (s *scan) closeWindow() {
	if s.window.days == 0 || !s.holdAll {
		return
	}
	for _, w := range s.workers {
		for _, last := range w.lastDays {
			s.window.reach(last)
		}
	}
	for _, w := range s.workers {
		for _, h := range w.unnamed {
			w.consume([]Job{h.Job})
		}
	}
}

// describeWindow says in sum what lay outside the window. remembered are the accounts that archives know of.
func (s *scan) describeWindow(sum *Summary, remembered []Account) {
	sum.Since, sum.DayBefore = s.window.since, s.window.dayBefore
	for _, w := range s.workers {
		sum.DayBefore = max(sum.DayBefore, w.dayBefore)
		for i, day := range w.accountDays {
			if a := s.window.accounts[i]; day != 0 && a.ID != "" && a.Name != "" {
				remembered = append(remembered, Account{ID: a.ID, Name: a.Name, LastDay: day})
			}
		}
	}
	sum.Accounts = source.LatestAccounts(remembered)
}

func (w *worker) noteAccount(index int32, day value.Day) {
	for int(index) >= len(w.accountDays) {
		w.accountDays = append(w.accountDays, 0)
	}
	w.accountDays[index] = max(w.accountDays[index], day)
}

// inWindow returns those of the jobs that are in the window. A job of no known day is not.
func (w *worker) inWindow(jobs []Job) []Job {
	n := 0
	for i := range jobs {
		if jobs[i].Day < w.scan.window.since {
			w.dayBefore = max(w.dayBefore, jobs[i].Day)
		} else {
			n = keep(jobs, n, i)
		}
	}
	return jobs[:n]
}
