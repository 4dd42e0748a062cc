package parallel

import (
	"bytes"
	"cmp"
	"io"
	"runtime"
)

// Write has format make n pieces of text side by side, and writes them to w in order.
// It holds one piece for each core, and writes nothing after the first error.
func Write(w io.Writer, n int, format func(piece int, out *bytes.Buffer) error) error {
	free := make(chan *bytes.Buffer, runtime.GOMAXPROCS(0))
	for range cap(free) {
		free <- new(bytes.Buffer)
	}
	// Each piece waits for the outcome of the one before, and passes its own on.
	latest := make(chan error, 1)
	latest <- nil
	for piece := range n {
		out, before, own := <-free, latest, make(chan error, 1)
		latest = own
		go func() {
			out.Reset()
			err := format(piece, out)
			err = cmp.Or(<-before, err)
			if err == nil {
				_, err = out.WriteTo(w)
			}
			free <- out
			own <- err
		}()
	}
	return <-latest
}
