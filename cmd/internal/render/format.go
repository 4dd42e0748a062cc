// Package render writes a Report in each output format. It decides nothing, and
// treats all text as hostile: whoever can submit a job can choose a node's name.
package render

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"jobaudit/audit"
)

// Options adapt the formats that are for people.
type Options struct {
	Top     int // rows of each table in text and Markdown; 0 for all
	Width   int // of the terminal; 0 for no limit
	Color   bool
	Version string
}

// A Format is one way to write a report.
type Format struct {
	Name       string
	Extensions []string
	Write      func(io.Writer, *audit.Report, Options) error

	Warns    bool // people who read it see the report's warnings
	Binary   bool
	LintOnly bool
}

// Formats lists the formats, the default first.
var Formats = []*Format{
	{Name: "text", Extensions: []string{".txt"}, Write: writeText, Warns: true},
	{Name: "json", Extensions: []string{".json"}, Write: writeJSON, Warns: true},
	{Name: "csv", Extensions: []string{".csv"}, Write: writeCSV},
	{Name: "markdown", Extensions: []string{".md", ".markdown"}, Write: writeMarkdown, Warns: true},
	{Name: "html", Extensions: []string{".html", ".htm"}, Write: writeHTML, Warns: true},
	{Name: "xlsx", Extensions: []string{".xlsx"}, Write: writeXLSX, Binary: true},
	{Name: "sarif", Extensions: []string{".sarif"}, Write: writeSARIF, LintOnly: true},
	{Name: "github", Write: writeGitHub, LintOnly: true},
}

// Named returns the format with the given name, or nil.
func Named(name string) *Format { return find(func(f *Format) bool { return f.Name == name }) }

// ForPath returns the format that a file's extension stands for, or nil.
func ForPath(path string) *Format {
	return find(func(f *Format) bool { return slices.Contains(f.Extensions, strings.ToLower(filepath.Ext(path))) })
}

func find(match func(*Format) bool) *Format {
	if i := slices.IndexFunc(Formats, match); i >= 0 {
		return Formats[i]
	}
	return nil
}
