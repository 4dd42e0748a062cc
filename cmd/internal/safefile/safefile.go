// Package safefile replaces files so that a reader finds the old content or the new, never a part.
//
// New content is first written in full to a draft beside the file, and then renamed over it.
// A symbolic link is followed, not replaced. No draft outlives an error or a signal that can be caught.
package safefile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"jobaudit/cmd/internal/interrupt"
)

// A Draft is a file's next content, whole and on disk. Discard must be called, also after Commit.
type Draft struct {
	temp, target string // both empty if the content went straight to a device or a pipe
	remove       func()
}

// Write replaces the file at path with what write produces.
func Write(path string, write func(io.Writer) error) error {
	draft, err := Prepare(path, write)
	if err != nil {
		return err
	}
	defer draft.Discard()
	return draft.Commit()
}

// Prepare writes a draft for path. It has the mode of the file that it will replace and, where that is
// permitted, its owner and group. A device or a pipe cannot be replaced, and is written at once.
func Prepare(path string, write func(io.Writer) error) (*Draft, error) {
	old, err := os.Stat(path)
	mode := fs.FileMode(0o600) // until it has the old file's group
	switch {
	case errors.Is(err, fs.ErrNotExist):
		mode = 0o666
	case err != nil:
		return nil, err
	case !old.Mode().IsRegular():
		return &Draft{remove: func() {}}, writeThrough(path, write)
	}

	d := &Draft{target: resolve(path)}
	d.temp = tempBeside(d.target)
	var file *os.File
	d.remove, err = interrupt.Guard(func() (undo func(), err error) {
		file, err = os.OpenFile(d.temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		return func() {
			_ = file.Close()      // Windows removes no open file
			_ = os.Remove(d.temp) // gone already if it was committed
		}, err
	})
	if err != nil {
		return nil, err
	}
	if err := fill(file, old, write); err != nil {
		d.Discard()
		return nil, err
	}
	return d, nil
}

func fill(file *os.File, old fs.FileInfo, write func(io.Writer) error) error {
	if old != nil {
		copyOwner(file, old)
		// Some mounts, such as FAT's, have one mode for all files and refuse to set it.
		if err := file.Chmod(old.Mode().Perm()); err != nil && !hasMode(file, old.Mode()) {
			return err
		}
	}
	if err := write(file); err != nil {
		return err
	}
	return cmp.Or(file.Sync(), file.Close())
}

func hasMode(file *os.File, mode fs.FileMode) bool {
	info, err := file.Stat()
	return err == nil && info.Mode() == mode
}

func writeThrough(path string, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(write(file), file.Close())
}

// Commit puts the draft in the file's place.
func (d *Draft) Commit() error {
	if d.temp == "" {
		return nil
	}
	return os.Rename(d.temp, d.target)
}

// Discard removes the draft, unless it was committed.
func (d *Draft) Discard() { d.remove() }

// tempBeside returns an unused name in path's folder, since a rename cannot cross file systems.
func tempBeside(path string) string {
	return filepath.Join(filepath.Dir(path), ".jobaudit-"+rand.Text()[:8]+".tmp")
}
