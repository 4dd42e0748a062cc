package session

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"jobaudit/audit/history"
	"jobaudit/audit/report"
)

func TestCatalog(t *testing.T) {
	documented, err := os.ReadFile("testdata/documented-keys.txt")
	require.NoError(t, err)
	for _, key := range strings.Split(strings.TrimSpace(string(documented)), "\n")[1:] {
		assert.NotNil(t, Lookup(strings.TrimSpace(key)), key)
	}

	assert.Len(t, byKey(), len(Catalog()), "a key is listed twice")
	for _, p := range Catalog() {
		assert.NotEmpty(t, p.Values(), p.Key)
		assert.Equal(t, p.RiskyWhen != "", p.Rule != nil, p.Key)
		limit := ""
		if strings.IndexAny(p.RiskyWhen, "<>") == 0 {
			limit = p.RiskyWhen[1:]
		}
		for _, n := range []string{p.Min, p.Max, limit} {
			_, err := strconv.Atoi(n)
			assert.True(t, n == "" || err == nil, p.Key)
		}
		assert.False(t, slices.ContainsFunc(p.OutrankedBy, func(key string) bool { return Lookup(key) == nil }), p.Key)
		if p.Default != "" {
			assert.True(t, p.valid(p.Default) && !p.risky(p.Default), "the default of %s must be quiet", p.Key)
		}
	}
}

func TestRules(t *testing.T) {
	for sql, want := range map[string]string{
		"SET ODPS.SQL.ALLOW.FULLSCAN = TRUE": "set-cost odps.sql.allow.fullscan=true",
		"set odps.sql.allow.fullscan='true'": "set-cost odps.sql.allow.fullscan=true",
		"set odps.sql.allow.fullscan=yes":    "set-invalid odps.sql.allow.fullscan=yes",
		"set odps.stage.mapper.mem=8192":     "set-resources odps.stage.mapper.mem=8192",
		"set odps.stage.mapper.mem=12289":    "set-invalid odps.stage.mapper.mem=12289",
		// The range of this one is not firm.
		"set odps.sql.mapper.memory=12289":                        "set-resources odps.sql.mapper.memory=12289",
		"set odps.sql.python.version=cp310":                       "set-invalid odps.sql.python.version=cp310",
		`set odps.sql.split.dop={"t":100000}`:                     `set-invalid odps.sql.split.dop={"t":100000}`,
		"set odps.sql.allow.fulscan=TRUE":                         "set-misspelled odps.sql.allow.fulscan=true",
		"set odps_instance_priority=1":                            "set-misspelled odps_instance_priority=1",
		"set odps.sql.udf.strict.mode=false":                      "set-correctness odps.sql.udf.strict.mode=false",
		"set odps.task.wlm.quota=q":                               "set-scheduling odps.task.wlm.quota=q",
		"set odps.instance.priority.enable=true":                  "set-ineffective odps.instance.priority.enable=true",
		"set labelsecurity=false; unset LabelSecurity":            "set-security LabelSecurity=false",
		"set odps.instance.priority=3":                            "priority-override odps.instance.priority=3",
		"set odps.instance.priority=high":                         "priority-invalid odps.instance.priority=high",
		"set my.oss.key=hunter2-hunter2":                          "set-secret my.oss.key=",
		"set odps.sql.allow.fullscan=true\nselect 'private'":      "set-invalid odps.sql.allow.fullscan=true …",
		"set odps.instance.priority=1 select 'private'":           "priority-invalid odps.instance.priority=1 …",
		"set odps.sql.allow.fullscan=true; select 1; use other":   "set-cost odps.sql.allow.fullscan=true",
		"-- note\nset a.password=hunter2":                         "set-secret a.password=",
		"# it's a note; really\nset odps.sql.allow.fullscan=true": "set-cost odps.sql.allow.fullscan=true",
		"use quota 夜间-etl in region cn-beijing":                   "set-scheduling odps.task.wlm.quota=夜间-etl",
		"use quota q; use quota DEFAULT":                          "",
		"set odps.sql.allow.fullscan=true; use quota default":     "set-cost odps.sql.allow.fullscan=true",
		"setproject odps.sql.allow.fullscan=true; use other":      "set-cost odps.sql.allow.fullscan=true",
		"setproject odps.instance.priority.enable=true":           "",
		"setproject a=b odps.timemachine.retention.days=31":       "set-invalid odps.timemachine.retention.days=31",
		"setproject a=b my.password=hunter2":                      "set-secret my.password value=",
		"set odps.sql.python.version=cp311":                       "",
		"set odps.job.workers.limit=0":                            "set-invalid odps.job.workers.limit=0",
		"set password=hunter2":                                    "set-secret password=",

		"set odps.stage.mem=8192; set odps.stage.mapper.mem=512; " +
			"set odps.stage.reducer.mem=512; set odps.stage.joiner.mem=512": "set-ineffective odps.stage.mem=8192",
		"set odps.stage.mem=8192; set odps.stage.mapper.mem=512": "set-resources odps.stage.mem=8192",

		"set odps.sql.type.system.odps2=true; set odps.sql.hive.compatible=true; " +
			"set odps.sql.groupby.position.alias=true": "",
		"set odps.sql.allow.fullscan=true; set odps.sql.allow.fullscan=false": "",
		"set odps.instance.priority=0; select 1; " +
			"set odps.instance.priority=9": "priority-override odps.instance.priority=0",
		"set odps.sql.allow.fullscan=true; unset odps.sql.allow.fullscan":   "",
		"set odps.sql.allow.fullscan=true; use other":                       "",
		"set odps.stage.mapper.mem=${mem}; set odps.instance.priority=${p}": "",
		"set odps.sql.reducer.instances=-1; set odps.sql.job.max.time.hours=1; " +
			"set odps.instance.priority=9": "",
		"set ProjectProtection=true WITH EXCEPTION policy.json": "",
		"set odps.stage.mapper.cpu=100; set acme.team=growth":   "",
	} {
		key := history.GroupKey{SharedAttrs: new(history.SharedAttrs)}
		for _, flag := range FromSQL(sql + ";\nselect 1;") {
			key.Flags = append(key.Flags, history.Flag{Flag: flag, Sources: report.SQLText})
		}
		var got []string
		for _, c := range Violations(nil, &key) {
			got = append(got, c.Rule.ID+" "+c.Key+"="+c.Value)
		}
		assert.Equal(t, want, strings.Join(slices.Compact(got), ", "), sql)
	}
}

