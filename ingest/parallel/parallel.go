// Package parallel spreads a loop over the cores.
package parallel

import (
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// Chunks cuts items into chunks, and returns what do makes of each chunk, in order.
func Chunks[T, R any](items []T, do func(chunk []T) R) []R {
	const chunksPerCore = 8 // so that a core whose chunks are quick takes more of them
	cores := runtime.GOMAXPROCS(0)
	chunks := slices.Collect(slices.Chunk(items, len(items)/(cores*chunksPerCore)+1))
	results := make([]R, len(chunks))
	var group errgroup.Group
	group.SetLimit(cores)
	for i, chunk := range chunks {
		group.Go(func() error {
			results[i] = do(chunk)
			return nil
		})
	}
	_ = group.Wait() // none fails
	return results
}

// Map returns what do makes of each of the items, in order. The result is never nil.
func Map[T, R any](items []T, do func(T) R) []R {
	chunks := Chunks(items, func(chunk []T) []R {
		results := make([]R, len(chunk))
		for i, item := range chunk {
			results[i] = do(item)
		}
		return results
	})
	return append([]R{}, slices.Concat(chunks...)...)
}

// EachChunk is Chunks for a function that returns nothing.
func EachChunk[T any](items []T, do func(chunk []T)) {
	Chunks(items, func(chunk []T) struct{} {
		do(chunk)
		return struct{}{}
	})
}
