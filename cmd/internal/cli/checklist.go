package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"jobaudit/audit"
	"jobaudit/audit/checklist"
	"jobaudit/audit/finding"
)

func newChecklist() *cobra.Command {
	return newExportCommand(&cobra.Command{
		Use:   "checklist EXPORT...",
		Short: "Say for each project whether job priority may be switched on",
		Long: `Gives each project the first verdict that applies:

  blocked       someone has set a priority by hand, or an invalid one
  insufficient  the export is too short or not whole
  review        DataWorks baselines raise priorities that nobody has approved
  ready         prints the command to run; jobaudit itself runs nothing

It exits with 1 unless every project is ready.`,
		Example: `  jobaudit checklist history.parquet
  jobaudit checklist history.parquet --project retail_dw --config jobaudit.yaml --code nodes/`,
	}, audit.Checklist, func(c *exportCommand) {
		c.addMinDaysFlag()
		c.addCodeFlag()
		c.RunE = func(cmd *cobra.Command, paths []string) error {
			r, err := c.run(paths)
			if err != nil {
				return err
			}
			unready := 0
			for _, p := range r.Checklist {
				if p.Verdict != checklist.Ready {
					unready++
				}
			}
			if err := c.output.deliver(cmd, r, false); err != nil || unready == 0 {
				return err
			}
			return &exitError{exitFindings, fmt.Errorf("%s not ready", finding.Count(unready, "project"))}
		}
	})
}
