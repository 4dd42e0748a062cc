package cli

import (
	"github.com/spf13/cobra"

	"jobaudit/audit"
	"jobaudit/audit/owner"
)

func newOwners() *cobra.Command {
	return newExportCommand(&cobra.Command{
		Use:   "owners EXPORT...",
		Short: "Sum jobs, failures and cost for each responsible person",
		Long: `Looks through the account that DataWorks shares among production jobs to each node's
owner. Names come from the export, and from people: in the configuration.`,
		Example: `  jobaudit owners history.parquet
  jobaudit owners history.parquet --by node --owner user01`,
	}, audit.Owners, func(c *exportCommand) {
		choiceFlag(c.Command, "by", "what each row is", owner.ByOwner,
			[]owner.By{owner.ByOwner, owner.ByNode, owner.ByAccount, owner.ByClient, owner.ByProject}, func(by owner.By) { c.request.By = by })
	})
}
