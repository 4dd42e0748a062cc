package text

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"jobaudit/ingest/internal/jsonobject"
	"jobaudit/ingest/table"
)

// jsonLines is the syntax of one JSON object a line. Its fields are indexed by table.Column.
type jsonLines struct{}

// jsonDialect returns the dialect of a file that starts with sample. Writers leave out null
// values, so the layout has a place for every column and the file has those that any line names.
func jsonDialect(sample string) (dialect, error) {
	layout := table.Layout{}
	for c := range table.NumColumns {
		layout.Columns = append(layout.Columns, c)
	}
	var rec record
	for sample != "" {
		rec.reset()
		n, err := jsonLines{}.split(sample, &rec)
		if err != nil && layout.Has == 0 {
			return dialect{}, fmt.Errorf("starts like JSON Lines, but %w", err)
		}
		layout.Has |= rec.has
		sample = sample[n:]
	}
	if !layout.Has.Auditable() {
		return dialect{}, table.ErrNotHistory
	}
	return dialect{syntax: jsonLines{}, layout: layout}, nil
}

func (jsonLines) cut(data string) int { return len(wholeLines(data)) }

func (jsonLines) split(data string, rec *record) (int, error) {
	line, n := cutLine(data)
	if line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")); line == "" {
		return n, nil
	}
	rec.fields = slices.Grow(rec.fields, int(table.NumColumns))[:table.NumColumns]
	clear(rec.fields)
	visit := func(key string, value gjson.Result) {
		if c := table.Lookup(key); c != table.Unused {
			rec.has |= table.Set(c)
			rec.fields[c] = jsonobject.Text(value)
		}
	}
	err := jsonobject.Each(line, visit)
	if errors.Is(err, jsonobject.ErrNotObject) { // Python writes a missing number as NaN, which is not JSON
		err = jsonobject.Each(strings.ReplaceAll(line, `": NaN`, `": null`), visit)
	}
	switch {
	case err != nil:
		return n, fmt.Errorf("the line is %w", err)
	case rec.has == 0:
		return n, errors.New("the line names no column of tasks_history")
	}
	return n, nil
}
