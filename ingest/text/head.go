package text

import (
	"slices"
	"strings"

	"jobaudit/ingest/table"
)

// A head recognises the first line of a row without relying on quotes, by its instance id.
type head struct {
	separator byte
	position  int // of inst_id; -1 if there is none before the first field that can hold anything
}

func newHead(layout table.Layout, separator byte) head {
	position := slices.Index(layout.Columns, table.InstID)
	for _, name := range layout.Names[:max(position, 0)] {
		if shapeOf(name).holdsSeparators() {
			position = -1
		}
	}
	return head{separator, position}
}

// begins reports whether line can be the first of a row. With no id to go by, any line can.
func (h head) begins(line string) bool {
	if h.position < 0 {
		return true
	}
	for range h.position {
		at := strings.IndexByte(line, h.separator)
		if at < 0 {
			return false
		}
		line = line[at+1:]
	}
	if at := strings.IndexByte(line, h.separator); at >= 0 {
		line = line[:at]
	}
	return table.IsInstanceID(strings.Trim(line, ` "`))
}
