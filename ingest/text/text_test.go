package text

import (
	"context"
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/ingest/table"
)

// A recorder is a table.Sink that keeps each row as its instance id, SQL and settings.
type recorder struct {
	mu     sync.Mutex
	rows   [][3]string
	faults []string
	strict bool
}

func (r *recorder) Accept(b *table.Batch) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	for i := range b.Rows {
		settings := strings.Clone(b.Cell(table.Settings, i))
		if b.DoubledQuotes {
			settings = strings.ReplaceAll(settings, `""`, `"`)
		}
		id, sql := strings.Clone(b.Cell(table.InstID, i)), strings.Clone(b.Cell(table.SQL, i))
		r.rows = append(r.rows, [3]string{id, sql, settings})
	}
	return nil
}

func (r *recorder) Reject(err *table.RowError) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.faults = append(r.faults, err.Error())
	if r.strict {
		return err
	}
	return nil
}

func readAll(src io.Reader, goroutines int, opts Options) (*recorder, error) {
	reader, err := Open(src, opts)
	if err != nil {
		return nil, err
	}
	r, errs := &recorder{strict: !opts.SkipBadRows}, make([]error, goroutines)
	var wg sync.WaitGroup
	for i := range errs {
		wg.Go(func() { errs[i] = reader.Read(context.Background(), table.Every, r) })
	}
	wg.Wait()
	slices.SortFunc(r.rows, func(a, b [3]string) int { return slices.Compare(a[:], b[:]) })
	for _, err := range errs {
		if err != nil {
			return r, err
		}
	}
	return r, nil
}

func instID(n int) string { return fmt.Sprintf("20261102%09dgabc", n) }

// randomRows returns rows whose SQL is dense in what a splitter can trip over.
func randomRows(seed uint64, n int) (rows [][3]string) {
	r := rand.New(rand.NewPCG(seed, 0))
	pieces := []string{
		`"`, `""`, ",", "\n", "\n\n", `\`, `\"`, ";", "|", "\t",
		"select", " ", "订单", `{"a": "b"}x`, "1,2,3", "+--+",
	}
	for i := range n {
		sql := "a"
		for range r.IntN(200) {
			sql += pieces[r.IntN(len(pieces))]
		}
		rows = append(rows, [3]string{instID(i), sql + "z", fmt.Sprintf(`{"k": "%d, | \"x\"", "e": ""}`, i)})
	}
	return rows
}

func TestDialectsGiveBackWhatWasWritten(t *testing.T) {
	header := []string{"task_name", "inst_id", "operation_text", "cost_cpu", "settings", "ds"}
	rfc := func(separator rune) func([]string) string {
		return func(fields []string) string {
			var line strings.Builder
			w := csv.NewWriter(&line)
			w.Comma = separator
			require.NoError(t, w.WriteAll([][]string{fields}))
			return line.String()
		}
	}
	const border = "+---+---+---+---+---+---+\n"
	for name, d := range map[string]struct {
		line         func([]string) string
		above, below string
	}{
		"comma": {line: rfc(',')}, "tab": {line: rfc('\t')}, "semicolon": {line: rfc(';')}, "bar": {line: rfc('|')},
		"unquoted": {line: func(fields []string) string { return strings.Join(fields, ",") + "\r\n" }},
		"backslash": {line: func(fields []string) string {
			escaped := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\x00", `","`).Replace(strings.Join(fields, "\x00"))
			return `"` + escaped + "\"\n"
		}},
		"boxed": {
			line:  func(fields []string) string { return "| " + strings.Join(fields, " | ") + " | \n" },
			above: border, below: border,
		},
	} {
		t.Run(name, func(t *testing.T) {
			want := randomRows(1, 3000) // several chunks
			var file strings.Builder
			for i, row := range want {
				if i%1000 == 0 {
					file.WriteString(d.above + d.line(header) + d.below)
				}
				file.WriteString(d.line([]string{"task", row[0], row[1], "100", row[2], "20261102"}))
			}
			file.WriteString(d.below)
			for _, opts := range []Options{{}, {SkipBadRows: true}} {
				got, err := readAll(strings.NewReader(file.String()), 3, opts)
				require.NoError(t, err)
				assert.Empty(t, got.faults)
				assert.True(t, slices.Equal(want, got.rows),
					"read %d rows, and not all as they were written", len(got.rows))
			}
		})
	}
}

func projectRow(n int, sql string) string {
	return "odps,p,task,SQL," + instID(n) + ",Failed,1,me,bad, very\nbad," +
		"2026-11-02 01:00:00,2026-11-02 02:00:00,1,1,1,1,[a.b,c.d],[e.f]," +
		sql + `,0123456789abcdef0123456789abcdef,1,100,5,{"a": "b,c"},20261102` + "\n"
}

func before(text, mark string) string {
	head, _, _ := strings.Cut(text, mark)
	return head
}

func TestUnquotedRowsAreRecoveredOrRefused(t *testing.T) {
	first, second, third := projectRow(1, "select 1,\n2"), projectRow(2, "select 3,\n4"), projectRow(3, "x")
	for name, c := range map[string]struct {
		text, fault string
	}{
		"whole":                        {text: first + second},
		"without ds":                   {text: strings.ReplaceAll(first+second, ",20261102\n", "\n")},
		"cut in the SQL":               {first + before(second, "4,0123"), "text.no-tail) line=4"},
		"cut in the settings":          {first + second[:len(second)-14], "text.no-tail) line=4"},
		"cut before ds":                {first + second[:len(second)-9], "text.cut-at-separator line=4"},
		"a damaged head":               {first + strings.Replace(second, "gabc", "", 1) + third, "text.merged) line=1"},
		"a cut row joined to the next": {first + before(second, "0123") + third, "text.merged) line=4"},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := readAll(strings.NewReader(c.text), 1, Options{})
			if c.fault != "" {
				require.ErrorContains(t, err, c.fault)
				return
			}
			require.NoError(t, err)
			assert.Equal(t, [][3]string{
				{instID(1), "select 1,\n2", `{"a": "b,c"}`}, {instID(2), "select 3,\n4", `{"a": "b,c"}`},
			}, got.rows)
		})
	}
}

