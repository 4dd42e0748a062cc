package render_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/audit"
	"jobaudit/cmd/internal/render"
)

func text(t *testing.T, command string, opts render.Options) string {
	data, err := os.ReadFile("../cli/testdata/stored/report-v1.json")
	require.NoError(t, err)
	r, err := audit.ParseReport(data)
	require.NoError(t, err)
	r.Command = command
	var out strings.Builder
	require.NoError(t, render.Named("text").Write(&out, r, opts))
	return out.String()
}

// cells counts the columns that a terminal takes for s, where Chinese takes two.
func cells(s string) (n int) {
	for _, r := range s {
		if n++; unicode.Is(unicode.Han, r) {
			n++
		}
	}
	return n
}

func TestTextFitsTheTerminal(t *testing.T) {
	for _, command := range []string{"report", "checklist"} {
		for _, width := range []int{60, 80, 132} {
			for line := range strings.SplitSeq(text(t, command, render.Options{Width: width}), "\n") {
				assert.LessOrEqual(t, cells(line), width, line)
			}
		}
	}
}

func TestANarrowTableKeepsWhatItIsSortedBy(t *testing.T) {
	assert.Regexp(t, `OWNER +NODES .* CU-HOURS +SHARE`, text(t, "report", render.Options{Width: 80}))
}

func TestANarrowTerminalStillShowsDaysAndInstances(t *testing.T) {
	assert.Regexp(t, `via odpscmd · 11-02 to 11-15\n +202611\w+ 202611\w+\n`, text(t, "report", render.Options{Width: 80}))
}

func TestColumnsAlignBesideChineseNames(t *testing.T) {
	table := strings.Split(text(t, "report", render.Options{}), "\n\n")[1]
	require.Contains(t, table, "用户画像")
	starts := map[int]bool{}
	for _, before := range regexp.MustCompile(`(?m)^(  \w.*  )(?:OWNER|user\d+) `).FindAllStringSubmatch(table, -1) {
		starts[cells(before[1])] = true
	}
	assert.Len(t, starts, 1)
}

func TestColourAddsNothingElse(t *testing.T) {
	coloured := text(t, "checklist", render.Options{Width: 100, Color: true})
	require.Contains(t, coloured, "\x1b[")
	assert.Equal(t, text(t, "checklist", render.Options{Width: 100}), regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(coloured, ""))
}

func TestTopSaysWhatItLeavesOut(t *testing.T) {
	assert.Contains(t, text(t, "report", render.Options{Top: 1}), "… and 3 more; --top 0 shows all.")
	assert.NotContains(t, text(t, "report", render.Options{}), "… and")
}
