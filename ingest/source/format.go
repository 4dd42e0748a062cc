package source

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"jobaudit/ingest/message"
	"jobaudit/ingest/parquet"
	"jobaudit/ingest/table"
	"jobaudit/ingest/text"
	"jobaudit/ingest/xlsx"
)

// A format is told by its first bytes. One with neither function is recognised only to be named in the refusal.
type format struct {
	name   message.Message
	magic  string
	open   func(*io.SectionReader) (table.Reader, error)
	unpack func(io.Reader) (io.ReadCloser, error)
}

const zipMagic = "PK\x03\x04"

// formats lists all but text, which is what remains.
var formats = []format{
	{magic: "PAR1", open: func(r *io.SectionReader) (table.Reader, error) { return parquet.Open(r) }},
	{magic: zipMagic, open: func(r *io.SectionReader) (table.Reader, error) { return xlsx.Open(r) }},
	{name: message.Text("gzip"), magic: "\x1f\x8b", unpack: unpackGzip},
	{name: message.Text("zstd"), magic: "\x28\xb5\x2f\xfd", unpack: unpackZstd},
	{name: message.Text("zstd"), magic: "\x50\x2a\x4d\x18", unpack: unpackZstd}, // pzstd starts with a frame to skip
	{name: message.Text("ORC"), magic: "ORC"},
	{name: message.Text("LZO"), magic: "\x89LZO"},
	{name: message.Text("Avro"), magic: "Obj\x01"},
	{name: message.Text("Arrow IPC"), magic: "ARROW1"},
	{name: message.Text("bzip2"), magic: "BZh"},
	{name: message.Text("xz"), magic: "\xfd7zXZ"},
	{name: message.Text("LZ4"), magic: "\x04\x22\x4d\x18"},
	{name: message.Text("Snappy"), magic: "\xff\x06\x00\x00sNaPpY"},
	{name: message.New("read.format-encrypted-parquet"), magic: "PARE"},
	{name: message.New("read.format-7z"), magic: "7z\xbc\xaf"},
	{name: message.New("read.format-rar"), magic: "Rar!\x1a"},
	{name: message.New("read.format-old-excel"), magic: "\xd0\xcf\x11\xe0"},
}

// magicBytes is how much of a file formatOf needs.
const magicBytes = 64

// formatOf returns the format of a file that starts with head, or nil for text.
// Some magics are letters, as in a header that starts with PARENT, so a control character must follow those.
func formatOf(head []byte) *format {
	binary := slices.ContainsFunc(head, func(b byte) bool { return b < ' ' && b != '\t' && b != '\n' && b != '\r' })
	for i, f := range formats {
		if bytes.HasPrefix(head, []byte(f.magic)) && (binary || !utf8.ValidString(f.magic)) {
			return &formats[i]
		}
	}
	return nil
}

func unpackGzip(r io.Reader) (io.ReadCloser, error) { return gzip.NewReader(r) }

func unpackZstd(r io.Reader) (io.ReadCloser, error) {
	decoder, err := zstd.NewReader(r)
	if err != nil {
		return nil, err
	}
	return decoder.IOReadCloser(), nil
}

// Decode returns r as UTF-8, going by its byte order mark, else by enc. With neither,
// bytes pass as they are, and value.ValidText checks the few that get shown.
func Decode(r io.Reader, enc encoding.Encoding) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(cmp.Or(enc, encoding.Nop).NewDecoder()))
}

// readAhead spares the system calls that the text decoder's 4 KiB reads would make.
const readAhead = 64 << 10

// openFormat returns the reader for r's content. packed says that r is already being unpacked.
func (f *File) openFormat(r io.Reader, packed bool) (table.Reader, error) {
	buffered := bufio.NewReaderSize(r, readAhead)
	head, err := buffered.Peek(magicBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	switch kind := formatOf(head); {
	case kind == nil:
		textOpts := text.Options{Columns: f.opts.Columns, SkipBadRows: f.opts.SkipBadRows}
		// A byte order mark starts with a byte outside ASCII.
		if f.opts.Encoding == nil && len(head) > 0 && head[0] < utf8.RuneSelf && !f.Stream {
			textOpts.Plain = wholeFile(r)
		}
		return text.Open(Decode(buffered, f.opts.Encoding), textOpts)
	case kind.open != nil:
		whole, err := f.randomAccess(r, buffered)
		if err != nil {
			return nil, err
		}
		return kind.open(whole)
	case kind.unpack == nil:
		return nil, message.Error("read.unknown-format", "format", kind.name)
	case packed:
		return nil, message.Error("read.compressed-twice")
	default:
		unpacked, err := kind.unpack(buffered)
		if err != nil {
			return nil, streamError(kind.name, err)
		}
		f.cleanups = append(f.cleanups, unpacked.Close)
		return f.openFormat(namedStream{unpacked, kind.name}, true)
	}
}

// A namedStream says which kind of compressed stream failed.
type namedStream struct {
	io.Reader
	format message.Message
}

func (s namedStream) Read(p []byte) (int, error) {
	n, err := s.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = streamError(s.format, err)
	}
	return n, err
}

// streamError returns the cause of a decompressor's error.
func streamError(format message.Message, err error) error {
	if errors.Is(err, zstd.ErrWindowSizeExceeded) || errors.Is(err, zstd.ErrUnknownDictionary) {
		return message.Error("read.zstd-options")
	}
	return table.Explain(err, message.Error("read.damaged-stream", "format", format))
}
