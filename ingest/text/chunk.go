package text

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"jobaudit/ingest/message"
	"jobaudit/ingest/table"
)

const (
	// chunkBytes keeps a chunk in the core's own cache between reading and splitting.
	chunkBytes = 256 << 10

	// sampleBytes is enough for a title, a header and some rows to try dialects on.
	sampleBytes = 32 << 10

	// maxSampleBytes bounds a sample that grows because its first row is long, or damaged.
	maxSampleBytes = 4 << 20
)

// A chunk is a run of whole records and the memory to split them in.
type chunk struct {
	number int     // counted from 0
	parts  []int64 // its rows before its first header, and after each
	text   string  // a view of buf
	buf    []byte
	record record
	batch  table.Batch
	starts [table.BatchRows]int // of the batch's rows in text

	line    int64 // the line that position counted is on
	counted int
}

// errorAt returns err with the line of a position in the text.
func (c *chunk) errorAt(at int, err error) *table.RowError {
	c.line += int64(strings.Count(c.text[min(c.counted, at):at], "\n"))
	c.line -= int64(strings.Count(c.text[at:max(c.counted, at)], "\n"))
	c.counted = at
	return &table.RowError{Line: c.line, Err: err}
}

var chunkPool = sync.Pool{New: func() any { return new(chunk) }}

// A chunker cuts a stream into chunks. A goroutine reads a block, and then waits for its turn to put the
// rest of the block before in front of it. Only that and finding the last whole record are done one at a time.
type chunker struct {
	cut func(string) int

	reading sync.Mutex
	src     io.Reader
	plain   *io.SectionReader // if set, has the same bytes, and any number of goroutines can read it
	offset  int64             // of the next block
	claimed int               // blocks
	drained bool              // src has nothing more to give

	longRows atomic.Int64 // a block size that dwarfs the rows so far, since the last of a block is read twice

	mu        sync.Mutex
	turn      sync.Cond // is signalled when handedOut grows
	handedOut int       // chunks
	pending   []byte    // read but not handed out; starts at a record
	line      int64     // of pending
	ended     bool
}

func newChunker(src io.Reader, plain *io.SectionReader) *chunker {
	c := &chunker{src: src, plain: plain, line: 1}
	c.turn.L = &c.mu
	return c
}

// sample returns at least size bytes from the start of the stream, and whether that is all of it.
func (c *chunker) sample(size int) (text string, whole bool, err error) {
	// A first line can be long: in JSON Lines it holds a whole SQL text.
	for ; ; size *= 2 {
		c.pending, err = c.fill(c.pending, size)
		if err != nil {
			return "", false, err
		}
		if c.drained || size > table.MaxRowBytes || bytes.Count(c.pending, newline) > 1 {
			return string(c.pending), c.drained, nil
		}
	}
}

// skip drops the first n bytes of the sample.
func (c *chunker) skip(n int) {
	c.line += int64(bytes.Count(c.pending[:n], newline))
	c.pending = c.pending[n:]
}

// headroom is left before a block for the start of its first record, which spares moving the block.
const headroom = 16 << 10

// read puts the next block in out.buf, after the headroom, and reports whether it is the last.
func (c *chunker) read(out *chunk) (last bool, err error) {
	size := max(chunkBytes, int(c.longRows.Load()))
	out.buf = slices.Grow(out.buf[:0], headroom+size)[:headroom]
	c.reading.Lock()
	out.number = c.claimed
	c.claimed++
	if c.plain == nil || c.drained {
		defer c.reading.Unlock()
		out.buf, err = c.fill(out.buf, headroom+size)
		return c.drained, err
	}
	offset := c.offset
	c.offset += int64(size)
	c.reading.Unlock()

	n, err := c.plain.ReadAt(out.buf[headroom:headroom+size], offset)
	out.buf = out.buf[:headroom+n]
	if errors.Is(err, io.EOF) {
		return true, nil
	}
	return false, err
}

// next fills out with the next chunk, or returns io.EOF. The chunk is empty while a long record goes on.
func (c *chunker) next(out *chunk) error {
	last, err := c.read(out)
	lines := 0
	if err == nil {
		lines = bytes.Count(out.buf[headroom:], newline)
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	for c.handedOut != out.number {
		c.turn.Wait()
	}
	c.handedOut++
	defer c.turn.Broadcast()
	if c.ended {
		return io.EOF
	}
	if err == nil && len(c.pending) > table.MaxRowBytes {
		cause := message.Error("text.perhaps-open-quote", "cause", table.ErrRowTooLong)
		err = &table.RowError{Line: c.line, Err: cause}
	}
	c.ended = last || err != nil
	if err == nil {
		c.join(out, lines, last)
	}
	return err
}

// join makes out the whole records of what was pending and of its block, which has so many line breaks.
func (c *chunker) join(out *chunk, lines int, last bool) {
	const rowsPerBlock, maxBlockBytes = 16, 8 << 20
	start := headroom - len(c.pending)
	if start < 0 {
		out.buf, start = slices.Replace(out.buf, 0, headroom, c.pending...), 0
	} else {
		copy(out.buf[start:], c.pending)
	}
	text := table.View(out.buf[start:])
	end := len(text)
	if !last {
		end = c.cut(text)
	}
	out.text, out.line, out.counted, out.record.final = text[:end], c.line, 0, last
	c.line += int64(bytes.Count(c.pending, newline) + lines - strings.Count(text[end:], "\n"))
	c.pending = append(c.pending[:0], text[end:]...)
	c.longRows.Store(min(max(c.longRows.Load(), int64(rowsPerBlock*len(c.pending))), maxBlockBytes))
}

// stop makes every later call of next return io.EOF.
func (c *chunker) stop() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.ended = true
}

// fill reads until buf holds size bytes or the stream ends. It does not use io.ReadFull, which
// reports a short stream with the same error as a decompressor reports a cut one.
func (c *chunker) fill(buf []byte, size int) ([]byte, error) {
	buf = slices.Grow(buf, max(size-len(buf), 0))
	for len(buf) < size && !c.drained {
		n, err := c.src.Read(buf[len(buf):size])
		buf, c.offset = buf[:len(buf)+n], c.offset+int64(n)
		c.drained = err != nil
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, err
		}
	}
	return buf, nil
}

var newline = []byte{'\n'}
