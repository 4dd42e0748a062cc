package parquet

import (
	"cmp"
	"io"
	"math"
	"math/big"
	"strconv"
	"sync"

	"github.com/apache/arrow/go/v17/arrow/memory"
	pq "github.com/apache/arrow/go/v17/parquet"
	"github.com/apache/arrow/go/v17/parquet/file"
	"github.com/apache/arrow/go/v17/parquet/schema"

	"jobaudit/ingest/message"
	"jobaudit/ingest/table"
)

// A column decodes one column of one row group.
type column struct {
	id         table.Column
	kind       table.Kind
	valueBytes int64 // on average
	pages      *pageReader
	read       func(*batch) error // fills in the column for the batch's rows
}

var decoderBuffers = sync.Pool{New: func() any { return memory.NewResizableBuffer(memory.DefaultAllocator) }}

func openColumn(id table.Column, src io.ReaderAt, chunk chunk) (*column, error) {
	pages, err := newPageReader(src, chunk)
	if err != nil {
		return nil, err
	}
	c := &column{id: id, valueBytes: chunk.unpackedBytes / chunk.rows, pages: pages}

	leaf := chunk.leaf
	logical := leaf.LogicalType()
	switch r := file.NewColumnReader(leaf, c.pages, memory.DefaultAllocator, &decoderBuffers).(type) {
	case *file.ByteArrayColumnChunkReader:
		readBytes(c, r, logical)
	case *file.FixedLenByteArrayColumnChunkReader:
		if _, ok := logical.(*schema.DecimalLogicalType); ok { // the bytes of other types are no text
			readBytes(c, r, logical)
		}
	case *file.Int32ColumnChunkReader:
		readInts(c, r, logical)
	case *file.Int64ColumnChunkReader:
		readInts(c, r, logical)
	case *file.Int96ColumnChunkReader:
		readNumbers(c, r, table.Instant, func(v pq.Int96) float64 { return float64(v.ToTime().Unix()) })
	case *file.Float32ColumnChunkReader:
		readFloats(c, r, 1<<24)
	case *file.Float64ColumnChunkReader:
		readFloats(c, r, 1<<53)
	}
	if c.read == nil || c.kind >= table.Clock && !table.Times.Has(id) {
		return nil, message.Error("parquet.wrong-type", "physical", leaf.PhysicalType(), "logical", logical)
	}
	return c, nil
}

// isTextOrNumber reports whether openColumn can read a leaf for a column that holds no times.
func isTextOrNumber(leaf *schema.Column) bool {
	switch leaf.LogicalType().(type) {
	case *schema.DecimalLogicalType:
		return true
	case *schema.TimestampLogicalType, schema.DateLogicalType:
		return false
	}
	physical := leaf.PhysicalType()
	return physical != pq.Types.Boolean && physical != pq.Types.Int96 && physical != pq.Types.FixedLenByteArray
}

type typedReader[T any] interface {
	file.ColumnChunkReader
	ReadBatch(size int64, values []T, definitions, repetitions []int16) (rows int64, present int, err error)
}

// A buffer takes a batch of values from arrow.
type buffer[T any] struct {
	values  [table.BatchRows]T
	defined [table.BatchRows]int16
}

// read returns the values, of the next rows, that are not null.
func (buf *buffer[T]) read(r typedReader[T], rows int) ([]T, error) {
	n, present, err := r.ReadBatch(int64(rows), buf.values[:], buf.defined[:], nil)
	err = cmp.Or(err, r.Err())
	if err == nil && int(n) != rows {
		err = message.Error("parquet.column-short")
	}
	return buf.values[:present], err
}

// spread moves the first present cells to their rows, since nulls are not stored.
func spread[T any](cells []T, present int, defined []int16, null T) {
	for i := len(cells) - 1; i >= present; i-- {
		if defined[i] == 0 {
			cells[i] = null
		} else {
			present--
			cells[i] = cells[present]
		}
	}
}

