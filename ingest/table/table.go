// Package table is the contract between the input formats and the scan:
// every format is a Reader of the same Batch of rows.
package table

import (
	"context"
	"errors"
	"io/fs"
	"unsafe"

	"jobaudit/ingest/message"
)

// MaxRowBytes is the size of the largest row that is read. MaxCompute caps a cell at 8 MB,
// so a longer row is damage, usually an unclosed quote.
const MaxRowBytes = 32 << 20

// ErrRowTooLong reports a row of more than MaxRowBytes.
var ErrRowTooLong = message.Error("read.row-too-long", "mib", MaxRowBytes>>20)

// A Reader reads the rows of one file.
type Reader interface {
	// Columns returns the columns that the file has, wanted or not.
	Columns() Columns

	// Rows returns about how many rows the file has, or 0 if only reading it can tell.
	Rows() int64

	// Parts returns how many rows each part of the file had, once all calls of Read have succeeded.
	// A part may have been a download of its own: a sheet, or the rows between repeated headers.
	Parts() []int64

	// Read passes rows to sink, filling in the wanted columns, until none is left.
	// Any number of goroutines may call it at once with the same want; each row goes to one of them.
	// After a call fails, the others finish the rows that come before the failure and return.
	Read(ctx context.Context, want Columns, sink Sink) error
}

// A Sink receives rows on one goroutine, in the order of the file. Reading stops at its first error.
type Sink interface {
	// Accept takes rows. The batch and its text belong to the Reader and are overwritten after the call.
	Accept(*Batch) error

	// Reject is told of each row that the Reader finds damaged.
	Reject(*RowError) error
}

// A RowError is damage at a known place, as opposed to a failure to read the file.
type RowError struct {
	Line  int64  // counted from 1
	IsRow bool   // Line counts rows, and not lines of text
	Sheet string // in a workbook
	Err   error
}

// Message implements message.Sayer.
func (e *RowError) Message() message.Message {
	switch {
	case e.Sheet != "":
		return message.New("read.at-sheet-row", "sheet", e.Sheet, "row", e.Line, "cause", e.Err)
	case e.IsRow:
		return message.New("read.at-row", "row", e.Line, "cause", e.Err)
	}
	return message.New("read.at-line", "line", e.Line, "cause", e.Err)
}

func (e *RowError) Error() string { return e.Message().String() }
func (e *RowError) Unwrap() error { return e.Err }

// View returns b as a string without copying it. The string changes when b does.
func View(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

// Explain returns cause in place of a decoding library's error, whose words are English and seldom help.
// An error that the library only passed on, be it jobaudit's own or the system's, is the true cause and is kept.
func Explain(err, cause error) error {
	if own, ok := errors.AsType[message.Sayer](err); ok {
		return own
	}
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		return system
	}
	return cause
}
