package script

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/zip"
	"golang.org/x/text/encoding"

	"jobaudit/ingest/message"
	"jobaudit/ingest/source"
	"jobaudit/ingest/value"
)

// The limits of a zip. It is never unpacked to disk.
const (
	MaxZipBytes   = 512 << 20 // packed or unpacked
	MaxZipEntries = 100_000
)

// An entry is a file, on disk or in a zip.
type entry struct {
	path      string // with slashes
	container string // the zip that it is in, if any
	named     bool   // by the user, and not found in a folder
	open      func() (io.ReadCloser, error)
}

// entries returns the files at the paths and below them, in order. Their zips stay open until done is called.
func (files Files) entries() (all []entry, done func(), err error) {
	var zips []io.Closer
	done = func() {
		for _, z := range zips {
			_ = z.Close() // it was only read
		}
	}
	for _, root := range files.Paths {
		paths, err := source.Walk(root, func(name string, _ bool) bool {
			return !isHidden(name) || kindsByExtension[extension(name)] == SQL
		})
		if err != nil {
			return nil, done, err
		}
		for _, path := range paths {
			if path != root || extension(path) != ".zip" {
				all = append(all, files.onDisk(path, path == root))
				continue
			}
			z, err := openZip(path)
			if err != nil {
				return nil, done, &source.FileError{Path: path, Err: err}
			}
			all, zips = append(all, inZip(z, path, files.Encoding)...), append(zips, z)
		}
	}
	slices.SortStableFunc(all, func(a, b entry) int { return strings.Compare(a.path, b.path) })
	// A zip may have two entries of one name, and neither must hide the other.
	return slices.CompactFunc(all, func(a, b entry) bool { return a.path == b.path && a.container == "" }), done, nil
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

func (files Files) onDisk(path string, named bool) entry {
	return entry{path: filepath.ToSlash(path), named: named, open: func() (io.ReadCloser, error) {
		if path == source.Stdin {
			return io.NopCloser(files.Stdin), nil
		}
		return os.Open(path)
	}}
}

func openZip(path string) (*zip.ReadCloser, error) {
	tooLarge := message.Error("code.zip-limit", "mib", MaxZipBytes>>20, "entries", MaxZipEntries)
	if info, err := os.Stat(path); err == nil && info.Size() > MaxZipBytes {
		return nil, tooLarge
	}
	z, err := zip.OpenReader(path)
	if err != nil {
		return nil, message.Error("code.zip-damaged")
	}
	var size uint64
	for _, f := range z.File { // the library refuses an entry that is larger than it says
		size += min(f.UncompressedSize64, MaxZipBytes+1)
	}
	if size > MaxZipBytes || len(z.File) > MaxZipEntries {
		_ = z.Close()
		return nil, tooLarge
	}
	return z, nil
}

func inZip(z *zip.ReadCloser, path string, enc encoding.Encoding) (all []entry) {
	path = filepath.ToSlash(path)
	for _, f := range z.File {
		name := f.Name
		if f.NonUTF8 && enc != nil {
			name, _ = enc.NewDecoder().String(name) // what it cannot decode, it replaces
		}
		name = strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "./")
		if !f.FileInfo().IsDir() && !slices.ContainsFunc(strings.Split(name, "/"), isMetadata) {
			all = append(all, entry{path: path + "/" + name, container: path, open: f.Open})
		}
	}
	return all
}

func isMetadata(name string) bool { return name != ".." && isHidden(name) }

// read returns up to limit bytes of the entry's text, and one more if it has more.
func (e entry) read(enc encoding.Encoding, limit int64) (string, error) {
	r, err := e.open()
	if err == nil {
		defer func() { _ = r.Close() }()
		text := buffers.Get().(*bytes.Buffer)
		defer buffers.Put(text)
		text.Reset()
		_, err = text.ReadFrom(io.LimitReader(source.Decode(r, enc), limit+1))
		if err == nil {
			return text.String(), nil
		}
	}
	if e.container != "" {
		return "", message.Error("code.zip-damaged")
	}
	return "", err
}

// lineBreaks mends a bare carriage return, after which a comment would otherwise hide the rest of the script.
var lineBreaks = strings.NewReplacer("\r\n", "\r\n", "\r", "\n")

// asScript returns the text of a script, or why it cannot be one.
func asScript(text string, transcoded bool) (string, error) {
	switch {
	case len(text) > MaxBytes:
		return "", message.Error("lint.over-limit", "mib", MaxBytes>>20)
	case !value.ValidText(text, transcoded) || strings.Contains(text, "\x00"):
		return "", value.ErrEncoding
	case strings.Contains(text, "\r"):
		return lineBreaks.Replace(text), nil
	}
	return text, nil
}

// buffers spares growing a buffer for each file, which was a tenth of lint.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}
