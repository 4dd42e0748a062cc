package parquet

import (
	"bytes"
	"encoding/binary"

	pq "github.com/apache/arrow/go/v17/parquet"
	"github.com/apache/arrow/go/v17/parquet/schema"
)

// byteStreamSplit is the format's BYTE_STREAM_SPLIT, which arrow v17 cannot decode.
const byteStreamSplit pq.Encoding = 9

// lengthBytes is the size of the length before a byte array, and before the levels of a v1 page.
const lengthBytes = 4

// valueWidth returns the size of a column's values in PLAIN, or 0 if they differ in size.
func valueWidth(leaf *schema.Column) int {
	switch leaf.PhysicalType() {
	case pq.Types.Int32, pq.Types.Float:
		return 4
	case pq.Types.Int64, pq.Types.Double:
		return 8
	case pq.Types.Int96:
		return 12
	case pq.Types.FixedLenByteArray:
		return leaf.TypeLength()
	}
	return 0
}

// valuesOf returns what follows the levels of a data page, unless those are damaged or in a deprecated encoding.
func valuesOf(h pageHeader, page []byte, leaf *schema.Column) (_ []byte, ok bool) {
	levels := int(h.levelBytes)
	if h.kind == dataPage && leaf.MaxDefinitionLevel() > 0 {
		if h.levelEncoding != pq.Encodings.RLE || len(page) < lengthBytes {
			return nil, false
		}
		levels = lengthBytes + int(binary.LittleEndian.Uint32(page))
	}
	return page[min(levels, len(page)):], levels <= len(page)
}

// joinStreams rewrites a page in BYTE_STREAM_SPLIT as PLAIN.
// That encoding stores the first bytes of all values, then all their second bytes, and so on.
func joinStreams(h pageHeader, page []byte, leaf *schema.Column) error {
	values, ok := valuesOf(h, page, leaf)
	width := valueWidth(leaf)
	if !ok || width <= 0 || len(values)%width != 0 {
		return errPageHeader
	}
	streams, count := allocate(len(values)), len(values)/width
	defer recycle(streams)
	copy(streams, values)
	for stream := range width {
		for i, b := range streams[stream*count:][:count] {
			values[i*width+stream] = b
		}
	}
	return nil
}

// holdsExactly reports whether data is n values in PLAIN, and nothing more but zeros, with which some writers pad.
func holdsExactly(data []byte, n int, leaf *schema.Column) bool {
	size := n * valueWidth(leaf)
	if leaf.PhysicalType() == pq.Types.ByteArray {
		for ; n > 0 && size+lengthBytes <= len(data); n-- {
			size += lengthBytes + int(binary.LittleEndian.Uint32(data[size:]))
		}
	}
	return size <= len(data) && len(bytes.TrimLeft(data[size:], "\x00")) == 0
}
