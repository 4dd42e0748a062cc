// Package parallel spreads a loop over the cores.
package parallel

import (
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// Chunks cuts items into runs, and returns what do makes of each run, in order.
func Chunks[T, R any](items []T, do func(run []T) R) []R {
	const runsPerCore = 8 // so that a core whose runs are quick takes more of them
	cores := runtime.GOMAXPROCS(0)
	runs := slices.Collect(slices.Chunk(items, len(items)/(cores*runsPerCore)+1))
	results := make([]R, len(runs))
	var group errgroup.Group
	group.SetLimit(cores)
	for i, run := range runs {
		group.Go(func() error {
			results[i] = do(run)
			return nil
		})
	}
	_ = group.Wait() // none fails
	return results
}

// Map returns what do makes of each of the items, in order. The result is never nil.
func Map[T, R any](items []T, do func(T) R) []R {
	runs := Chunks(items, func(run []T) []R {
		results := make([]R, len(run))
		for i, item := range run {
			results[i] = do(item)
		}
		return results
	})
	return append([]R{}, slices.Concat(runs...)...)
}

// Each is Chunks for a function that returns nothing.
func Each[T any](items []T, do func(run []T)) {
	Chunks(items, func(run []T) struct{} {
		do(run)
		return struct{}{}
	})
}
