// Jobaudit audits exports of MaxCompute's job history for job priorities and risky session settings.
package main

import (
	"context"
	"os"

	"jobaudit/cmd/internal/cli"
)

// No signal is caught, so Ctrl-C stops the process at once, even in a blocked read.
func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
