package ingest

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

// A FileError is a failure to read one file.
type FileError struct {
	Path string
	Err  error
}

func (e *FileError) Error() string {
	path, err := e.Path, e.Err
	if path == Stdin {
		path = "standard input"
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // which would repeat the path
	}
	return path + ": " + err.Error()
}

func (e *FileError) Unwrap() error { return e.Err }

// findSources returns the files that paths name, in an order that does not depend on theirs.
func findSources(paths []string) (sources []*source, err error) {
	for _, path := range paths {
		before := len(sources)
		if path == Stdin {
			sources = append(sources, &source{path: path, named: true, stream: true})
		} else if sources, err = walk(sources, path, true); err != nil {
			return nil, err
		}
		if len(sources) == before {
			return nil, &FileError{path, errors.New("the folder holds no files")}
		}
	}
	slices.SortStableFunc(sources, func(a, b *source) int { return strings.Compare(a.path, b.path) })
	return sources, nil
}

// walk follows symbolic links, unlike filepath.WalkDir, since passing one over would hide jobs.
func walk(sources []*source, path string, named bool) ([]*source, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, &FileError{path, err}
	}
	if !info.IsDir() {
		return append(sources, &source{path: path, named: named, stream: !info.Mode().IsRegular()}), nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, &FileError{path, err}
	}
	for _, entry := range entries {
		if isBookkeeping(entry.Name()) {
			continue
		}
		if sources, err = walk(sources, filepath.Join(path, entry.Name()), false); err != nil {
			return nil, err
		}
	}
	return sources, nil
}

// isBookkeeping reports whether name is one of the files that UNLOAD and Spark leave beside the data.
func isBookkeeping(name string) bool {
	return name == ".meta" || name == "_SUCCESS" || strings.HasSuffix(name, ".crc")
}
