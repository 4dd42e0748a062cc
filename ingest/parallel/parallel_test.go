package parallel_test

import (
	"runtime"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"

	"jobaudit/ingest/parallel"
)

func TestEachItemIsDoneOnceWhateverTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for cores := 1; cores <= 5; cores++ {
		runtime.GOMAXPROCS(cores)
		items, doubles := []int64{}, []int64{}
		for n := range int64(100) {
			assert.Equal(t, doubles, parallel.Map(items, func(item int64) int64 { return 2 * item }))
			var sum atomic.Int64
			parallel.EachChunk(items, func(chunk []int64) {
				for _, item := range chunk {
					sum.Add(item)
				}
			})
			assert.Equal(t, n*(n-1)/2, sum.Load())
			items, doubles = append(items, n), append(doubles, 2*n)
		}
	}
}
