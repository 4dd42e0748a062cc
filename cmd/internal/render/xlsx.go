package render

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"

	"github.com/xuri/excelize/v2"

	"jobaudit/audit/report"
	"jobaudit/cmd/internal/interrupt"
	"jobaudit/ingest/message"
)

// writeXLSX writes a sheet for each table. Text is stored as text, so ids
// keep their digits and nothing is a formula.
func writeXLSX(w io.Writer, r *report.Report, opts Options) (err error) {
	// excelize spills a large sheet to a temporary file, which a signal must not leave behind.
	var dir string
	remove, err := interrupt.Guard(func() (undo func(), err error) {
		dir, err = os.MkdirTemp("", "jobaudit-")
		return func() { _ = os.RemoveAll(dir) }, err
	})
	if err != nil {
		return err
	}
	defer remove()
	book := excelize.NewFile(excelize.Options{TmpDir: dir})
	defer func() { err = cmp.Or(err, book.Close()) }()
	headerStyle, err := book.NewStyle(&excelize.Style{
		Font: &excelize.Font{Bold: true}, Fill: excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{"E8EDF4"}},
	})
	if err != nil {
		return err
	}
	for i, s := range sheets(r, opts) {
		if i == 0 {
			err = book.SetSheetName(book.GetSheetName(0), s.name)
		} else {
			_, err = book.NewSheet(s.name)
		}
		if err == nil {
			err = writeSheet(book, s, headerStyle)
		}
		if err != nil {
			return message.Error("common.about", "subject", s.name, "cause", err)
		}
	}
	return book.Write(w)
}

func writeSheet(book *excelize.File, s sheet, headerStyle int) error {
	out, err := book.NewStreamWriter(s.name)
	if err != nil {
		return err
	}
	var header []any
	for i, width := range columnWidths(s) {
		header = append(header, excelize.Cell{StyleID: headerStyle, Value: s.header[i]})
		err = errors.Join(err, out.SetColWidth(i+1, i+1, float64(width)))
	}
	err = errors.Join(err,
		out.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}),
		out.SetRow("A1", header))
	number := 1
	for row := range s.rows {
		number++
		if err != nil {
			return err
		}
		err = out.SetRow("A"+strconv.Itoa(number), row)
	}
	return errors.Join(err, out.Flush())
}

// columnWidths fits each column to its first rows.
func columnWidths(s sheet) []int {
	const sampled, padding, widest = 100, 3, 90
	widths := make([]int, len(s.header))
	for i, name := range s.header {
		widths[i] = len(name) + padding
	}
	n := 0
	for row := range s.rows {
		for i, cell := range row {
			widths[i] = max(widths[i], min(cells.StringWidth(fmt.Sprint(cell))+padding, widest))
		}
		n++
		if n == sampled {
			break
		}
	}
	return widths
}
