package render

import (
	"bufio"
	"cmp"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"
)

// A style is the parameters of an ANSI colour sequence.
type style string

const (
	plain  style = ""
	bold   style = "1"
	dim    style = "2"
	red    style = "1;31"
	green  style = "32"
	yellow style = "33"
	cyan   style = "36"
)

// cells measures text as terminals draw it: Chinese is two cells wide. The result does not
// follow the locale, in which the library would double the bars too, as few terminals do.
var cells = &runewidth.Condition{StrictEmojiNeutral: true}

const (
	proseWidth = 100 // at most, however wide the terminal
	gap        = "  "
)

// A terminal lays out text. All that it is given passes through Visible.
type terminal struct {
	*bufio.Writer // keeps the first error for Flush
	Options
}

func (t *terminal) paint(s style, text string) string {
	if !t.Color || s == plain || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// line writes text that is already safe.
func (t *terminal) line(parts ...string) {
	_, _ = t.WriteString(strings.TrimRight(strings.Join(parts, ""), " ") + "\n")
}

// prose writes a paragraph whose first line starts with lead. It is wrapped
// only on a terminal: in a file or a pipe, each sentence stays whole for grep.
func (t *terminal) prose(s style, lead, text string) {
	lines := []string{Visible(text)}
	if t.Width > 0 {
		lines = wrap(lines[0], min(t.Width, proseWidth)-cells.StringWidth(lead))
	}
	for _, line := range lines {
		t.line(t.paint(s, lead+line))
		lead = strings.Repeat(" ", cells.StringWidth(lead))
	}
}

func (t *terminal) title(text string) {
	if t.line(); text != "" {
		t.prose(bold, "", text)
	}
}

// wrap breaks text at spaces, and within a word that is wider than a line.
func wrap(text string, width int) (lines []string) {
	width = max(width, 10)
	line, used := "", 0
	for word := range strings.SplitSeq(text, " ") {
		w := cells.StringWidth(word)
		if used > 0 && used+1+w <= width {
			line, used = line+" "+word, used+1+w
			continue
		}
		if used > 0 {
			lines = append(lines, line)
		}
		if w > width {
			pieces := strings.Split(cells.Wrap(word, width), "\n")
			lines, word = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1]
		}
		line, used = word, cells.StringWidth(word)
	}
	return append(lines, line)
}

// table writes g fitted to the terminal, and calls below, if it is not nil, after each row.
func (t *terminal) table(g grid, below func(row int)) {
	if len(g.Rows) == 0 {
		return
	}
	header := make([]string, len(g.Columns))
	for i, c := range g.Columns {
		header[i] = strings.ToUpper(c.Name)
	}
	widths := t.fit(g, header)
	spell := func(row []string) string {
		var out strings.Builder
		for i, cell := range row {
			if widths[i] == 0 {
				continue
			}
			out.WriteString(gap)
			if cell = cells.Truncate(Visible(cell), widths[i], "…"); g.Columns[i].Number {
				out.WriteString(cells.FillLeft(cell, widths[i]))
			} else {
				out.WriteString(cells.FillRight(cell, widths[i]))
			}
		}
		return out.String()
	}

	const longestBar = 30
	room := min(longestBar, cmp.Or(t.Width, 1000)-cells.StringWidth(spell(header))-len(gap))
	t.line(t.paint(dim, strings.TrimRight(spell(header), " ")))
	for i, row := range g.Rows {
		if g.Bars != nil && room >= 5 && widths[len(widths)-1] > 0 {
			t.line(spell(row), gap, t.paint(cyan, bar(g.Bars[i], room)))
		} else {
			t.line(spell(row))
		}
		if below != nil {
			below(i)
		}
	}
	t.leftOut(g.Left)
}

func (t *terminal) leftOut(rows int) {
	if rows > 0 {
		t.prose(dim, gap, "… and "+integer(rows)+" more; --top 0 shows all.")
	}
}

// fit returns the width of each column, or 0 for one that is dropped. To fit the terminal it first shortens
// long names, then drops the columns that matter least, and only then cuts deeper. It never cuts a number or an id.
func (t *terminal) fit(g grid, header []string) []int {
	const widestCell, accountID, narrowestName = 100, 18, 10
	widths := make([]int, len(header))
	for i := range widths {
		widths[i] = cells.StringWidth(header[i])
		for _, row := range g.Rows {
			widths[i] = max(widths[i], min(cells.StringWidth(Visible(row[i])), widestCell))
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
			for i, c := range g.Columns {
				if widths[i] == width && !c.Number && !slices.Contains([]string{"Id", "Instance", "Days"}, c.Name) && tooWide() {
					widths[i]--
				}
			}
		}
	}
	shorten(accountID)
	for _, name := range []string{"Id", "Read", "Mean", "Failed", "Days"} {
		if i := slices.IndexFunc(g.Columns, func(c heading) bool { return c.Name == name }); i >= 0 && tooWide() {
			widths[i] = 0
		}
	}
	shorten(narrowestName)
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
