package cli

import (
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"jobaudit/audit/finding"
	"jobaudit/cmd/internal/render"
)

// terminalWidth returns the width of w if it is a terminal, and otherwise 0.
func terminalWidth(w io.Writer) int {
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return 0
	}
	if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
		return width
	}
	return 80
}

// screenOptions returns the options that suit w.
func screenOptions(w io.Writer) render.Options {
	width := terminalWidth(w)
	// Windows' old console prints colour sequences as text; Windows Terminal sets WT_SESSION.
	capable := os.Getenv("TERM") != "dumb" && (runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != "")
	return render.Options{Width: width, Color: width > 0 && capable && os.Getenv("NO_COLOR") == "", Version: buildVersion()}
}

// showProgress keeps a count of rows on w, if that is a terminal and the run is
// long enough for anyone to wonder, until stop is called.
func showProgress(w io.Writer) (rows *atomic.Int64, stop func()) {
	if terminalWidth(w) == 0 {
		return nil, func() {}
	}
	const patience, refresh = time.Second, 200 * time.Millisecond
	rows = new(atomic.Int64)
	done := make(chan struct{})
	var painter sync.WaitGroup
	painter.Go(func() {
		line := ""
		for wait := patience; ; wait = refresh {
			select {
			case <-time.After(wait):
				line = "Reading: " + finding.Count(rows.Load(), "row")
				_, _ = fmt.Fprint(w, "\r", line)
			case <-done:
				if line != "" {
					_, _ = fmt.Fprintf(w, "\r%*s\r", len(line), "")
				}
				return
			}
		}
	})
	return rows, func() { close(done); painter.Wait() }
}
