// Package source finds the files of an export, and opens each with the reader for its format.
//
// A format is told by a file's content and never by its name, since unloaded files have no extension. A file that is
// named is always read. One that is found in a folder is passed over if it is plainly no export, such as a README
// or a report of jobaudit's own; any other must be readable, so that no job goes unseen.
package source

import (
	"context"
	"io"
	"os"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/text/encoding"

	"jobaudit/ingest/message"
	"jobaudit/ingest/parquet"
	"jobaudit/ingest/table"
)

// Options say what a file cannot say of itself.
type Options struct {
	Encoding    encoding.Encoding // of text without a byte order mark; nil for UTF-8
	Columns     []string          // of text without a header
	SkipBadRows bool
	Stdin       io.Reader
}

// A File is one file of an export, for one reading. Goroutines may share it.
type File struct {
	Path  string
	Named bool // given by name, not found in a folder

	// Probe sets these:
	Stream   bool          // it can be read only once
	Has      table.Columns // its own, and those that its folders supply
	Expected int64         // see table.Reader.Rows
	Part     *Part         // nil unless it is a day of an archive

	opts      Options
	folders   []string // between the path that was given and the file
	partition []partitionValue
	rows      atomic.Int64
	downloads []int64 // the rows of each part that someone may have downloaded, once the file is read

	mu       sync.Mutex
	reader   table.Reader // nil while closed
	users    int
	finished bool
	cleanups []func() error
}

// Again returns a probed file that is no stream, ready for another reading.
func (f *File) Again() *File {
	return &File{Path: f.Path, Named: f.Named, Has: f.Has, Part: f.Part, opts: f.opts, partition: f.partition}
}

// Rows returns how many rows have been read, damaged ones included.
func (f *File) Rows() int64 { return f.rows.Load() }

// downloadCaps are the numbers of rows at which odpscmd and DataWorks stop.
var downloadCaps = []int64{10_000, 1_000}

// CutAt returns the number of rows at which a download probably cut the file or a part of it, or 0.
func (f *File) CutAt() int64 {
	if f.Part != nil {
		return f.Part.CutAt
	}
	var total int64
	for _, rows := range f.downloads {
		total += rows
	}
	for _, limit := range downloadCaps {
		if total == limit || slices.Contains(f.downloads, limit) {
			return limit
		}
	}
	return 0
}

// Probe learns the file's columns, on the first call. Unless told to keep it open, it closes the file if it can.
func (f *File) Probe(keepOpen bool) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.Has != 0 || f.finished {
		return nil
	}
	if err := f.open(); err != nil {
		f.finished = true
		return err
	}
	f.Has, f.Expected = f.reader.Columns(), f.reader.Rows()
	if f.Part != nil {
		f.partition = append(f.partition, partitionValue{table.DS, f.Part.Day.Format(DayLayout)})
		f.Has |= table.Set(table.DS)
	}
	for _, name := range slices.Backward(f.folders) {
		if p, ok := parsePartition(name); ok && !f.Has.Has(p.column) {
			f.partition = append(f.partition, p)
			f.Has |= table.Set(p.column)
		}
	}
	if f.Part != nil {
		f.Has &^= table.ParseColumns(f.Part.Lacked)
	}
	if !keepOpen && !f.Stream {
		f.Close()
	}
	return nil
}

func (f *File) open() (err error) {
	r := f.opts.Stdin
	f.Stream = f.Path == Stdin
	if !f.Stream {
		file, err := os.Open(f.Path)
		if err != nil {
			return err
		}
		r, f.cleanups = file, append(f.cleanups, file.Close)
		info, err := file.Stat()
		f.Stream = err != nil || !info.Mode().IsRegular()
	}
	f.reader, err = f.openFormat(r, false)
	if reader, ok := f.reader.(*parquet.Reader); ok && err == nil {
		f.Part, err = PartOf(reader)
	}
	if err != nil {
		f.Close()
	}
	return err
}

// wholeFile returns all of r if it is a regular file, and otherwise nil.
func wholeFile(r io.Reader) *io.SectionReader {
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return io.NewSectionReader(file, 0, info.Size())
		}
	}
	return nil
}

// randomAccess returns all of r for a format that seeks. Unless r is a file,
// that takes a temporary copy of rest, which reads what r held.
func (f *File) randomAccess(r, rest io.Reader) (*io.SectionReader, error) {
	if whole := wholeFile(r); whole != nil {
		return whole, nil
	}
	spool, err := os.CreateTemp("", "jobaudit-")
	if err != nil {
		return nil, message.Error("read.no-temporary-file", "cause", err)
	}
	// The copy holds secrets. Unlinked now, it is gone even if the process is killed;
	// Windows allows that only once it is closed.
	if err := os.Remove(spool.Name()); err != nil {
		f.cleanups = append(f.cleanups, func() error { return os.Remove(spool.Name()) })
	}
	f.cleanups = append(f.cleanups, spool.Close)
	size, err := io.Copy(spool, rest)
	return io.NewSectionReader(spool, 0, size), err
}

// Read passes rows to sink, as table.Reader does, unless all have been handed out.
// Goroutines may overlap; the last to return closes the file.
func (f *File) Read(ctx context.Context, want table.Columns, sink table.Sink) error {
	reader, err := f.join()
	if reader == nil {
		return err
	}
	defer f.leave()
	return reader.Read(ctx, want, fileSink{f, sink})
}

func (f *File) join() (table.Reader, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.reader == nil && !f.finished {
		if err := f.open(); err != nil {
			f.finished = true
			return nil, err
		}
	}
	if f.reader != nil {
		f.users++
	}
	return f.reader, nil
}

func (f *File) leave() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.finished = true
	f.users--
	if f.users > 0 {
		return
	}
	// Engines write Parquet into folders in parts of a round size, and nobody downloaded those.
	if _, isParquet := f.reader.(*parquet.Reader); f.Named || !isParquet {
		f.downloads = f.reader.Parts()
	}
	f.Close()
}

// Close releases what a probe or a failed reading has left open. No goroutine may be reading.
func (f *File) Close() {
	for _, cleanup := range slices.Backward(f.cleanups) {
		_ = cleanup() // nothing was written, so nothing can be lost
	}
	f.reader, f.cleanups = nil, nil
}
