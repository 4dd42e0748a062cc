package render_test

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/audit/report"
	"jobaudit/cmd/internal/layout"
	"jobaudit/cmd/internal/render"
	"jobaudit/cmd/internal/words"
)

func TestJSONIsAsOneEncoderWouldWriteItWhateverTheNumberOfFindings(t *testing.T) {
	const decoy = "\n  \"findings\": []"
	for _, n := range []int{0, 1, 255, 256, 257, 1000} {
		r := &report.Report{Schema: report.Schema, Command: decoy, Findings: []*report.Finding{}, Hidden: 1}
		for i := range n {
			r.Findings = append(r.Findings, &report.Finding{ID: fmt.Sprint(i), Value: decoy})
		}
		var got, want strings.Builder
		require.NoError(t, render.Named("json").Write(&got, r, render.Options{}))
		require.NoError(t, report.WriteJSON(&want, r))
		assert.Equal(t, want.String(), got.String(), "%d findings", n)
	}
}

// A fullDisk is a file to which nothing can be written.
type fullDisk struct{}

var errFull = &fs.PathError{Op: "write", Path: "draft", Err: errors.New("no space")}

func (fullDisk) Write([]byte) (int, error) { return 0, errFull }

// The caller puts the file's name in the place of its draft's, which it can do only to the bare error.
func TestEachFormatReturnsAnErrorOfItsWriterAsItIs(t *testing.T) {
	long := report.Text(strings.Repeat("x", 100<<10))
	for _, r := range []*report.Report{
		{Command: "jobs", Jobs: []report.Job{{InstID: long}}},
		{Command: "lint", Findings: []*report.Finding{{Rule: "set-cost", Status: report.Open, Value: long}}},
	} {
		for _, name := range []string{"text", "json", "csv", "markdown", "html", "xlsx", "sarif"} {
			opts := render.Options{Options: layout.Options{Words: words.English}}
			assert.Same(t, errFull, render.Named(name).Write(fullDisk{}, r, opts), "%s as %s", r.Command, name)
		}
	}
}
