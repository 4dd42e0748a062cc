package parquet

import (
	"fmt"

	"github.com/apache/arrow/go/v17/parquet/compress"
	"github.com/pierrec/lz4/v4"
)

// lz4Raw is the format's LZ4_RAW, which arrow v17 has no name for.
const lz4Raw compress.Compression = 7

// arrow keeps its codecs in a global table that is not safe to change once reading has begun.
func init() {
	compress.RegisterCodec(lz4Raw, pageCodec{decode: func(dst, src []byte) ([]byte, error) {
		n, err := lz4.UncompressBlock(src, dst)
		return dst[:n], err
	}})
	for _, id := range []compress.Compression{compress.Codecs.Snappy, compress.Codecs.Gzip, compress.Codecs.Brotli, compress.Codecs.Zstd} {
		codec, _ := compress.GetCodec(id) // always built in
		compress.RegisterCodec(id, pageCodec{codec, func(dst, src []byte) ([]byte, error) {
			return codec.Decode(dst, src), nil
		}})
	}
}

// A pageCodec decodes a page into exactly the buffer given. For v2 pages arrow checks
// no size, and passes on the empty body of a page of nulls.
type pageCodec struct {
	compress.Codec
	decode func(dst, src []byte) ([]byte, error)
}

// Decode panics on damage, as the interface has no other way to report it.
func (c pageCodec) Decode(dst, src []byte) []byte {
	if len(dst) == 0 {
		return dst
	}
	out, err := c.decode(dst, src)
	if err != nil {
		panic(err)
	}
	if len(out) != len(dst) {
		panic(fmt.Sprintf("a page does not unpack to the %d bytes that it claims", len(dst)))
	}
	if &out[0] != &dst[0] {
		copy(dst, out)
	}
	return dst
}
