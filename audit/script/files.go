package script

import (
	"context"
	"errors"
	"io"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/encoding"

	"jobaudit/ingest/message"
	"jobaudit/ingest/source"
)

// MaxBytes is the size of the largest script that is read, 64 times what a node may hold.
const MaxBytes = 8 << 20

// Files says where scripts are and how to read them.
type Files struct {
	Paths    []string // files, folders, zips or source.Stdin
	Encoding encoding.Encoding
	Stdin    io.Reader
}

// Skipped says what among the files was not examined.
type Skipped struct {
	PassedOver []string // files and nodes that are empty, or no MaxCompute code
	NoCode     []string // nodes of a manifest whose code is not there
	Unlisted   int64    // files on pages of ListFiles that were not given
}

// Each returns the result of do for each script, in the order of their paths. It calls do on all cores.
func Each[T any](ctx context.Context, files Files, do func(*Script) (T, error)) (results []T, _ Skipped, _ error) {
	entries, done, err := files.entries()
	defer done()
	if err != nil {
		return nil, Skipped{}, err
	}
	candidates, skipped, err := files.candidates(ctx, entries)
	if err != nil {
		return nil, skipped, err
	}
	paths := make([]string, len(candidates))
	for i, c := range candidates {
		paths[i] = c.path
	}
	for i, stable := range stablePaths(paths) {
		candidates[i].stable = stable
	}
	all, err := onAllCores(ctx, candidates, func(c candidate) (*T, error) {
		s, err := files.load(c)
		if s == nil {
			return nil, inFile(c.path, err)
		}
		result, err := do(s)
		return &result, inFile(c.path, err)
	})
	if err != nil {
		return nil, skipped, err
	}
	for i, result := range all {
		if result == nil {
			skipped.PassedOver = append(skipped.PassedOver, candidates[i].path)
		} else {
			results = append(results, *result)
		}
	}
	// A hook names whatever files have changed. But a folder, a package or a pipe was meant to hold code.
	onlyNamed := len(entries) > 0 &&
		!slices.ContainsFunc(entries, func(e entry) bool { return !e.named || e.path == source.Stdin })
	if results == nil && (!onlyNamed || skipped.NoCode != nil) {
		paths := message.Few(files.Paths)
		return nil, skipped, message.Error("code.no-scripts", "paths", paths, "listed", skipped.NoCode != nil)
	}
	return results, skipped, nil
}

func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	return &source.FileError{Path: path, Err: err}
}

// onAllCores returns the result of do for each item, and all its errors.
func onAllCores[T, R any](ctx context.Context, items []T, do func(T) (R, error)) ([]R, error) {
	results, errs := make([]R, len(items)), make([]error, len(items))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, item := range items {
		group.Go(func() error {
			results[i], errs[i] = do(item)
			return ctx.Err()
		})
	}
	err := group.Wait()
	return results, errors.Join(append(errs, err)...)
}
