package cli

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"jobaudit/audit/config"
	"jobaudit/audit/report"
	"jobaudit/audit/rules"
	"jobaudit/audit/status"
	"jobaudit/cmd/internal/render"
	"jobaudit/cmd/internal/safefile"
	"jobaudit/ingest/message"
	"jobaudit/ingest/value"
)

// waiveFlags say which findings to waive, and where.
type waiveFlags struct {
	rules, ids, causes, projects []string
	reason, update               string
	expires                      value.Day
	prune                        bool
}

func newWaive() *cobra.Command {
	var w waiveFlags
	cmd := &cobra.Command{Use: "waive REPORT.json", Args: needsOne("usage.need-report"), RunE: w.run}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringSliceVar(&w.rules, "rule", nil, "RULE")
	flags.StringSliceVar(&w.ids, "id", nil, "ID")
	flags.StringSliceVar(&w.causes, "cause", nil, "ID")
	flags.StringSliceVar(&w.projects, "project", nil, "NAME")
	flags.StringVar(&w.reason, "reason", "", "TEXT")
	dayFlag(cmd, &w.expires, "expires")
	flags.StringVar(&w.update, "update", "", "FILE")
	flags.BoolVar(&w.prune, "prune", false, "")
	return cmd
}

func (w *waiveFlags) chooses() bool { return len(w.rules)+len(w.ids)+len(w.causes) > 0 }

func (w *waiveFlags) check() error {
	switch {
	case w.prune && w.update == "":
		return message.Error("usage.prune-what")
	case w.prune && !w.chooses():
		return nil
	case !w.chooses():
		return message.Error("usage.waive-what")
	case strings.TrimSpace(w.reason) == "":
		return message.Error("usage.waive-why")
	case w.expires != 0 && w.expires < today():
		return message.Error("usage.waive-expired", "day", w.expires)
	}
	for _, rule := range w.rules {
		if err := rules.Check(rule); err != nil {
			return err
		}
	}
	return nil
}

func (w *waiveFlags) run(cmd *cobra.Command, args []string) error {
	if cmd.Flags().Changed("project") && len(w.projects) == 0 { // which would choose every project
		return message.Error("config.empty-field", "field", "--project")
	}
	if err := w.check(); err != nil {
		return err
	}
	saved, err := parseFile(args[0], report.Parse)
	if err != nil {
		return failure(err)
	}
	chosen, err := w.choose(saved.Findings, args[0])
	if err != nil {
		return err
	}
	if w.update != "" {
		return w.updateFile(cmd, saved, chosen)
	}
	out := bufio.NewWriter(cmd.OutOrStdout()) // keeps the first error for Flush
	_, _ = out.WriteString("waivers:\n")
	return failure(cmp.Or(config.WriteWaivers(out, w.waiversFor(chosen), "  ", "\n"), out.Flush()))
}

// choose returns the pending findings that the flags choose. It is an error if a flag chooses none.
func (w *waiveFlags) choose(findings []*report.Finding, path string) (chosen []*report.Finding, err error) {
	if !w.chooses() {
		return nil, nil
	}
	lets := func(choices []string, value string) bool { return choices == nil || slices.Contains(choices, value) }
	projects, found := report.Filters{Projects: w.projects}, map[string]bool{}
	for _, f := range findings {
		wanted := lets(w.rules, f.Rule) && lets(w.ids, f.ID) && lets(w.causes, f.Cause)
		if wanted && f.Status.Pending() && projects.KeepsProject(string(f.Project)) {
			chosen, found[f.ID], found[f.Cause] = append(chosen, f), true, true
		}
	}
	missing := slices.DeleteFunc(slices.Concat(w.ids, w.causes), func(id string) bool { return found[id] })
	if len(missing) > 0 {
		return nil, message.Error("usage.waive-no-id", "path", path, "ids", message.Few(missing))
	}
	if chosen == nil {
		return nil, message.Error("usage.waive-no-rule", "path", path, "rules", message.Few(w.rules))
	}
	return chosen, nil
}

// waiversFor returns a waiver for each finding or, with --cause, for each cause.
func (w *waiveFlags) waiversFor(chosen []*report.Finding) (waivers []*config.Waiver) {
	if w.causes == nil || w.ids != nil {
		for _, f := range chosen {
			waivers = append(waivers, status.WaiverFor(f, today()))
		}
	} else {
		for _, c := range (&report.Report{Findings: chosen}).Causes((*report.Finding).IsPending) {
			waivers = append(waivers, status.WaiversForCause(c, w.rules != nil, w.projects != nil, today())...)
		}
	}
	for _, waiver := range waivers {
		waiver.Reason, waiver.Expires, waiver.Comment = w.reason, w.expires, render.Visible(waiver.Comment)
	}
	return waivers
}

// updateFile adds waivers for those of the chosen findings that the file does not cover yet, and prunes it.
func (w *waiveFlags) updateFile(cmd *cobra.Command, saved *report.Report, chosen []*report.Finding) error {
	var c config.Config
	text, err := parseFile(w.update, func(text []byte) (_ []byte, err error) {
		c, err = parseConfig(text)
		return text, err
	})
	if err != nil && (w.prune || !errors.Is(err, fs.ErrNotExist)) {
		return &exitError{exitUsage, err}
	}
	unused := map[string]bool{}
	for _, notice := range saved.Waivers {
		unused[notice.ID] = notice.Problem == report.Unused
	}
	isDead := func(waiver *config.Waiver) bool { return w.prune && (waiver.Expired(today()) || unused[waiver.Hash()]) }
	edit, err := config.NewEdit(text, c, isDead)
	if err != nil {
		return &exitError{exitUsage, fileError(w.update, err)}
	}

	kept := slices.DeleteFunc(slices.Clone(c.Waivers), isDead)
	noAliases, noNotices := func(string) []string { return nil }, func(*config.Waiver) bool { return false }
	status.Waive(chosen, kept, today(), noAliases, noNotices)
	added := w.waiversFor(slices.DeleteFunc(chosen, func(f *report.Finding) bool { return !f.IsPending() }))
	dropped := len(c.Waivers) - len(kept)
	if len(added)+dropped > 0 {
		if err := safefile.Write(w.update, func(out io.Writer) error { return edit.Write(out, added) }); err != nil {
			return failure(fileError(w.update, err))
		}
	}
	updated := message.New("run.updated", "path", w.update, "added", len(added), "dropped", dropped, "kept", len(kept))
	notify(cmd, updated)
	return nil
}
