package session

import (
	"strings"
	"testing"

	"jobaudit/ingest/secret"
	"jobaudit/samples/synthetic"
)

func syntheticSQL(change func(string) string) (texts []string) {
	shape := synthetic.Shape{Jobs: 1000, Nodes: 1000, SQLBytes: 1000}
	for job := range shape.Range(0, shape.Jobs) {
		texts = append(texts, change(job.SQL))
	}
	return texts
}

func BenchmarkCredentials(b *testing.B) {
	for name, change := range map[string]func(string) string{"mixed": strings.Clone, "capitals": strings.ToUpper} {
		b.Run(name, func(b *testing.B) {
			texts := syntheticSQL(change)
			for i := 0; b.Loop(); i++ {
				secret.Credentials(texts[i%len(texts)])
			}
		})
	}
}

func BenchmarkFromSQL(b *testing.B) {
	const sets = "set odps.sql.type.system.odps2=true;\nset odps.stage.mapper.mem = 2048;\n" +
		"set odps.sql.allow.fullscan=true;\n"
	texts := syntheticSQL(func(sql string) string { return sets + sql })
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		FromSQL(texts[i%len(texts)])
	}
}
