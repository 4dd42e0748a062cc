package parallel_test

import (
	"bytes"
	"errors"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/ingest/parallel"
)

const alphabet = "abcdefghijklmnopqrstuvwxyz"

func letter(piece int, out *bytes.Buffer) error { return out.WriteByte(alphabet[piece]) }

func TestPiecesAreWrittenInOrderWhateverTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for cores := 1; cores <= 5; cores++ {
		runtime.GOMAXPROCS(cores)
		for n := range len(alphabet) {
			var out strings.Builder
			require.NoError(t, parallel.Write(&out, n, letter))
			assert.Equal(t, alphabet[:n], out.String())
		}
	}
}

func TestNothingIsWrittenAfterTheFirstError(t *testing.T) {
	var out strings.Builder
	err := parallel.Write(&out, len(alphabet), func(piece int, out *bytes.Buffer) error {
		if piece == 3 || piece == 4 {
			return errors.New(alphabet[piece:][:1])
		}
		return letter(piece, out)
	})
	require.EqualError(t, err, "d")
	assert.Equal(t, "abc", out.String())

	reader, closed := io.Pipe()
	require.NoError(t, reader.Close())
	assert.ErrorIs(t, parallel.Write(closed, len(alphabet), letter), io.ErrClosedPipe)
}
