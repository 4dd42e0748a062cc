package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"jobaudit/audit"
)

func newJobs() *cobra.Command {
	return newExportCommand(&cobra.Command{
		Use:   "jobs EXPORT...",
		Short: "List the jobs themselves, with their settings",
		Long:  `Lists the latest jobs that match all the flags given. Secrets and addresses in settings are masked.`,
		Example: `  jobaudit jobs history.parquet --priority 2
  jobaudit jobs history.parquet --set odps.sql.allow.fullscan=true --limit 0 --format csv
  jobaudit jobs history.parquet --finding 3f9a61c07b2e`,
	}, audit.Priorities, func(c *exportCommand) {
		var q audit.JobQuery
		flags := c.Flags()
		flags.StringVar(&q.Priority, "priority", "", "jobs at this `priority`; "+audit.NoPriority+" for jobs without one")
		flags.StringVar(&q.Node, "node", "", "jobs of this `node`, by id or name")
		flags.StringVar(&q.Set, "set", "", "jobs with this `KEY[=VALUE]` in their settings or in a SET")
		flags.StringVar(&q.Finding, "finding", "", "jobs behind the finding with this `id`")
		countFlag(c.Command, &q.Limit, "limit", "most jobs to list; 0 for all", 100)
		c.audit = func(ctx context.Context, req *audit.Request) (*audit.Report, error) {
			if req.FailOn != 0 {
				return nil, &audit.UsageError{Err: errors.New("jobs makes no findings, so --fail-on would always pass: use it with priorities or report")}
			}
			return audit.ListJobs(ctx, req, q)
		}
	})
}
