package text

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"jobaudit/ingest/table"
)

const separators = ",\t;|"

// detect returns the dialect of the file that starts with sample, and where its rows start.
// whole says that the sample is all of the file.
func detect(sample string, whole bool, opts Options) (d dialect, start int, err error) {
	text := strings.TrimSpace(sample)
	if first, _ := cutLine(text); text == "" {
		return d, 0, errors.New("the file is empty")
	} else if strings.Contains(first, "\x00") {
		return d, 0, errors.New("is not text, Parquet or XLSX. Unpack an archive; UTF-16 without a byte order mark needs --encoding utf-16le")
	} else if strings.Contains(first, "\r") && table.NewLayout(strings.FieldsFunc(first, isDelimiter)).Has.Auditable() {
		return d, 0, errors.New("its lines end in a bare carriage return: save it again as CSV UTF-8")
	}
	if !whole && wholeLines(sample) != "" {
		sample = wholeLines(sample)
	}

	if h, ok := findHeader(sample); ok {
		if err := h.layout.Check(); err != nil {
			return d, 0, err
		}
		if h.boxed {
			return dialect{syntax: newBoxed(h.layout), layout: h.layout}, h.end, nil
		}
		d, _ = fittest(dialects(h.layout, h.separator, h.line, opts), sample[h.end:], whole)
		return d, h.end, nil
	}

	var candidates []dialect
	switch {
	case text[0] == '{' && opts.Columns == nil:
		d, err = jsonDialect(sample)
		return d, 0, err
	case text[0] == '[' && strings.HasPrefix(strings.TrimSpace(text[1:]), "{"):
		return d, 0, errors.New("is a JSON array: write JSON Lines, one object a line")
	case opts.Columns != nil:
		candidates = namedDialects(opts)
	default:
		candidates = viewDialects(text, opts)
	}
	if len(candidates) == 0 {
		return d, 0, fmt.Errorf("%w. If it has no header, name its columns with --columns", table.ErrNotHistory)
	}
	// With a column more or less than the view has, rows can still seem to fit, but settings then holds something else.
	d, t := fittest(candidates, sample, whole)
	if opts.Columns == nil && t.good > 0 && t.objects <= t.others {
		return d, 0, errors.New("has no header, and its columns are not quite those of either view: name them with --columns")
	}
	return d, 0, nil
}

func isDelimiter(r rune) bool { return r == '\r' || strings.ContainsRune(separators, r) }

// A header is the line that names the columns.
type header struct {
	line      string
	layout    table.Layout
	separator byte
	boxed     bool
	end       int // position of the next line
}

// findHeader returns the line that names the most columns, among those above the first row.
func findHeader(sample string) (best header, ok bool) {
	previous := ""
	for at := 0; at < len(sample); {
		line, n := cutLine(sample[at:])
		if at += n; looksLikeRow(line) {
			break
		}
		for _, separator := range []byte(separators) {
			h := header{line: line, separator: separator, boxed: separator == '|' && isBorder(previous), end: at}
			rec, cells := record{wanted: math.MaxUint64}, line
			if h.boxed {
				cells = unbox(line)
			}
			if _, err := (&quoted{separator: separator}).split(cells, &rec); err != nil {
				continue
			}
			h.layout = table.NewLayout(rec.fields)
			if h.layout.Has.Auditable() && h.layout.Has.Len() > best.layout.Has.Len() {
				best, ok = h, true
			}
		}
		previous = line
	}
	return best, ok
}

// looksLikeRow reports whether line holds settings, or an instance id among other fields.
func looksLikeRow(line string) bool {
	fields := strings.FieldsFunc(line, func(r rune) bool { return r == '"' || isDelimiter(r) })
	return strings.Contains(line, `{"`) || strings.Contains(line, `{\"`) || slices.ContainsFunc(fields, isInstanceID)
}

// dialects returns the ways to read rows of one layout, the likeliest first.
func dialects(layout table.Layout, separator byte, header string, opts Options) []dialect {
	rfc := quoted{separator: separator, tolerant: opts.SkipBadRows, head: newHead(layout, separator)}
	backslash := rfc
	backslash.backslash = true
	return []dialect{
		{&rfc, layout, separator},
		{&backslash, layout, separator},
		{newUnquoted(layout, separator, header), layout, separator},
	}
}

func namedDialects(opts Options) (all []dialect) {
	for _, separator := range []byte(separators) {
		all = append(all, dialects(table.NewLayout(opts.Columns), separator, "", opts)...)
	}
	return all
}

// viewDialects returns the dialects of the view whose instance id stands where it does in text.
func viewDialects(text string, opts Options) (all []dialect) {
	first, _ := cutLine(text)
	for _, view := range []table.Layout{table.TenantView, table.ProjectView} {
		for _, separator := range []byte(separators) {
			if newHead(view, separator).begins(first) {
				// tunnel download leaves out ds, the partition column, unless told otherwise.
				withoutDS := table.NewLayout(view.Names[:len(view.Names)-1])
				all = append(all, dialects(view, separator, "", opts)...)
				all = append(all, dialects(withoutDS, separator, "", opts)...)
			}
		}
	}
	return all
}

// fittest returns the first candidate that reads the sample without a fault, or else
// the one that reads most of it, so that the faults are reported in the file's own terms.
func fittest(candidates []dialect, sample string, whole bool) (dialect, trial) {
	c := chunkPool.Get().(*chunk)
	defer chunkPool.Put(c)
	best, most := candidates[0], trial{}
	for _, d := range candidates {
		c.text, c.counted, c.record.final = sample, 0, false
		if end := d.syntax.cut(sample); !whole && end > 0 {
			c.text = sample[:end]
		}
		var t trial
		_ = d.readChunk(c, table.Set(table.Settings), &t) // any damage is met again when the rows are read
		if t.bad == 0 {
			return d, t
		}
		if t.good > most.good {
			best, most = d, t
		}
	}
	return best, most
}

// A trial is a table.Sink that only counts.
type trial struct {
	good, bad       int
	objects, others int // among the settings that are not null
}

func (t *trial) Accept(b *table.Batch) error {
	t.good += b.Rows
	for row := range b.Rows {
		if settings := b.Cell(table.Settings, row); strings.HasPrefix(settings, "{") {
			t.objects++
		} else if !isNull(settings) {
			t.others++
		}
	}
	return nil
}

func (t *trial) Reject(*table.RowError) error { t.bad++; return nil }
