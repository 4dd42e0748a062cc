//go:build unix

package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"jobaudit/ingest/table"
	"jobaudit/samples/synthetic"
)

// An input is a synthetic export, and the commands that are timed on it.
type input struct {
	name     string
	file     string // its extension gives the format; it is kept in a folder of this name
	shape    synthetic.Shape
	tenant   *synthetic.Tenant // in place of a shape
	archived *input            // in place of a shape: this is its archive
	export   synthetic.Export
	parts    [][2]int // the jobs of each file, if there are several; for a tenant, its first and last day
	commands []string
	peer     *input // the same jobs in a form that DuckDB can read, if it cannot read this
	alone    bool   // DuckDB has no part
	extra    bool   // only with -all
}

var (
	million     = synthetic.Shape{Jobs: 1_000_000, Nodes: 10_000, Seed: 1, SQLBytes: 1000}
	projectView = synthetic.Export{ProjectView: true}

	audits        = []string{"priorities", "sets", "owners", "checklist", "report"}
	everyCommand  = append(slices.Clone(audits), "jobs --priority 2")
	two           = []string{"priorities", "sets"}
	outputFormats = []string{
		"report --format text", "report --format csv", "report --format markdown",
		"report --format html", "report --format xlsx",
	}

	// nine are the days of weekly exports, each of 14.
	nine = [][2]int{{1, 14}, {8, 21}, {15, 28}, {22, 35}, {29, 42}, {36, 49}, {43, 56}, {50, 63}, {57, 70}}

	mainParquet = input{
		name: "1M, Parquet", file: "1m.parquet", shape: million, export: projectView,
		commands: slices.Concat(everyCommand, outputFormats, []string{"trend", "archive"}),
	}
	year     = input{file: "year.parquet", tenant: tenantOf(365), parts: [][2]int{{1, 365}}}
	cleanCSV = input{name: "1M, CSV", file: "1m.csv", shape: million, export: projectView, commands: everyCommand}
)

func tenantOf(days int) *synthetic.Tenant {
	t := synthetic.FullTenant()
	t.Days = days
	return &t
}

func tenfold() *synthetic.Tenant {
	t := tenantOf(14)
	t.Nodes *= 10
	return t
}

// like returns a shape that differs from the main one by change, and by its seed.
func like(change func(*synthetic.Shape)) synthetic.Shape {
	shape := million
	shape.Seed++
	change(&shape)
	return shape
}

var inputs = slices.Concat(
	[]input{
		mainParquet,
		{name: "1M, archive", file: "1m.archive", archived: &mainParquet, commands: []string{"report"}},
		{
			name: "A year of the tenant, archive", file: "year.archive", archived: &year,
			commands: []string{"trend"}, extra: true,
		},
		{
			name:     "14 days of the tenant, Parquet",
			file:     "fortnight.parquet",
			tenant:   tenantOf(14),
			parts:    [][2]int{{1, 14}},
			commands: []string{"report", "baselines", "forecast --quota etl_main --size 900"},
		},
		{
			name:     "14 days of ten such tenants, Parquet",
			file:     "tenfold.parquet",
			tenant:   tenfold(),
			parts:    [][2]int{{1, 14}},
			commands: []string{"report", "baselines", "forecast --quota etl_main --size 9000"},
			extra:    true,
		},
		cleanCSV,
		{name: "1M, CSV with gzip", file: "1m.csv.gz", shape: million, export: projectView, commands: two},
		{
			name: "1M, unquoted (DuckDB: CSV)", file: "1m.txt", shape: million, export: projectView,
			commands: two, peer: &cleanCSV,
		},
		{
			name: "1M, 1,000 Parquet files", file: "small.parquet", shape: million, export: projectView,
			commands: two, parts: split(1000, 1000),
		},
		{
			name: "10,000 scripts of 10 KB", file: "nodes.sql",
			shape:    synthetic.Shape{Nodes: 10_000, Seed: 1, SQLBytes: 10_000},
			commands: []string{"lint", "lint --format sarif"},
		},
	},
	extras("1M, three SETs in 60%", "sets", like(func(s *synthetic.Shape) { s.SetHeavy = true }),
		projectView, nil, two),
	[]input{
		{
			name: "Nine exports of the tenant, Parquet", file: "nine.parquet", tenant: tenantOf(70), parts: nine,
			commands: audits,
		},
		{
			name: "Nine exports of the tenant, CSV", file: "nine.csv", tenant: tenantOf(70), parts: nine,
			commands: two, extra: true,
		},
	},
	extras("1,000", "1k", like(func(s *synthetic.Shape) { s.Jobs, s.Nodes = 1000, 100 }),
		projectView, nil, everyCommand),
	extras("1M, all settings distinct", "distinct", like(func(s *synthetic.Shape) { s.Distinct = true }),
		projectView, nil, audits),
	extras("1M, 200,000 nodes", "wide", like(func(s *synthetic.Shape) { s.Nodes = 200_000 }), projectView, nil, audits),
	extras("4,000, SQL of 256 KB", "long",
		like(func(s *synthetic.Shape) { s.Jobs, s.Nodes, s.SQLBytes = 4000, 400, 256<<10 }),
		projectView, nil, two),
	extras("1M, 41 columns", "tenant", million, synthetic.Export{}, nil, two),
	extras("1M, two exports, half shared", "overlap", million, projectView,
		[][2]int{{0, 666_667}, {333_333, 1_000_000}}, two),
	[]input{
		{
			name: "1M, one row group", file: "giant.parquet", shape: million,
			export:   synthetic.Export{ProjectView: true, GroupRows: million.Jobs},
			commands: two, extra: true,
		},
		{
			name: "1M, Parquet with zstd", file: "zstd.parquet", shape: million,
			export:   synthetic.Export{ProjectView: true, Zstd: true},
			commands: two, extra: true,
		},
		{
			name: "1M, CSV with zstd", file: "1m.csv.zst", shape: million, export: projectView,
			commands: two, extra: true,
		},
		{name: "1M, JSON Lines", file: "1m.jsonl", shape: million, export: projectView, commands: two, extra: true},
		{
			name: "1,000, XLSX", file: "1k.xlsx", shape: like(func(s *synthetic.Shape) { s.Jobs = 1000 }),
			export: projectView, commands: two, alone: true, extra: true,
		},
		{
			name: "50,000, XLSX", file: "50k.xlsx", shape: like(func(s *synthetic.Shape) { s.Jobs = 50_000 }),
			export: projectView, commands: two[:1], alone: true, extra: true,
		},
	},
	extras("10M", "10m", like(func(s *synthetic.Shape) { s.Jobs = 10_000_000 }), projectView, nil, audits),
)

