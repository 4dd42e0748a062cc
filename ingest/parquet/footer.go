package parquet

import (
	"bytes"
	"context"
	"encoding/binary"
	"io"
	"slices"

	"github.com/apache/arrow/go/v17/parquet/compress"
	"github.com/apache/arrow/go/v17/parquet/metadata"
	"github.com/apache/arrow/go/v17/parquet/schema"
	"github.com/apache/thrift/lib/go/thrift"

	"jobaudit/ingest/message"
	"jobaudit/ingest/table"
)

var (
	errFooter    = message.Error("parquet.footer")
	errEncrypted = message.Error("parquet.encrypted")
)

// readFooter returns the file's metadata. arrow would do that too, but it panics at a logical type
// that is newer than itself, such as VARIANT, in whichever column.
func readFooter(src *io.SectionReader) (*metadata.FileMetaData, error) {
	var trailer [8]byte // the footer's length, and the magic again
	end := src.Size() - int64(len(trailer))
	if end < 0 {
		return nil, errFooter
	}
	if _, err := src.ReadAt(trailer[:], end); err != nil {
		return nil, table.Explain(err, errFooter)
	}
	size := int64(int32(binary.LittleEndian.Uint32(trailer[:])))
	if string(trailer[4:]) != "PAR1" || size <= 0 || size > end {
		return nil, errFooter
	}
	encoded := make([]byte, size)
	if _, err := src.ReadAt(encoded, end-size); err != nil {
		return nil, table.Explain(err, errFooter)
	}

	var footer metadata.FileMetaData
	footer.FileMetaData = newLike(footer.FileMetaData)
	// No list can be longer than the footer, so a damaged length costs no memory.
	limits := &thrift.TConfiguration{MaxMessageSize: int32(size)}
	protocol := thrift.NewTCompactProtocolConf(&thrift.TMemoryBuffer{Buffer: bytes.NewBuffer(encoded)}, limits)
	if err := footer.Read(context.Background(), protocol); err != nil {
		return nil, errFooter
	}
	// arrow makes room for as many children as an element claims, and each element is the child of at most one.
	unclaimed := len(footer.FileMetaData.Schema)
	for _, element := range footer.FileMetaData.Schema {
		children := int(element.GetNumChildren())
		if children < 0 || children > unclaimed {
			return nil, errFooter
		}
		unclaimed -= children
		column := table.Lookup(element.Name)
		isNewType := element.IsSetLogicalType() && element.LogicalType.CountSetFieldsLogicalType() == 0
		switch {
		case column == table.Unused || children > 0 || isNewType && table.Extras.Has(column):
			element.LogicalType, element.ConvertedType = nil, nil
		case isNewType:
			return nil, message.Error("parquet.unknown-type", "column", column)
		case !element.IsSetRepetitionType() || element.RepetitionType.String() == "<UNSET>":
			return nil, errFooter
		case element.IsSetLogicalType() && element.LogicalType.IsSetDECIMAL() && element.IsSetScale() &&
			element.LogicalType.DECIMAL.Scale != element.GetScale():
			return nil, errFooter
		}
	}
	root, err := schema.FromParquet(footer.FileMetaData.Schema)
	group, ok := root.(*schema.GroupNode)
	if err != nil || !ok {
		return nil, errFooter
	}
	footer.Schema = schema.NewSchema(group)
	return &footer, nil
}

// newLike allocates a value of a type that arrow keeps in an internal package, where it cannot be named.
func newLike[T any](*T) *T { return new(T) }

// A chunk is where a row group keeps one column.
type chunk struct {
	leaf          *schema.Column
	offset, size  int64
	unpackedBytes int64
	rows          int64
	codec         compress.Compression
}

// findChunk returns a column's chunk. No checksum covers the footer, so what it says twice must agree:
// a column whose name is damaged would otherwise seem to be absent.
func findChunk(footer *metadata.FileMetaData, group, position int) (chunk, error) {
	leaf, g := footer.Schema.Column(position), footer.RowGroups[group]
	if len(g.Columns) != footer.Schema.NumColumns() {
		return chunk{}, errFooter
	}
	if g.Columns[position].IsSetCryptoMetadata() {
		return chunk{}, errEncrypted
	}
	m := g.Columns[position].MetaData
	if m == nil || !slices.Equal(m.PathInSchema, leaf.ColumnPath()) || int(m.Type) != int(leaf.PhysicalType()) ||
		m.NumValues != g.NumRows || g.NumRows < 0 {
		return chunk{}, errFooter
	}
	c := chunk{
		leaf: leaf, offset: m.DataPageOffset, size: m.TotalCompressedSize,
		unpackedBytes: max(m.TotalUncompressedSize, 0), rows: g.NumRows, codec: compress.Compression(m.Codec),
	}
	if dictionary := m.GetDictionaryPageOffset(); dictionary > 0 {
		c.offset = min(c.offset, dictionary)
	}
	return c, nil
}
