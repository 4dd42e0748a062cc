package parquet

import (
	"bufio"
	"hash/crc32"
	"io"

	"github.com/apache/arrow/go/v17/arrow/memory"
	pq "github.com/apache/arrow/go/v17/parquet"
	"github.com/apache/arrow/go/v17/parquet/file"
	"github.com/apache/thrift/lib/go/thrift"

	"jobaudit/ingest/message"
	"jobaudit/ingest/table"
)

// maxPageBytes refuses the absurd sizes that a damaged page header claims.
// Writers aim at 1 MiB; DuckDB's pages, the largest, reach about 100 MiB.
const maxPageBytes = 1 << 30

var (
	errPageHeader = message.Error("parquet.page-header")
	errChecksum   = message.Error("parquet.checksum")
)

// A pageReader feeds the pages of a chunk to arrow's decoders. Unlike arrow's own, it verifies
// checksums, reads BYTE_STREAM_SPLIT, and tells which buffers can be used again.
type pageReader struct {
	file.PageReader // nil: the decoders call only Next, Page and Err

	chunk    chunk
	codec    codec
	src      *bufio.Reader
	headers  thrift.TProtocol // reads from src
	rowsLeft int64

	page file.Page
	err  error

	dictionary, current []byte
	spent               [][]byte // pages that the decoder has left behind
}

func newPageReader(src io.ReaderAt, c chunk) (*pageReader, error) {
	codec, err := findCodec(c.codec)
	if err != nil {
		return nil, err
	}
	r := &pageReader{chunk: c, codec: codec, rowsLeft: c.rows}
	r.src = bufio.NewReader(io.NewSectionReader(src, c.offset, c.size))
	r.headers = thrift.NewTCompactProtocolConf(&thrift.StreamTransport{Reader: r.src}, nil)
	return r, nil
}

func (r *pageReader) Page() file.Page { return r.page }

func (r *pageReader) Err() error { return r.err }

func (r *pageReader) Next() bool {
	if r.current != nil {
		r.spent, r.current = append(r.spent, r.current), nil
	}
	if r.err != nil || r.rowsLeft == 0 {
		return false
	}
	r.page, r.err = r.readPage()
	return r.err == nil
}

func (r *pageReader) readPage() (file.Page, error) {
	h, err := readPageHeader(r.headers)
	if err != nil || !r.plausible(h) {
		return nil, errPageHeader
	}
	data, err := r.readBody(h)
	if err != nil {
		return nil, err
	}
	if h.kind == dictionaryPage {
		r.dictionary = data
		return file.NewDictionaryPage(memory.NewBufferBytes(data), h.values, h.encoding), nil
	}
	if h.encoding == byteStreamSplit {
		if err := joinStreams(h, data, r.chunk.leaf); err != nil {
			return nil, err
		}
		h.encoding = pq.Encodings.Plain
	}
	if values, ok := valuesOf(h, data, r.chunk.leaf); ok && claimsTooMuch(values, h.encoding, h.values) {
		return nil, errPageHeader
	}
	// If damage to the footer has made a column required, its levels would be read as values.
	if leaf := r.chunk.leaf; leaf.MaxDefinitionLevel() == 0 && h.encoding == pq.Encodings.Plain &&
		!holdsExactly(data[h.levelBytes:], int(h.values), leaf) {
		return nil, errPageHeader
	}
	r.current = data
	r.rowsLeft -= int64(h.values)
	buf := memory.NewBufferBytes(data)
	if h.kind == dataPage {
		return file.NewDataPageV1(buf, h.values, h.encoding, h.levelEncoding, h.levelEncoding, h.unpackedSize), nil
	}
	return file.NewDataPageV2(buf, h.values, h.nulls, h.values, h.encoding,
		h.levelBytes-h.repetitionBytes, h.repetitionBytes, h.unpackedSize, false), nil
}

// plausible reports whether a header, which no checksum covers, agrees with itself and with the footer.
func (r *pageReader) plausible(h pageHeader) bool {
	if h.values < 0 || h.repetitionBytes < 0 || h.levelBytes < h.repetitionBytes ||
		h.levelBytes > min(h.packedSize, h.unpackedSize) || int64(h.packedSize) > r.chunk.size {
		return false
	}
	switch h.kind {
	case dictionaryPage:
		return h.values <= h.unpackedSize
	case dataPage, dataPageV2:
		return int64(h.values) <= r.rowsLeft
	}
	return false
}

// readBody returns what follows a header, verified and unpacked.
func (r *pageReader) readBody(h pageHeader) ([]byte, error) {
	if size := max(h.packedSize, h.unpackedSize); size > maxPageBytes {
		return nil, message.Error("parquet.page-too-large", "bytes", size, "mib", maxPageBytes>>20)
	}
	packed := allocate(int(h.packedSize))
	if _, err := io.ReadFull(r.src, packed); err != nil {
		return nil, table.Explain(err, message.Error("parquet.page-cut"))
	}
	if h.checksum != nil && *h.checksum != crc32.ChecksumIEEE(packed) {
		return nil, errChecksum
	}
	if r.codec == nil || h.stored {
		if h.packedSize != h.unpackedSize {
			return nil, errUnpackedSize
		}
		return packed, nil
	}
	defer recycle(packed)
	data := allocate(int(h.unpackedSize))
	levels := copy(data, packed[:h.levelBytes])
	return data, r.codec.fill(data[levels:], packed[levels:])
}

// takeSpent returns the pages left behind since the last call, or with last all that remain.
// The result is valid until the next page is read.
func (r *pageReader) takeSpent(last bool) [][]byte {
	spent := r.spent
	r.spent = spent[:0]
	if last {
		spent = append(spent, r.dictionary, r.current)
	}
	return spent
}
