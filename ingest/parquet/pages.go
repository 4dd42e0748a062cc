package parquet

import (
	"fmt"
	"math/bits"
	"sync"

	"github.com/apache/arrow/go/v17/parquet/file"
)

// maxPageBytes refuses the absurd sizes that a damaged page header claims.
// Writers aim at 1 MiB; DuckDB's pages, the largest, reach about 100 MiB.
const maxPageBytes = 1 << 30

// pagePool is the allocator of page buffers. Reusing them saves clearing a fresh one for each
// page. arrow frees a page while its values are still in use, so Free does nothing, and
// buffers come back through recycle.
type pagePool struct{}

// sizeClasses has four pools for each power of two, so a buffer wastes at most a quarter.
var sizeClasses [4 * 32]sync.Pool

// sizeClass returns the pool for buffers of the given size, and their capacity.
func sizeClass(size int) (pool *sync.Pool, capacity int) {
	shift := max(bits.Len(uint(size-1)|1023)-3, 0)
	quarters := max((size-1)>>shift, 4)
	return &sizeClasses[4*shift+quarters-4], (quarters + 1) << shift
}

func (pagePool) Allocate(size int) []byte {
	if size > maxPageBytes {
		panic(fmt.Sprintf("a page claims %d bytes, over the limit of %d MiB", size, maxPageBytes>>20))
	}
	pool, capacity := sizeClass(max(size, 1))
	if buf, ok := pool.Get().(*[]byte); ok {
		return (*buf)[:size]
	}
	return make([]byte, size, capacity)
}

func (p pagePool) Reallocate(size int, old []byte) []byte {
	buf := p.Allocate(size)
	copy(buf, old)
	return buf
}

func (pagePool) Free([]byte) {}

func recycle(buf []byte) {
	if pool, capacity := sizeClass(max(cap(buf), 1)); capacity == cap(buf) {
		pool.Put(&buf)
	}
}

// A pageTracker notes which of a column's pages the decoder has left behind.
type pageTracker struct {
	file.PageReader
	dictionary, current []byte
	spent               [][]byte
}

func (t *pageTracker) Next() bool {
	if t.current != nil {
		t.spent, t.current = append(t.spent, t.current), nil
	}
	if !t.PageReader.Next() {
		return false
	}
	if page, ok := t.Page().(*file.DictionaryPage); ok {
		t.dictionary = page.Data()
	} else {
		t.current = t.Page().Data()
	}
	return true
}

// takeSpent returns the pages left behind since the last call, or with last all that remain.
// The result is valid until the next page is read.
func (t *pageTracker) takeSpent(last bool) [][]byte {
	spent := t.spent
	t.spent = spent[:0]
	if last {
		spent = append(spent, t.dictionary, t.current)
	}
	return spent
}
