package render

import (
	"cmp"
	"math"
	"strings"

	"jobaudit/cmd/internal/layout"
)

// table writes a table fitted to the terminal, each row with its details below it.
func (t *terminal) table(table layout.Table) {
	var header []layout.Cell
	for _, c := range table.Columns {
		header = append(header, layout.Cell{Text: strings.ToUpper(c.Name)})
	}
	widths := t.fit(table)
	spell := func(row []layout.Cell) string {
		var out strings.Builder
		for i, cell := range row {
			if widths[i] == 0 {
				continue
			}
			text, fill := cells.Truncate(Visible(cell.Text), widths[i], "…"), cells.FillRight
			if table.Columns[i].Number {
				fill = cells.FillLeft
			}
			out.WriteString(gap + t.paint(colors[cell.Tone], fill(text, widths[i])))
		}
		return out.String()
	}

	const longestBar, shortestBar = 30, 5
	room := min(longestBar, cmp.Or(t.Width, math.MaxInt32)-cells.StringWidth(spell(header))-len(gap))
	t.line(t.paint(colors[layout.Muted], strings.TrimRight(spell(header), " ")))
	for _, row := range table.Rows {
		if table.Bars && room >= shortestBar && widths[len(widths)-1] > 0 {
			t.line(spell(row.Cells), gap, t.paint(colors[layout.Notable], bar(row.Bar, room)))
		} else {
			t.line(spell(row.Cells))
		}
		for _, detail := range row.Details {
			detail.Level = 2
			t.paragraph(detail)
		}
	}
	t.paragraph(table.More)
}

// fit returns the width of each column, or 0 for one that is dropped. To fit the terminal it first shortens
// long names, then drops the spare columns, and only then cuts deeper. It never cuts a number or an id.
func (t *terminal) fit(table layout.Table) []int {
	const widestCell, longName, shortName = 100, 18, 10
	widths := make([]int, len(table.Columns))
	for i, c := range table.Columns {
		widths[i] = max(cells.StringWidth(c.Name), 1)
		for _, row := range table.Rows {
			widths[i] = max(widths[i], min(cells.StringWidth(Visible(row.Cells[i].Text)), widestCell))
		}
	}
	tooWide := func() bool {
		total := 0
		for _, w := range widths {
			total += w + min(w, 1)*len(gap)
		}
		return t.Width > 0 && total > t.Width
	}
	shorten := func(floor int) {
		for width := widestCell; width > floor; width-- {
			for i, c := range table.Columns {
				if widths[i] == width && !c.Number && !c.Whole && tooWide() {
					widths[i]--
				}
			}
		}
	}
	shorten(longName)
	for i, c := range table.Columns {
		if c.Spare && tooWide() {
			widths[i] = 0
		}
	}
	shorten(shortName)
	for last := len(widths) - 1; last > 0 && tooWide(); last-- {
		widths[last] = 0
	}
	return widths
}

// bar draws a share of width cells, in eighths. Anything above zero shows.
func bar(share float64, width int) string {
	eighths := int(share * float64(width) * 8)
	if share > 0 {
		eighths = max(eighths, 1)
	}
	return strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}

// sparklines returns a chart as a table that has a line of small bars for each series.
func sparklines(chart layout.Chart) layout.Table {
	const labelWidth = 6
	marks, peak := []rune("·▁▂▃▄▅▆▇█"), peakOf(chart, chart.Series...)
	var axis string
	for i := 0; i < len(chart.Labels); i += labelWidth {
		axis = cells.FillRight(axis, i) + chart.Labels[i]
	}
	t := layout.Table{Columns: []layout.Column{{}, {Name: axis, Whole: true}, {Spare: true}}}
	for _, s := range chart.Series {
		if chart.OwnScales {
			peak = peakOf(chart, s)
		}
		var line strings.Builder
		for _, v := range s.Values {
			if math.IsNaN(v) {
				line.WriteRune(' ')
			} else {
				line.WriteRune(marks[int(math.Ceil(max(v-chart.Floor, 0)/cmp.Or(peak, 1)*float64(len(marks)-1)))])
			}
		}
		t.Rows = append(t.Rows, layout.Row{Cells: []layout.Cell{{Text: s.Name}, {Text: line.String()}, {Text: s.Note}}})
	}
	return t
}

// peakOf returns how far above the chart's floor its limit and these series reach.
func peakOf(chart layout.Chart, series ...layout.Series) (peak float64) {
	for _, s := range series {
		if own, known := s.Peak(); known {
			peak = max(peak, own-chart.Floor)
		}
	}
	if chart.LimitName != "" {
		peak = max(peak, chart.Limit-chart.Floor)
	}
	return peak
}
