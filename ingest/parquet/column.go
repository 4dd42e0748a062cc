package parquet

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strconv"
	"sync"

	"github.com/apache/arrow/go/v17/arrow/memory"
	pq "github.com/apache/arrow/go/v17/parquet"
	"github.com/apache/arrow/go/v17/parquet/compress"
	"github.com/apache/arrow/go/v17/parquet/file"
	"github.com/apache/arrow/go/v17/parquet/schema"

	"jobaudit/ingest/table"
)

// A column decodes one column of one row group.
type column struct {
	id         table.Column
	valueBytes int64 // on average
	pages      *pageTracker
	read       readFunc
}

// A readFunc fills cells with the next values. Text that it has to spell out goes in *text.
type readFunc func(cells []table.Cell, text *[]byte) error

var decoderBuffers = sync.Pool{New: func() any { return memory.NewResizableBuffer(memory.DefaultAllocator) }}

func openColumn(id table.Column, group *file.RowGroupReader, position int, leaf *schema.Column) (*column, error) {
	chunk, err := group.MetaData().ColumnChunk(position)
	if err != nil {
		return nil, err
	}
	if _, err := compress.GetCodec(chunk.Compression()); err != nil {
		return nil, fmt.Errorf("%s compression cannot be read: write the file with Snappy, zstd, gzip or LZ4_RAW", chunk.Compression())
	}
	pages, err := group.GetColumnPageReader(position)
	if err != nil {
		return nil, err
	}
	c := &column{id: id, valueBytes: max(chunk.TotalUncompressedSize(), 0) / group.NumRows(), pages: &pageTracker{PageReader: pages}}

	logical := leaf.LogicalType()
	switch r := file.NewColumnReader(leaf, c.pages, memory.DefaultAllocator, &decoderBuffers).(type) {
	case *file.ByteArrayColumnChunkReader:
		c.read = decoder(r, fromBytes[pq.ByteArray](logical))
	case *file.FixedLenByteArrayColumnChunkReader:
		c.read = decoder(r, fromBytes[pq.FixedLenByteArray](logical))
	case *file.Int32ColumnChunkReader:
		c.read = decoder(r, fromInts[int32](id, logical))
	case *file.Int64ColumnChunkReader:
		c.read = decoder(r, fromInts[int64](id, logical))
	case *file.Int96ColumnChunkReader:
		c.read = decoder(r, each(func(v pq.Int96, _ *[]byte) table.Cell { return moment(table.Instant, v.ToTime().Unix()) }))
	case *file.Float32ColumnChunkReader:
		c.read = decoder(r, fromFloats[float32](id))
	case *file.Float64ColumnChunkReader:
		c.read = decoder(r, fromFloats[float64](id))
	default:
		return nil, fmt.Errorf("its type is %s", leaf.PhysicalType())
	}
	return c, nil
}

type typedReader[T any] interface {
	file.ColumnChunkReader
	ReadBatch(size int64, values []T, definitions, repetitions []int16) (rows int64, present int, err error)
}

// A converter turns each value into the cell at the same position.
type converter[T any] func(values []T, cells []table.Cell, text *[]byte)

func decoder[T any](r typedReader[T], convert converter[T]) readFunc {
	var values []T
	var defined []int16
	return func(cells []table.Cell, text *[]byte) error {
		if len(values) < len(cells) {
			values, defined = make([]T, len(cells)), make([]int16, len(cells))
		}
		rows, present, err := r.ReadBatch(int64(len(cells)), values, defined, nil)
		if err = cmp.Or(err, r.Err()); err != nil {
			return err
		}
		if int(rows) != len(cells) {
			return errors.New("it ends before its row group does")
		}
		convert(values[:present], cells, text)
		// Nulls are not stored: move the values to their rows, last first.
		for i := len(cells) - 1; i >= present; i-- {
			if defined[i] == 0 {
				cells[i] = table.Cell{}
			} else {
				present--
				cells[i] = cells[present]
			}
		}
		return nil
	}
}

func each[T any](convert func(T, *[]byte) table.Cell) converter[T] {
	return func(values []T, cells []table.Cell, text *[]byte) {
		for i, v := range values {
			cells[i] = convert(v, text)
		}
	}
}

func fromBytes[T ~[]byte](logical schema.LogicalType) converter[T] {
	if decimal, ok := logical.(*schema.DecimalLogicalType); ok {
		return each(func(v T, text *[]byte) table.Cell {
			unscaled := new(big.Int).SetBytes(v)
			if len(v) > 0 && v[0] >= 0x80 { // two's complement
				unscaled.Sub(unscaled, new(big.Int).Lsh(big.NewInt(1), uint(8*len(v))))
			}
			return spelled(text, appendDecimal(*text, unscaled, decimal.Scale()))
		})
	}
	return func(values []T, cells []table.Cell, _ *[]byte) {
		for i, v := range values {
			cells[i] = table.Cell{Text: table.View(v)}
		}
	}
}

func fromInts[T int32 | int64](id table.Column, logical schema.LogicalType) converter[T] {
	switch t := logical.(type) {
	case *schema.TimestampLogicalType:
		perSecond := map[schema.TimeUnitType]int64{schema.TimeUnitMillis: 1e3, schema.TimeUnitMicros: 1e6, schema.TimeUnitNanos: 1e9}[t.TimeUnit()]
		kind := table.Clock
		if t.IsAdjustedToUTC() {
			kind = table.Instant
		}
		return each(func(v T, _ *[]byte) table.Cell { return moment(kind, int64(v)/perSecond) })
	case schema.DateLogicalType:
		return each(func(v T, _ *[]byte) table.Cell { return moment(table.Clock, int64(v)*24*60*60) })
	case *schema.DecimalLogicalType:
		return each(func(v T, text *[]byte) table.Cell {
			return spelled(text, appendDecimal(*text, big.NewInt(int64(v)), t.Scale()))
		})
	}
	if table.Quantities.Has(id) {
		return each(func(v T, _ *[]byte) table.Cell { return table.Cell{Kind: table.Number, Number: float64(v)} })
	}
	return each(func(v T, text *[]byte) table.Cell { return spelled(text, strconv.AppendInt(*text, int64(v), 10)) })
}

func fromFloats[T float32 | float64](id table.Column) converter[T] {
	exact := float64(1 << 53) // below this, the type holds every whole number
	if _, single := any(T(0)).(float32); single {
		exact = 1 << 24
	}
	return each(func(value T, text *[]byte) table.Cell {
		switch v := float64(value); {
		case math.IsNaN(v): // pandas' null
			return table.Cell{}
		case table.Quantities.Has(id):
			return table.Cell{Kind: table.Number, Number: v}
		case math.Abs(v) < exact:
			return spelled(text, strconv.AppendFloat(*text, v, 'f', -1, 64))
		default: // an id that has lost digits must look it
			return spelled(text, strconv.AppendFloat(*text, v, 'E', -1, 64))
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

// spelled returns the cell for what longer has added to *text, and keeps it there.
func spelled(text *[]byte, longer []byte) table.Cell {
	added := longer[len(*text):]
	*text = longer
	return table.Cell{Text: table.View(added)}
}

func moment(kind table.Kind, seconds int64) table.Cell {
	return table.Cell{Kind: kind, Number: float64(seconds)}
}