func readNumbers[T any](c *column, r typedReader[T], kind table.Kind, convert func(T) float64) {
	var buf buffer[T]
	c.kind, c.read = kind, func(b *batch) error {
		values, err := buf.read(r, b.Rows)
		for i, v := range values {
			b.Numbers[c.id][i] = convert(v)
		}
		spread(b.Numbers[c.id][:b.Rows], len(values), buf.defined[:], table.Null)
		return err
	}
}

// readSpelled reads a column as text that spell appends.
func readSpelled[T any](c *column, r typedReader[T], spell func([]byte, T) []byte) {
	var buf buffer[T]
	c.read = func(b *batch) error {
		values, err := buf.read(r, b.Rows)
		for i, v := range values {
			start := len(b.text)
			b.text = spell(b.text, v)
			b.Text[c.id][i] = table.View(b.text[start:])
		}
		spread(b.Text[c.id][:b.Rows], len(values), buf.defined[:], "")
		return err
	}
}

func readBytes[T ~[]byte](c *column, r typedReader[T], logical schema.LogicalType) {
	if decimal, ok := logical.(*schema.DecimalLogicalType); ok {
		readSpelled(c, r, func(text []byte, v T) []byte {
			unscaled := new(big.Int).SetBytes(v)
			if len(v) > 0 && v[0] >= 0x80 { // two's complement
				unscaled.Sub(unscaled, new(big.Int).Lsh(big.NewInt(1), uint(8*len(v))))
			}
			return appendDecimal(text, unscaled, decimal.Scale())
		})
		return
	}
	var buf buffer[T]
	c.read = func(b *batch) error {
		values, err := buf.read(r, b.Rows)
		cells := b.Text[c.id][:b.Rows]
		for i, v := range values {
			cells[i] = table.View(v)
			if len(v) > table.MaxRowBytes {
				return table.ErrRowTooLong
			}
		}
		spread(cells, len(values), buf.defined[:], "")
		return err
	}
}

func readInts[T int32 | int64](c *column, r typedReader[T], logical schema.LogicalType) {
	switch t := logical.(type) {
	case *schema.TimestampLogicalType:
		perSecond := map[schema.TimeUnitType]int64{
			schema.TimeUnitMillis: 1e3, schema.TimeUnitMicros: 1e6, schema.TimeUnitNanos: 1e9,
		}[t.TimeUnit()]
		kind := table.Clock
		if t.IsAdjustedToUTC() {
			kind = table.Instant
		}
		readNumbers(c, r, kind, func(v T) float64 { return float64(int64(v) / perSecond) })
	case schema.DateLogicalType:
		readNumbers(c, r, table.Clock, func(v T) float64 { return float64(v) * 24 * 60 * 60 })
	case *schema.DecimalLogicalType:
		readSpelled(c, r, func(text []byte, v T) []byte { return appendDecimal(text, big.NewInt(int64(v)), t.Scale()) })
	default:
		if table.Quantities.Has(c.id) {
			readNumbers(c, r, table.Number, func(v T) float64 { return float64(v) })
		} else {
			readSpelled(c, r, func(text []byte, v T) []byte { return strconv.AppendInt(text, int64(v), 10) })
		}
	}
}

// readFloats reads a type that holds every whole number below exact.
func readFloats[T float32 | float64](c *column, r typedReader[T], exact float64) {
	if table.Quantities.Has(c.id) {
		readNumbers(c, r, table.Number, func(v T) float64 { return float64(v) })
		return
	}
	readSpelled(c, r, func(text []byte, value T) []byte {
		switch v := float64(value); {
		case math.IsNaN(v): // pandas' null
			return text
		case math.Abs(v) < exact:
			return strconv.AppendFloat(text, v, 'f', -1, 64)
		default: // an id that has lost digits must look it
			return strconv.AppendFloat(text, v, 'E', -1, 64)
		}
	})
}

// appendDecimal spells a decimal number, as an integer if it is one.
func appendDecimal(text []byte, unscaled *big.Int, scale int32) []byte {
	const maxScale = 76 // of the widest decimal type
	divisor := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(min(scale, maxScale))), nil)
	value := new(big.Rat).SetFrac(unscaled, divisor)
	digits, _ := value.FloatPrec()
	return append(text, value.FloatString(digits)...)
}
