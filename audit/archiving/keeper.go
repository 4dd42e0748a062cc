package archiving

import (
	"strings"
	"unique"

	"github.com/tidwall/gjson"

	"jobaudit/audit/history"
	"jobaudit/audit/redact"
	"jobaudit/audit/report"
	"jobaudit/ingest"
	"jobaudit/ingest/archive"
	"jobaudit/ingest/secret"
	"jobaudit/ingest/settings"
	"jobaudit/ingest/value"
)

// A keeper is the scan.Watcher that makes a row of each copy of a job that one goroutine reads.
type keeper struct {
	collector *history.Collector
	groups    map[ingest.GroupID]keptGroup
	tables    map[string]string // lists of tables, and what is kept of them
	sql       redact.SQL

	rows  []*archive.Row
	files []int32 // the ingest.Job.File of each row
}

type keptGroup struct {
	attrs  *archive.Attrs
	hasSQL bool
}

func newKeeper(c *history.Collector) *keeper {
	return &keeper{collector: c, groups: map[ingest.GroupID]keptGroup{}, tables: map[string]string{}}
}

func (k *keeper) Restart()           { k.rows, k.files = nil, nil }
func (k *keeper) Watch([]ingest.Job) {}

func (k *keeper) Examine(jobs []ingest.Job) {
	for i := range jobs {
		k.keep(&jobs[i])
	}
}

func (k *keeper) keep(job *ingest.Job) {
	group, known := k.groups[job.Group]
	if !known {
		key := k.collector.Key(job.Group)
		group = keptGroup{attrsOf(key), key.Sources&report.SQLText != 0}
		k.groups[job.Group] = group
	}
	job.ReadLineage()
	row := &archive.Row{
		InstID: name(job.InstID), TaskName: name(job.TaskName), Attrs: group.attrs, Figures: job.Figures,
		Lineage: ingest.Lineage{
			Inputs: k.keepTables(job.Lineage.Inputs), Outputs: k.keepTables(job.Lineage.Outputs),
			RunID: name(job.Lineage.RunID),
		},
	}
	if group.hasSQL {
		row.SQL = k.sql.Redact(job.SQL)
	}
	k.rows, k.files = append(k.rows, row), append(k.files, job.File)
}

// name returns a name as a report would print it, in memory of its own.
func name(text string) string { return strings.Clone(secret.Mask(strings.ToValidUTF8(text, "?"))) }

func (k *keeper) keepTables(list string) string {
	kept, known := k.tables[list]
	if !known {
		kept = redact.Tables(list)
		k.tables[strings.Clone(list)] = kept
	}
	return kept
}

// attrsOf returns what is kept of a group, whose flags have been through redact.Setting.
func attrsOf(g *history.GroupKey) *archive.Attrs {
	p := g.Priorities[0]
	shared := func(text string) string { return unique.Make(name(text)).Value() }
	return &archive.Attrs{
		Has:     archive.ColumnsOf(g.Columns),
		Project: shared(g.Project), TaskType: shared(g.TaskType), Quota: shared(g.Quota),
		AccountID: shared(g.AccountID), AccountName: shared(g.AccountName),
		NodeID: shared(g.NodeID), NodeName: shared(g.NodeName), NodeOwner: shared(g.NodeOwner),
		RunType: shared(g.RunType),
		Priorities: archive.Priorities{
			Settings: unique.Make(settingsOf(g)).Value(), Priority: shared(p.Column), NodePriority: shared(p.Node),
		},
	}
}

// settingsOf returns the flags of a group as settings, with the facts that have no column of their own.
func settingsOf(g *history.GroupKey) string {
	if g.Unreadable {
		return archive.Unreadable
	}
	if g.Sources&report.Settings == 0 {
		return ""
	}
	var members []string
	add := func(key, text string) {
		members = append(members, string(gjson.AppendJSONString(append(gjson.AppendJSONString(nil, key), ':'), text)))
	}
	for _, fact := range [][2]string{
		{value.PriorityKey, g.Priorities[0].Setting},
		{"SKYNET_PRIORITY", g.Priorities[0].Baseline},
		{"user_agent", settings.Client(g.Client).UserAgent()},
	} {
		if fact[1] != "" {
			add(fact[0], fact[1])
		}
	}
	for _, flag := range g.Flags {
		add(flag.Key, flag.Value)
	}
	return "{" + strings.Join(members, ",") + "}"
}
