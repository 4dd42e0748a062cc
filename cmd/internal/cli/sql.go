package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"jobaudit/queries"
)

func newSQL() *cobra.Command {
	var opts queries.Options
	cmd := &cobra.Command{
		Use:   "sql [NAME]",
		Short: "Print a query to run on MaxCompute or Spark",
		Long:  "Prints the named query, ready to paste, or lists the queries. jobaudit itself connects to nothing.",
		Example: `  jobaudit sql export > export.sql && odpscmd -f export.sql
  jobaudit sql jobs --priority 2 --since 2026-11-02 --view project
  jobaudit sql rollup --dialect spark --table archive.tasks_history`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var text string
			if len(args) == 0 {
				for _, q := range queries.All {
					text += fmt.Sprintf("%-14s%s\n", q.Name, q.Summary)
				}
			} else if opts.Priority != "" && args[0] != "jobs" {
				return fmt.Errorf("--priority is for the jobs query, not %q", args[0])
			} else if text, err = queries.SQL(args[0], opts); err != nil {
				return err
			}
			_, err = io.WriteString(cmd.OutOrStdout(), text)
			return failure(err)
		},
	}
	for _, q := range queries.All {
		cmd.ValidArgs = append(cmd.ValidArgs, q.Name+"\t"+q.Summary)
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	choiceFlag(cmd, "view", "which tasks_history", queries.Tenant, []queries.View{queries.Tenant, queries.Project}, func(v queries.View) { opts.View = v })
	choiceFlag(cmd, "dialect", "which engine", queries.MaxCompute, []queries.Dialect{queries.MaxCompute, queries.Spark}, func(d queries.Dialect) { opts.Dialect = d })
	dayFlag(cmd, &opts.Since, "since", "first day, such as 2026-11-02")
	dayFlag(cmd, &opts.Until, "until", "last day")
	flags.StringSliceVar(&opts.Projects, "project", nil, "only this project, by `name` (repeatable)")
	flags.StringVar(&opts.Table, "table", "", "read this `table`, a backup with the view's columns")
	flags.StringVar(&opts.Priority, "priority", "", "for jobs: a `priority` from 0 to 9, or NULL (default: all but 9)")
	return cmd
}
