package render

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"jobaudit/audit/finding"
	"jobaudit/audit/session"
)

// RuleList writes a line for each rule.
func RuleList(w io.Writer, rules []*finding.Rule, opts Options) error {
	type T = *finding.Rule
	t := &terminal{bufio.NewWriter(w), opts}
	t.prose(bold, "", "`jobaudit explain RULE` says more, and `jobaudit explain KEY` describes a property.")
	t.grid(newGrid("", rules, 0,
		column[T]{"Rule", func(r T) string { return r.ID }},
		column[T]{"Severity", func(r T) string { return r.Severity.String() }},
		column[T]{"Finds", func(r T) string { return r.Summary }},
	))
	return t.Flush()
}

// Rule writes what a rule means and what to do about it.
func Rule(w io.Writer, r *finding.Rule, opts Options) error {
	return explain(w, opts, fmt.Sprintf("%s (%s): %s", r.ID, r.Severity, r.Summary), ruleFacts(r))
}

func ruleFacts(r *finding.Rule) [][2]string {
	return [][2]string{{"Meaning", r.Meaning}, {"Risk", r.Risk}, {"Remedy", r.Remedy}}
}

// Property writes what is known of a property. rule is the one that judges its values, or nil.
func Property(w io.Writer, p *session.Property, rule *finding.Rule, opts Options) error {
	facts := [][2]string{
		{"Meaning", p.Meaning},
		{"Values", p.Values() + when(p.Default != "", "; the default is "+p.Default)},
		{"Scope", scopes[p.Scope]},
		{"Yields", when(len(p.OutrankedBy) > 0, "to "+finding.Names(p.OutrankedBy))},
		{"Risk", "No valid value is reported."},
		{"Remedy", ""},
		{"Source", sources[p.Evidence]},
	}
	if rule != nil {
		risky := strings.NewReplacer(">", "a value above ", "<", "a value below ", "any", "any value").Replace(p.RiskyWhen)
		facts[4][1] = joinSome(" ", rule.ID+" ("+rule.Severity.String()+")"+when(risky != "", " for "+risky)+".", rule.Risk)
		facts[5][1] = rule.Remedy
	}
	return explain(w, opts, p.Key, facts)
}

var scopes = map[session.Scope]string{
	"session": "a session", "both": "a session or the project", "client": "the client",
	session.ProjectOnly: "the project, by setproject", session.Switch: "the whole project, even when set with SET",
}

var sources = map[string]string{
	"current-docs":        "MaxCompute's current reference",
	"other-docs":          "other Alibaba Cloud documentation; any range is a guide and is not enforced",
	"private-cloud-guide": "the guide to the private cloud edition; any range is a guide and is not enforced",
	"client-source":       "the source of MaxCompute's clients",
	"public-scripts":      "public scripts",
}

func explain(w io.Writer, opts Options, title string, facts [][2]string) error {
	t := &terminal{bufio.NewWriter(w), opts}
	t.prose(bold, "", title)
	t.line()
	for _, fact := range facts {
		if fact[1] != "" {
			t.prose(plain, fmt.Sprintf("%-9s", fact[0]), fact[1])
		}
	}
	return t.Flush()
}

// RuleReference writes all rules as a Markdown page.
func RuleReference(w io.Writer, rules []*finding.Rule) error {
	var page strings.Builder
	page.WriteString("# Rules\n\nThis page is the output of `jobaudit explain --format markdown`.\n\n| Rule | Severity | Finds |\n|---|---|---|\n")
	for _, r := range rules {
		fmt.Fprintf(&page, "| [`%s`](#%[1]s) | %s | %s |\n", r.ID, r.Severity, r.Summary)
	}
	for _, r := range rules {
		fmt.Fprintf(&page, "\n## %s\n\n", r.ID)
		for _, fact := range ruleFacts(r) {
			fmt.Fprintf(&page, "- **%s:** %s\n", fact[0], fact[1])
		}
	}
	_, err := io.WriteString(w, page.String())
	return err
}
