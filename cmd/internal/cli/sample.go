package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"jobaudit/samples"
)

func newSample() *cobra.Command {
	return &cobra.Command{
		Use:     "sample DIR",
		Short:   "Write a synthetic history and node scripts to try jobaudit on",
		Long:    "Writes the samples into DIR, which is made if need be. It overwrites nothing.",
		Example: "  jobaudit sample demo",
		Args:    cobra.MatchAll(needs("the folder to write"), cobra.ExactArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := os.CopyFS(args[0], samples.Files); err != nil {
				return failure(err)
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote the samples. Try:\n  jobaudit priorities %s\n  jobaudit checklist %[1]s\n  jobaudit lint %s\n",
				filepath.Join(args[0], "history.parquet"), filepath.Join(args[0], "nodes"))
			return failure(err)
		},
	}
}
