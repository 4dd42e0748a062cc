// Jobaudit audits exports of MaxCompute's job history for job priorities and risky session settings.
package main

import (
	"context"
	"os"

	"jobaudit/cmd/internal/cli"
)

// No signal cancels the context, which a blocked read would not notice. Ctrl-C ends the process
// at once, after package interrupt has removed whatever is temporary.
func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