// extras returns an input of -all in both main formats.
func extras(
	name, file string, shape synthetic.Shape, export synthetic.Export, parts [][2]int, commands []string,
) (both []input) {
	for _, format := range []string{"Parquet", "CSV"} {
		both = append(both, input{
			name: name + ", " + format, file: file + "." + strings.ToLower(format),
			shape: shape, export: export, parts: parts, commands: commands, extra: true,
		})
	}
	return both
}

func split(files, jobsEach int) (parts [][2]int) {
	for i := range files {
		parts = append(parts, [2]int{i * jobsEach, (i + 1) * jobsEach})
	}
	return parts
}

// prepare generates the input unless an earlier run has, and returns its folder.
func (b *bench) prepare(in *input) (string, error) {
	folder := filepath.Join(b.dir, in.file)
	if _, err := os.Stat(folder); err == nil {
		return folder, nil
	}
	fmt.Fprintln(os.Stderr, "generating", folder)
	partial := folder + ".partial" // an interrupted run must not leave half an input under the real name
	if err := os.MkdirAll(partial, 0o755); err != nil {
		return "", err
	}
	if err := b.generate(in, partial); err != nil {
		return "", err
	}
	return folder, os.Rename(partial, folder)
}

func (b *bench) generate(in *input, folder string) error {
	if in.archived != nil {
		exports, err := b.prepare(in.archived)
		if err != nil {
			return err
		}
		return exec.Command(b.jobaudit, "archive", folder, exports).Run()
	}
	if strings.HasSuffix(in.file, ".sql") {
		for n := range in.shape.Nodes {
			name, code := in.shape.Script(n)
			if err := os.WriteFile(filepath.Join(folder, name+".sql"), []byte(code), 0o644); err != nil {
				return err
			}
		}
		return nil
	}
	parts := in.parts
	if parts == nil {
		parts = split(1, in.shape.Jobs)
	}
	for i, part := range parts {
		path := filepath.Join(folder, fmt.Sprintf("%04d-%s", i, in.file))
		jobs := in.shape.Range
		if in.tenant != nil {
			jobs = in.tenant.Jobs
		}
		if err := in.export.Write(path, jobs(part[0], part[1])); err != nil {
			return err
		}
	}
	return nil
}

// view returns the statement that shows the input to DuckDB as history.
// Text formats are given their columns, which spares DuckDB a look at the file.
func (b *bench) view(in *input) (string, error) {
	folder, err := b.prepare(in)
	project, layout := "task_catalog", table.TenantView
	if in.export.ProjectView {
		project, layout = "task_schema", table.ProjectView
	}
	kinds := map[string]string{
		"cost_cpu": "DOUBLE", "input_bytes": "BIGINT", "start_time": "TIMESTAMP", "end_time": "TIMESTAMP",
	}
	var columns []string
	for _, name := range layout.Names {
		columns = append(columns, fmt.Sprintf("'%s': '%s'", name, cmp.Or(kinds[name], "VARCHAR")))
	}
	files, typed := "'"+strings.ReplaceAll(folder, "'", "''")+"/*'", "columns = {"+strings.Join(columns, ", ")+"}"
	source := "read_csv(" + files + `, auto_detect = false, header = true, quote = '"', escape = '"', ` + typed + ")"
	switch filepath.Ext(in.file) {
	case ".parquet":
		source = "read_parquet(" + files + ")"
	case ".archive":
		source = "read_parquet('" + strings.ReplaceAll(folder, "'", "''") + "/*/*.parquet', union_by_name = true)"
	case ".jsonl":
		source = "read_ndjson(" + files + ", " + typed + ")"
	}
	return fmt.Sprintf("CREATE VIEW history AS SELECT %s AS project, * FROM %s;\n", project, source), err
}
