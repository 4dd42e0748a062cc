package cli

import (
	"github.com/spf13/cobra"

	"jobaudit/audit"
)

func newSets() *cobra.Command {
	return newExportCommand(&cobra.Command{
		Use:   "sets EXPORT...",
		Short: "Find risky, invalid and secret session settings",
		Long: `Judges the flags in each job's settings and the SET statements in its SQL text.
An export shows only some of a job's flags; --code and 'jobaudit lint' see the rest.`,
		Example: `  jobaudit sets history.parquet
  jobaudit sets history.parquet --code nodes/ --min-severity medium`,
	}, audit.Sets, (*exportCommand).addCodeFlag)
}
