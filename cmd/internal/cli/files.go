package cli

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"jobaudit/ingest"
)

// writeFiles replaces the files at paths. None is touched until all have been written in full
// beside their places, so a run that fails leaves last week's files whole and in step.
func writeFiles(paths []string, write func(i int, w io.Writer) error) error {
	type move struct{ from, to string }
	var moves []move
	defer func() {
		for _, m := range moves {
			_ = os.Remove(m.from) // gone already if it was moved
		}
	}()
	for i, path := range paths {
		target := path
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			target = resolved
		}
		name, flags, mode := target+"."+rand.Text()[:8]+".tmp", os.O_CREATE|os.O_EXCL, fs.FileMode(0o666)
		if old, err := os.Stat(path); err == nil && !old.Mode().IsRegular() {
			name, flags = path, 0 // a device or a pipe cannot be replaced
		} else if moves = append(moves, move{name, target}); err == nil {
			mode = old.Mode().Perm()
		}
		file, err := os.OpenFile(name, os.O_WRONLY|flags, mode)
		if err == nil {
			if err = write(i, file); err == nil && flags != 0 {
				err = file.Sync()
			}
			err = errors.Join(err, file.Close())
		}
		if err != nil {
			return &ingest.FileError{Path: path, Err: err}
		}
	}
	for _, m := range moves {
		if err := os.Rename(m.from, m.to); err != nil {
			return err
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// parseFile parses a file that an editor or PowerShell may have saved with a byte order mark.
func parseFile[T any](path string, parse func([]byte) (T, error)) (parsed T, err error) {
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		var data []byte
		if data, err = io.ReadAll(ingest.Decode(file, nil)); err == nil {
			parsed, err = parse(data)
		}
	}
	if err != nil {
		return parsed, &ingest.FileError{Path: path, Err: err}
	}
	return parsed, nil
}
