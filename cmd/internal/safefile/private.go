package safefile

import (
	"cmp"
	"errors"
	"io/fs"
	"os"

	"jobaudit/cmd/internal/interrupt"
	"jobaudit/ingest/message"
)

// WritePrivate replaces the file at path with one that another program makes and only its owner may read.
// create gets a new folder that nobody else can enter, and returns the path of the file that it made there.
// The folder is removed with all else in it.
func WritePrivate(path string, create func(dir string) (made string, err error)) error {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return message.Error("export.not-regular", "path", path)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	target := resolve(path)
	dir := tempBeside(target)
	remove, err := interrupt.Guard(func() (undo func(), err error) {
		return func() { _ = os.RemoveAll(dir) }, os.Mkdir(dir, 0o700)
	})
	if err != nil {
		return err
	}
	defer remove()

	made, err := create(dir)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(made, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if err := cmp.Or(file.Chmod(0o600), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(made, target)
}
