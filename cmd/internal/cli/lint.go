package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"jobaudit/audit"
	"jobaudit/audit/script"
)

func newLint() *cobra.Command {
	var req audit.LintRequest
	var output outputFlags
	var params string
	var plan bool
	cmd := &cobra.Command{
		Use:   "lint PATH...",
		Short: "Check node code for the same settings, and for DataWorks' limits",
		Long: `Checks scripts, the .sql and .osql files in folders, or - for standard input.
To waive a finding, put this on the line before it:

  -- jobaudit:ignore RULE reason`,
		Example: `  jobaudit lint nodes/
  jobaudit lint daily.sql --params 'bizdate=$bizdate region=cn'
  jobaudit lint --plan daily.sql
  jobaudit lint nodes/ --format github -o lint.sarif`,
		Args: needs("at least one script: a file, a folder, or - for standard input"),
	}
	cmd.RunE = func(cmd *cobra.Command, paths []string) (err error) {
		if req.Config, err = output.prepare(cmd, paths); err != nil {
			return err
		}
		if plan && output.format.LintOnly {
			return fmt.Errorf("--plan makes no findings for --format %s", output.format.Name)
		}
		req.Files.Paths, req.Files.Stdin = paths, cmd.InOrStdin()
		req.MinSeverity, req.Today = output.minSeverity, today()
		if cmd.Flags().Changed("params") {
			req.Params = script.ParseParams(params)
		}
		var r *audit.Report
		if plan {
			r, err = audit.Plan(cmd.Context(), req.Files)
		} else {
			r, err = audit.Lint(cmd.Context(), &req)
		}
		if err != nil {
			return failure(err)
		}
		return output.deliver(cmd, r, false)
	}
	cmd.Flags().StringVar(&params, "params", "", "check these scheduling `parameters`, as in 'a=1 b=2', and every ${name}")
	cmd.Flags().BoolVar(&plan, "plan", false, "show what DataStudio and the scheduler submit with each statement")
	output.add(cmd)
	encodingFlag(cmd, &req.Files.Encoding)
	return cmd
}
