package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"jobaudit/audit"
	"jobaudit/audit/finding"
	"jobaudit/audit/session"
	"jobaudit/cmd/internal/render"
	"jobaudit/ingest/secret"
)

func newExplain() *cobra.Command {
	var markdown bool
	cmd := &cobra.Command{
		Use:   "explain [RULE|KEY]",
		Short: "Say what a rule or a property means, and what to do",
		Example: `  jobaudit explain
  jobaudit explain priority-baseline
  jobaudit explain odps.sql.allow.fullscan`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
			for _, rule := range audit.Rules {
				names = append(names, rule.ID)
			}
			for _, p := range session.Catalog() {
				names = append(names, p.Key)
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			w, opts := cmd.OutOrStdout(), screenOptions(cmd.OutOrStdout())
			if len(args) == 0 && markdown {
				return failure(render.RuleReference(w, audit.Rules))
			}
			if len(args) == 0 {
				return failure(render.RuleList(w, audit.Rules, opts))
			}
			name, _, _ := strings.Cut(args[0], "=")
			if rule := audit.FindRule(strings.ToLower(name)); rule != nil && markdown {
				return failure(render.RuleReference(w, []*finding.Rule{rule}))
			} else if rule != nil {
				return failure(render.Rule(w, rule, opts))
			}
			if p := session.Lookup(name); p != nil {
				return failure(render.Property(w, p, p.JudgedBy(), opts))
			}
			if secret.IsCredential(name, "any value") {
				return failure(render.Rule(w, session.Secret, opts))
			}
			if p := session.Nearest(name); p != nil {
				return fmt.Errorf("%q is no known rule or property. Was %s meant?", name, p.Key)
			}
			return fmt.Errorf("%q is no known rule or property: `jobaudit explain` lists the rules", name)
		},
	}
	choiceFlag(cmd, "format", "how to print rules", "text", []string{"text", "markdown"}, func(name string) { markdown = name == "markdown" })
	return cmd
}
