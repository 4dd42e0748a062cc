// Package xlsx reads exports saved as Excel workbooks.
package xlsx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"jobaudit/ingest/table"
)

// MaxUnpackedBytes bounds a workbook, which is held in memory whole.
// It leaves room for about 80,000 jobs with all their columns.
const MaxUnpackedBytes = 256 << 20

const (
	titleRows     = 50    // may stand above a header
	maxCellLength = 32767 // where Excel cuts a text
)

// A Reader is a table.Reader of every sheet in a workbook that has a history header.
type Reader struct {
	book   *excelize.File
	sheets []sheet
	has    table.Columns
	taken  atomic.Bool

	from1904 bool // dates count from there, as they did on the Mac
}

type sheet struct {
	name   string
	layout table.Layout
	header int64 // its row
}

// Open unpacks a workbook and finds the header of each sheet.
func Open(src *io.SectionReader) (_ *Reader, err error) {
	defer table.Recover("workbook", &err)
	if err := checkArchive(src); err != nil {
		return nil, err
	}
	// With both limits equal, excelize writes no temporary files, which would hold secrets.
	book, err := excelize.OpenReader(src, excelize.Options{
		RawCellValue: true, UnzipSizeLimit: MaxUnpackedBytes, UnzipXMLSizeLimit: MaxUnpackedBytes,
	})
	if err != nil {
		return nil, fmt.Errorf("damaged workbook: %w", err)
	}
	if err := checkSheets(book); err != nil {
		return nil, err
	}
	props, err := book.GetWorkbookProps()
	r := &Reader{book: book, from1904: err == nil && props.Date1904 != nil && *props.Date1904}
	for _, name := range book.GetSheetList() {
		s, holdsJobs := sheet{name: name}, false
		err := r.eachRow(name, func(row int64, cells []string) (bool, error) {
			if layout := table.NewLayout(cells); layout.Has.Auditable() && layout.Has.Len() > s.layout.Has.Len() {
				s.layout, s.header = layout, row
			}
			holdsJobs = holdsJobs || s.header == 0 && slices.ContainsFunc(cells, func(c string) bool { return strings.HasPrefix(c, `{"`) })
			return row <= titleRows, nil
		})
		if err != nil {
			return nil, err
		}
		if holdsJobs {
			return nil, fmt.Errorf("sheet %s has jobs but no header above them: add one", name)
		}
		if s.header == 0 {
			continue // notes or a pivot table
		}
		if err := s.layout.Check(); err != nil {
			return nil, fmt.Errorf("sheet %s %w", name, err)
		}
		r.sheets = append(r.sheets, s)
		r.has |= s.layout.Has
	}
	if len(r.sheets) == 0 {
		return nil, table.ErrNotHistory
	}
	return r, nil
}

func checkArchive(src *io.SectionReader) error {
	archive, err := zip.NewReader(src, src.Size())
	if err != nil {
		return fmt.Errorf("the workbook is cut short or damaged: %w", err)
	}
	if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == "xl/workbook.xml" }) {
		return errors.New("is a zip archive but no XLSX workbook: unpack it, or save it as .xlsx or CSV")
	}
	var size uint64
	for _, f := range archive.File {
		if size += min(f.UncompressedSize64, MaxUnpackedBytes+1); size > MaxUnpackedBytes {
			return fmt.Errorf("the workbook unpacks to more than the limit of %d MiB: save it as CSV", MaxUnpackedBytes>>20)
		}
	}
	return nil
}

// checkSheets looks for a sheet that was cut short, which excelize would read as far as it goes.
func checkSheets(book *excelize.File) (err error) {
	book.Pkg.Range(func(name, content any) bool {
		part, _ := name.(string)
		xml, _ := content.([]byte)
		if path.Dir(part) == "xl/worksheets" && path.Ext(part) == ".xml" && !bytes.HasSuffix(bytes.TrimSpace(xml), []byte("worksheet>")) {
			err = fmt.Errorf("damaged workbook: %s is cut short", part)
		}
		return err == nil
	})
	return err
}

// Columns implements table.Reader.
func (r *Reader) Columns() table.Columns { return r.has }

// Rows implements table.Reader.
func (r *Reader) Rows() int64 { return 0 }

// Read implements table.Reader. The first caller gets all rows: excelize reads serially.
func (r *Reader) Read(ctx context.Context, want table.Columns, sink table.Sink) (err error) {
	if r.taken.Swap(true) {
		return nil
	}
	defer table.Recover("workbook", &err)
	for _, s := range r.sheets {
		if err := r.readSheet(ctx, s, want, sink); err != nil {
			return err
		}
	}
	return nil
}

func (r *Reader) readSheet(ctx context.Context, s sheet, want table.Columns, sink table.Sink) error {
	var numbers [table.BatchRows]int64
	blame := func(number int64, err error) *table.RowError {
		return &table.RowError{Unit: "sheet " + s.name + ", row", Line: number, Err: err}
	}
	// A number stored as text may be in any locale, as it may in a file with semicolons.
	b := &table.Batch{Has: s.layout.Has, Filled: s.layout.Has & want, Separator: ';'}
	b.Blame = func(row int, err error) *table.RowError { return blame(numbers[row], err) }
	err := r.eachRow(s.name, func(number int64, cells []string) (bool, error) {
		if number <= s.header || !slices.ContainsFunc(cells, func(c string) bool { return strings.TrimSpace(c) != "" }) {
			return true, nil
		}
		// A row ends at its last cell with a value.
		cells = append(cells, make([]string, max(len(s.layout.Columns)-len(cells), 0))...)[:len(s.layout.Columns)]
		if header, err := s.layout.IsHeader(cells); err != nil {
			return false, blame(number, err)
		} else if header {
			return true, nil
		}
		for i, c := range s.layout.Columns {
			if want.Has(c) && len(cells[i]) >= maxCellLength && utf8.RuneCountInString(cells[i]) == maxCellLength {
				if err := b.Flush(sink); err != nil {
					return false, err
				}
				return true, sink.Reject(blame(number, fmt.Errorf("%s was cut at Excel's limit of 32,767 characters: use CSV or Parquet", c)))
			}
			if b.Text[c][b.Rows] = cells[i]; r.from1904 && table.Times.Has(c) {
				b.Text[c][b.Rows] = from1900(cells[i])
			}
		}
		numbers[b.Rows] = number
		if b.Rows++; b.Rows == table.BatchRows {
			return true, cmp.Or(b.Flush(sink), ctx.Err())
		}
		return true, nil
	})
	return cmp.Or(b.Flush(sink), err)
}

// from1900 moves a serial date of the 1904 system to the usual one. Any other cell stays as it is.
func from1900(cell string) string {
	const daysApart, latestSerial = 1462, 100_000
	if serial, err := strconv.ParseFloat(cell, 64); err == nil && serial < latestSerial {
		return strconv.FormatFloat(serial+daysApart, 'f', -1, 64)
	}
	return cell
}

// eachRow calls visit for the rows of a sheet, numbered from 1, while it returns true.
func (r *Reader) eachRow(name string, visit func(number int64, cells []string) (bool, error)) error {
	rows, err := r.book.Rows(name)
	if err != nil {
		return fmt.Errorf("damaged workbook: %w", err)
	}
	for number := int64(1); rows.Next(); number++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return fmt.Errorf("damaged workbook: %w", err)
		}
		if more, err := visit(number, cells); err != nil || !more {
			return errors.Join(err, rows.Close())
		}
	}
	return errors.Join(rows.Error(), rows.Close())
}
