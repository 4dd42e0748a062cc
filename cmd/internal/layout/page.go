// Package layout arranges a report as a page of sections, tables and paragraphs, in one language.
// Package render paints a page as text, Markdown or HTML, so a section is written here once for all three.
//
// Nothing in a page is escaped yet, and any of its text may come from an export.
package layout

import (
	"math"
	"slices"
)

// A Page is what people read.
type Page struct {
	Lang     string
	Title    string // names the page, as a window or a mail does
	Headline string // the conclusion
	Sections []Section
	Labels   map[string]string // of the controls of a page in a browser
}

// A Section is a part of a page. It may have no title.
type Section struct {
	ID     string // for links
	Title  string
	Tone   Tone
	Blocks []Block

	Unlisted int // items of a digest that its last block counts
}

// A Block is a Paragraph, a Table, a Chart or a Fold.
type Block interface{ isBlock() }

func (Paragraph) isBlock() {}
func (Table) isBlock()     {}
func (Chart) isBlock()     {}
func (Fold) isBlock()      {}

// A Fold holds blocks that a browser shows when asked. Other media leave it out.
type Fold struct {
	Title  string
	Blocks []Block
}

// A Tone says how a text should strike its reader.
type Tone string

// The tones.
const (
	Plain   Tone = ""
	Muted   Tone = "muted"
	Good    Tone = "good"
	Notable Tone = "notable"
	Warning Tone = "warning"
	Bad     Tone = "bad"
)

// A Paragraph is a sentence or a few, with code in backticks.
type Paragraph struct {
	Lead     string // stands out before the text, as "Fix:" does
	Text     string
	Tone     Tone
	Level    int    // 1 for an item of a list, and 2 for what belongs to that item
	Verbatim bool   // the text is all code, and any backtick in it is its own
	Link     string // to a place in the page
}

// A Table has only the columns in which some row has a value.
type Table struct {
	Columns []Column
	Rows    []Row
	Bars    bool      // each row has one
	More    Paragraph // tells of the rows that were left out

	// Filters make the table a list that a browser can search, sort and filter.
	Filters []Filter
}

// A Column describes the cells at one position.
type Column struct {
	Name   string
	Number bool // is aligned right, and never cut
	Whole  bool // is never cut
	Spare  bool // is the first to go on a narrow screen
}

// A Row is a line of a table, and the details that belong below it.
type Row struct {
	ID      string // for links
	Cells   []Cell
	Bar     float64 // from 0 to 1
	Details []Paragraph
	Values  []string // for each of the table's filters; several are separated by "\n"
}

// A Cell is one value of a table.
type Cell struct {
	Text string
	Tone Tone
	Link string
	Rank *float64 // what it is sorted by, if not its text
}

// A Filter is a menu that narrows a table to the rows with one value.
type Filter struct {
	Name    string // in a link's query
	Any     string // the choice that narrows nothing
	Options []Option
}

// An Option is a choice of a Filter.
type Option struct{ Value, Label string }

// A Chart is a row of columns, in each of which the series are stacked.
type Chart struct {
	Axis   string   // says what the heights and the labels are
	Labels []string // of the columns
	Series []Series

	// OwnScales scales each series to its own peak in text and Markdown, or a large one would flatten the others.
	OwnScales bool

	Floor     float64 // the value at which the columns start
	Step      float64 // between the marks of its scale, or a multiple of that; 0 for any round number
	Limit     float64 // a line to draw across them, if it has a name
	LimitName string
	Spell     func(float64) string
}

// A Series has a value for each column of a chart; NaN if it is unknown.
type Series struct {
	Name   string
	Color  string // a priority, "late", or empty for the plain one
	Values []float64
	Note   string // such as its total
}

// Peak returns the greatest of the values, if any is known.
func (s Series) Peak() (_ float64, known bool) {
	values := slices.DeleteFunc(slices.Clone(s.Values), math.IsNaN)
	if len(values) == 0 {
		return 0, false
	}
	return slices.Max(values), true
}
