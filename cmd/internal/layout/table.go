package layout

import (
	"cmp"
	"slices"

	"jobaudit/audit/report"
)

// Absent stands for a null in what people read.
const Absent = "-"

// A column says how to spell one cell of each item.
type column[T any] struct {
	Column
	heading string // if it is not in the catalog
	text    func(T) string
	rank    func(T) float64
	tone    func(T) Tone
	link    func(T) string
}

// textColumn returns a column of names. Its heading is the entry column.NAME of the catalog.
func textColumn[T any](name string, text func(T) string) column[T] {
	return column[T]{Column: Column{Name: name}, text: text}
}

// numberColumn returns a column of figures, any of which may be absent.
func numberColumn[T any, N int | int64 | float64](name string, figure func(T) *N, spell func(N) string) column[T] {
	return column[T]{
		Column: Column{Name: name, Number: true},
		text:   func(item T) string { return spelled(figure(item), spell) },
		rank:   func(item T) float64 { return float64(report.OrZero(figure(item))) },
	}
}

func (c column[T]) whole() column[T]                      { c.Whole = true; return c }
func (c column[T]) spare() column[T]                      { c.Spare = true; return c }
func (c column[T]) toned(tone func(T) Tone) column[T]     { c.tone = tone; return c }
func (c column[T]) linked(link func(T) string) column[T]  { c.link = link; return c }
func (c column[T]) ranked(rank func(T) float64) column[T] { c.rank = rank; return c }

// spareUnless returns the column, which may go on a narrow screen unless the rows are sorted by it.
func (c column[T]) spareUnless(sortedBy bool) column[T] {
	c.Spare = !sortedBy
	return c
}

// onlyIf returns the column if the condition holds, and otherwise one that is left out for being empty.
func (c column[T]) onlyIf(condition bool) column[T] {
	if !condition {
		c.text = func(T) string { return "" }
	}
	return c
}

func (c column[T]) cell(item T) Cell {
	cell := Cell{Text: c.text(item)}
	if c.rank != nil {
		cell.Rank = new(c.rank(item))
	}
	if c.tone != nil {
		cell.Tone = c.tone(item)
	}
	if c.link != nil && cell.Text != "" {
		cell.Link = c.link(item)
	}
	return cell
}

// newTable lays out the first top items, or all for 0. Row i is item i.
func newTable[T any](b *builder, items []T, top int, columns ...column[T]) Table {
	items, left := limit(items, top)
	t := Table{Rows: make([]Row, len(items)), More: b.more(left)}
	for _, c := range columns {
		if !slices.ContainsFunc(items, func(item T) bool { return c.text(item) != "" }) {
			continue
		}
		if c.heading == "" {
			c.heading = b.T("column." + c.Name)
		}
		c.Name = c.heading
		t.Columns = append(t.Columns, c.Column)
		for i, item := range items {
			cell := c.cell(item)
			cell.Text = cmp.Or(cell.Text, Absent)
			t.Rows[i].Cells = append(t.Rows[i].Cells, cell)
		}
	}
	return t
}

// withBars gives each row of t, which was made from items, a bar in proportion to its size.
func withBars[T any](t Table, items []T, size func(T) float64) Table {
	longest := 0.0
	for _, item := range items[:len(t.Rows)] {
		longest = max(longest, size(item))
	}
	t.Bars = longest > 0
	for i := range t.Rows {
		t.Rows[i].Bar = size(items[i]) / cmp.Or(longest, 1)
	}
	return t
}

// A facet says by what a list of items can be filtered.
type facet[T any] struct {
	name    string
	options func(T) []Option // that the item is found under
	sorted  bool             // by label; otherwise they are in the order of the items
}

// nameFacet returns the facet of a name, under which an item without one is not found.
func nameFacet[T any](name string, text func(T) string) facet[T] {
	return facet[T]{name, func(item T) []Option { return []Option{{text(item), text(item)}} }, true}
}

// withFilters makes t, which was made from all the items, a list that a browser can filter.
func withFilters[T any](b *builder, t Table, items []T, facets ...facet[T]) Table {
	t.Filters = []Filter{}
	for _, f := range facets {
		filter, listed := Filter{Name: f.name, Any: b.T("page.any." + f.name)}, map[string]bool{"": true}
		values := make([]string, len(items))
		for i, item := range items {
			for _, option := range f.options(item) {
				values[i] = joinSome("\n", values[i], option.Value)
				if !listed[option.Value] {
					filter.Options, listed[option.Value] = append(filter.Options, option), true
				}
			}
		}
		if len(filter.Options) == 0 {
			continue
		}
		if f.sorted {
			slices.SortFunc(filter.Options, func(a, b Option) int { return cmp.Compare(a.Label, b.Label) })
		}
		t.Filters = append(t.Filters, filter)
		for i, value := range values {
			t.Rows[i].Values = append(t.Rows[i].Values, value)
		}
	}
	return t
}
