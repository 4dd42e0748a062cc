// Package queries holds the SQL that runs on the warehouse. It only narrows and groups:
// every judgement is made in Go.
package queries

import (
	"cmp"
	"embed"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"jobaudit/ingest/ascii"
	"jobaudit/ingest/message"
	"jobaudit/ingest/value"
)

// A Query is one of the .sql files.
type Query struct {
	Name     string
	Download string // the file into which MaxCompute's script downloads the result, if it is one to audit
}

// Summary says what the query is for.
func (q Query) Summary() message.Message { return message.New("sql.summary." + q.Name) }

// All lists the queries.
var All = []Query{
	{Name: "export", Download: "history.csv"},
	{Name: "rollup", Download: "rollup.csv"},
	{Name: "distribution"},
	{Name: "jobs"},
	{Name: "sets"},
	{Name: "owners"},
	{Name: "quotas"},
}

// A View is one of the two forms of tasks_history.
type View string

// The views.
const (
	Tenant  View = "tenant"
	Project View = "project"
)

// A Dialect is an engine's SQL.
type Dialect string

// The dialects. They share every SELECT but for one function's name, and differ in what stands around it.
const (
	MaxCompute Dialect = "maxcompute"
	Spark      Dialect = "spark"
)

// Options fill in a query.
type Options struct {
	View         View
	Dialect      Dialect
	Table        string // a copy of the view; empty for the view itself
	Since, Until value.Day
	Projects     []string
	Priority     string // for jobs: a digit, NULL, or empty for all but 9

	// SelectOnly leaves out the scratch table and its download, for a caller that fetches the result itself.
	SelectOnly bool
}

//go:embed *.sql
var files embed.FS

var (
	projectName = regexp.MustCompile(`^\w+$`)
	tableName   = regexp.MustCompile(`^[A-Za-z_]\w*(\.[A-Za-z_]\w*){0,2}$`)
)

// data is what the templates see. Its strings have been validated or quoted.
type data struct {
	Query                    Query
	View                     View
	MaxCompute, Tenant       bool
	Table, Since, Until      string
	Projects, ProjectColumn  string
	PriorityTest, Body       string
	MayHoldSet, PerRunMember string
	MayHoldSecret            string
	ScratchTable             string // from which the result is downloaded; empty if it is only shown
}

// SQL returns the query with the given name, ready to run. Its comments are in the words of say.
//
// Any language is safe there: odpscmd reads a file as UTF-8, and drops each comment up to the end of its line.
func SQL(name string, opts Options, say func(message.Message) string) (string, error) {
	i := slices.IndexFunc(All, func(q Query) bool { return q.Name == name })
	if i < 0 {
		return "", message.Error("sql.unknown", "name", name)
	}
	if name == "quotas" {
		if opts.View == Project || opts.Since != 0 || opts.Until != 0 || opts.Projects != nil {
			return "", message.Error("sql.quotas-unfiltered")
		}
		opts.Table = cmp.Or(opts.Table, "SYSTEM_CATALOG.INFORMATION_SCHEMA.QUOTA_USAGE")
	}
	d, err := opts.validate()
	if err != nil {
		return "", err
	}
	d.Query = All[i]
	if d.MaxCompute && d.Query.Download != "" && !opts.SelectOnly {
		d.ScratchTable = "jobaudit_" + name
		if strings.HasSuffix(strings.ToLower("."+opts.Table), "."+d.ScratchTable) {
			return "", message.Error("sql.reads-scratch", "table", d.ScratchTable)
		}
	}
	templates, err := template.New("").Funcs(template.FuncMap{
		"comment": func(name string, args ...any) string {
			return "-- " + strings.ReplaceAll(say(message.New("sql.comment."+name, args...)), "\n", "\n-- ")
		},
		"regexp":  regexpLiteral,
		"setting": func(key string) string { return "GET_JSON_OBJECT(settings, '$." + key + "')" },
		"some":    func(id string) string { return "NULLIF(NULLIF(CAST(" + id + " AS STRING), ''), '-1')" },
	}).ParseFS(files, "*.sql")
	if err != nil {
		return "", err
	}
	var body, script strings.Builder
	if err := templates.ExecuteTemplate(&body, name+".sql", d); err != nil {
		return "", err
	}
	d.Body = strings.TrimSpace(body.String())
	if d.MaxCompute {
		d.Body = strings.ReplaceAll(d.Body, "LOWER(", "TOLOWER(") // its documented name
	}
	err = templates.ExecuteTemplate(&script, "script.sql", d)
	return script.String(), err
}

func (o Options) validate() (*data, error) {
	d := &data{
		View: Project, MaxCompute: o.Dialect != Spark, Tenant: o.View != Project,
		Table: "information_schema.tasks_history", ProjectColumn: "task_schema",
		Since:      "20000101", // a partitioned table is not read without a filter on ds
		MayHoldSet: mayHoldSet, MayHoldSecret: mayHoldSecret, PerRunMember: perRunMember,
	}
	if d.Tenant {
		d.View, d.Table, d.ProjectColumn = Tenant, "SYSTEM_CATALOG.INFORMATION_SCHEMA.TASKS_HISTORY", "task_catalog"
	}
	if !d.MaxCompute {
		d.Table = "tasks_history"
	}
	d.Table = cmp.Or(o.Table, d.Table)
	if !tableName.MatchString(d.Table) {
		return nil, message.Error("sql.bad-table", "name", d.Table)
	}

	if o.Since != 0 {
		d.Since = o.Since.Format("20060102")
	}
	if o.Until != 0 {
		d.Until = o.Until.Format("20060102")
		if o.Since > o.Until {
			return nil, message.Error("usage.since-after-until", "since", o.Since, "until", o.Until)
		}
	}
	for _, name := range o.Projects {
		if !projectName.MatchString(name) {
			return nil, message.Error("sql.bad-project", "name", name)
		}
		d.Projects = "'" + strings.ToLower(strings.Join(o.Projects, "', '")) + "'"
	}

	switch p := o.Priority; {
	case p == "":
		d.PriorityTest = "<> '9'"
	case strings.EqualFold(p, "NULL"):
		d.PriorityTest = "IS NULL"
	case len(p) == 1 && ascii.IsDigit(p[0]):
		d.PriorityTest = "= '" + p + "'"
	default:
		return nil, message.Error("sql.bad-priority", "value", p)
	}
	return d, nil
}