func TestValues(t *testing.T) {
	const sql = "set a=0; set A='x y'; select 1; set a=${p}; select 2; set a=3; unset a; -- set a=4;\nselect 'set a=5';"
	assert.Equal(t, []string{"x y", "${p}"}, Values(sql, "a"))
	assert.Equal(t, []string{"7"}, Values("set SKYNET_ID=7; select 1", "skynet_id"))
	assert.Empty(t, Values(sql, "b"))
}

func TestSettingsHoldThroughout(t *testing.T) {
	rule := func(general, specific report.Sources) string {
		key := history.GroupKey{SharedAttrs: new(history.SharedAttrs)}
		key.Flags = []history.Flag{{Flag: FromSettings("odps.stage.mem", "8192"), Sources: general}}
		for _, stage := range []string{"mapper", "reducer", "joiner"} {
			flag := FromSettings("odps.stage."+stage+".mem", "512")
			key.Flags = append(key.Flags, history.Flag{Flag: flag, Sources: specific})
		}
		violations := Violations(nil, &key)
		require.Len(t, violations, 1)
		return violations[0].Rule.ID
	}
	assert.Equal(t, "set-ineffective", rule(report.Settings, report.Settings))
	assert.Equal(t, "set-ineffective", rule(report.SQLText, report.Settings))
	assert.Equal(t, "set-resources", rule(report.Settings, report.SQLText))
}
