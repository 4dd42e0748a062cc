package render_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/audit/report"
	"jobaudit/cmd/internal/render"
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
