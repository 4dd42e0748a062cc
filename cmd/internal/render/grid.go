package render

import (
	"cmp"
	"slices"
	"strings"
)

// A grid is a table for people, spelled but not yet escaped. Text, Markdown and HTML all draw it.
type grid struct {
	Title   string
	Columns []heading
	Rows    [][]string
	Bars    []float64 // from 0 to 1 for each row, or nil
	Left    int       // rows left out
}

type heading struct {
	Name   string
	Number bool
}

// A column says how to spell one cell of each item. A name that starts with # is aligned right.
type column[T any] struct {
	name string
	cell func(T) string
}

// newGrid lays out the first top items, without the columns in which none of them has a value.
func newGrid[T any](title string, items []T, top int, columns ...column[T]) grid {
	items, left := limit(items, top)
	g := grid{Title: title, Rows: make([][]string, len(items)), Left: left}
	cells := make([]string, len(items))
	for _, c := range columns {
		for i, item := range items {
			cells[i] = cmp.Or(c.cell(item), absent)
		}
		if !slices.ContainsFunc(cells, func(cell string) bool { return cell != absent }) {
			continue
		}
		name, number := strings.CutPrefix(c.name, "#")
		g.Columns = append(g.Columns, heading{name, number})
		for i, cell := range cells {
			g.Rows[i] = append(g.Rows[i], cell)
		}
	}
	return g
}

// withBars gives each row of g, which was made from items, a bar in proportion to its value.
func withBars[T any](g grid, items []T, value func(T) float64) grid {
	longest := 0.0
	for _, item := range items[:len(g.Rows)] {
		g.Bars, longest = append(g.Bars, value(item)), max(longest, value(item))
	}
	for i := range g.Bars {
		g.Bars[i] /= cmp.Or(longest, 1)
	}
	return g
}