func TestSkippingLosesOnlyTheDamagedRows(t *testing.T) {
	var file strings.Builder
	file.WriteString("inst_id,operation_text,settings\n")
	const rows, every = 20_000, 1000
	for i := range rows {
		sql := `"select ""a"",` + "\n" + `b"`
		if i%every == every-1 {
			sql = []string{`"never closed`, `stray"quote`, `"a"b"`, `a,b`}[i/every%4]
		}
		fmt.Fprintf(&file, "%s,%s,\"{\"\"k\"\": \"\"v\"\"}\"\n", instID(i), sql)
	}
	got, err := readAll(strings.NewReader(file.String()), 3, Options{SkipBadRows: true})
	require.NoError(t, err)
	assert.Len(t, got.faults, rows/every)
	assert.Len(t, got.rows, rows-rows/every)
}

type endless byte

func (e endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(e)
	}
	return len(p), nil
}

func TestAnOpenQuoteDoesNotSwallowTheStream(t *testing.T) {
	for _, opts := range []Options{{}, {SkipBadRows: true}} {
		start := strings.NewReader("priority,operation_text\n1,a\n2,\"b\n")
		_, err := readAll(io.MultiReader(start, endless('x')), 2, opts)
		require.ErrorIs(t, err, table.ErrRowTooLong)
		assert.ErrorContains(t, err, "line=3")
	}
}

// FuzzQuoted holds the splitter against encoding/csv.
func FuzzQuoted(f *testing.F) {
	for _, seed := range []string{
		"a,b\n", `"a""b",c` + "\r\n", `"a`, `a"b`, `"a"b`,
		"\"a\nb\",\"\"\n\"\"\"\"", `"` + strings.Repeat(`""x`, 40) + `",y`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		// Leave out where the two differ by design.
		data = strings.NewReplacer(" ", "", "\ufeff", "", "\r\n", "\r\n", "\r", "").Replace(data)
		if strings.Contains(data, "\ufeff") {
			return
		}
		reader := csv.NewReader(strings.NewReader(data))
		reader.FieldsPerRecord = -1
		want, wantErr := reader.ReadAll()

		q := &quoted{separator: ',', head: head{position: -1}}
		var got [][]string
		ends := []int{0}
		for at := 0; at < len(data); {
			rec := record{wanted: math.MaxUint64}
			n, err := q.split(data[at:], &rec)
			if err != nil {
				require.Error(t, wantErr)
				return
			}
			if strings.TrimRight(data[at:at+n], "\r\n") != "" {
				got = append(got, nil)
				for _, field := range rec.fields {
					got[len(got)-1] = append(got[len(got)-1], strings.ReplaceAll(field, "\r\n", "\n"))
				}
			}
			at += n
			ends = append(ends, at)
		}
		require.NoError(t, wantErr)
		require.Equal(t, want, got)
		require.Contains(t, ends, q.cut(data[:len(data)*2/3]), "a cut must fall between records")
	})
}

// FuzzOpen checks, in every dialect, that skipping damage changes nothing in a file that has none.
func FuzzOpen(f *testing.F) {
	for _, seed := range []string{
		projectRow(1, "a\nb") + projectRow(2, "c"),
		"title\npriority;settings\n1;\"{}\"\n", `{"settings": {"a": 1}}` + "\n",
		"+--+--+\n| inst_id | settings |\n+--+--+\n| " + instID(1) + " | {} |\n+--+--+\n",
		"settings\n\"{\\\"a\\\": 1}\"\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data string) {
		plain := io.NewSectionReader(strings.NewReader(data), 0, int64(len(data)))
		tolerant, _ := readAll(strings.NewReader(data), 1, Options{SkipBadRows: true, Plain: plain})
		if strict, err := readAll(strings.NewReader(data), 1, Options{}); err == nil {
			require.Equal(t, strict.rows, tolerant.rows)
			require.Empty(t, tolerant.faults)
		}
	})
}

func TestRowsAreEstimatedFromTheStartOfAPlainFile(t *testing.T) {
	estimate := func(file string) int64 {
		plain := io.NewSectionReader(strings.NewReader(file), 0, int64(len(file)))
		reader, err := Open(strings.NewReader(file), Options{Plain: plain})
		require.NoError(t, err)
		return reader.Rows()
	}
	const header, rows = "priority,operation_text\n", 2000
	long := strings.Repeat(`9,"`+strings.Repeat("select 1;\n", 100)+"\"\n", rows)
	assert.InDelta(t, rows*1.1, estimate(header+long), rows*0.1)
	assert.Less(t, estimate(header+strings.Repeat("9,a\n", 10_000)+long), int64(5*rows), "a start of short rows")

	huge, err := Open(strings.NewReader(header+long), Options{Plain: io.NewSectionReader(nil, 0, 400<<30)})
	require.NoError(t, err)
	assert.Less(t, huge.Rows(), int64(5_000_000))
}

func TestAFieldWithoutEscapesCostsNoMemory(t *testing.T) {
	q, rec := &quoted{separator: ','}, new(record)
	assert.Zero(t, testing.AllocsPerRun(10, func() { q.unescape("select 1", rec) }))
}
