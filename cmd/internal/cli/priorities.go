package cli

import (
	"github.com/spf13/cobra"

	"jobaudit/audit"
)

func newPriorities() *cobra.Command {
	return newExportCommand(&cobra.Command{
		Use:   "priorities EXPORT...",
		Short: "Show who runs at which priority, and why",
		Long: `Counts jobs by priority and task type, says where each priority came from, and lists
the nodes and people whose priorities need a look. Priority 8 on a scheduled node,
PAI's 1 and DDL are ordinary: they are counted, but are no findings.`,
		Example: `  jobaudit priorities history.parquet
  jobaudit priorities week1.csv week2.csv --project retail_dw --fail-on high
  jobaudit priorities history.csv --priority-from settings   # the documented query's counts`,
	}, audit.Priorities, (*exportCommand).addCodeFlag)
}
