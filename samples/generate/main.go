// Generate writes a synthetic job history of any size. The same flags always give the same jobs.
//
//	go run ./samples/generate -jobs 1000000 -nodes 10000 big.parquet
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"

	"jobaudit/samples/synthetic"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func run() error {
	var shape synthetic.Shape
	var export synthetic.Export
	flag.IntVar(&shape.Jobs, "jobs", 1_000_000, "number of jobs")
	flag.IntVar(&shape.Nodes, "nodes", 10_000, "number of DataWorks nodes")
	flag.Uint64Var(&shape.Seed, "seed", 1, "seed")
	flag.IntVar(&shape.SQLBytes, "sql-bytes", 1000, "mean length of operation_text")
	flag.BoolVar(&shape.Distinct, "distinct", false, "give every job a setting of its own")
	flag.BoolVar(&export.ProjectView, "project-view", false, "write the project view, not the tenant view")
	sample := flag.String("sample", "", "write the sample `fortnight` or six-jobs instead")
	flag.Parse()
	if flag.NArg() == 0 || shape.Jobs < 1 || shape.Nodes < 1 || shape.SQLBytes < 0 {
		return errors.New("usage: generate [flags] FILE..., each ending in .parquet, .csv, .txt, .jsonl or .xlsx, then maybe .gz or .zst")
	}

	jobs := shape.Range(0, shape.Jobs)
	switch *sample {
	case "":
	case "fortnight":
		jobs = slices.Values(synthetic.Fortnight())
	case "six-jobs":
		jobs = slices.Values(synthetic.SixJobs())
	default:
		return errors.New("-sample is fortnight or six-jobs")
	}
	for _, path := range flag.Args() {
		if err := export.Write(path, jobs); err != nil {
			return err
		}
	}
	return nil
}
