# Why an audit cannot run.
all-rejected:
  en: 'no job to audit: every row was rejected, the first at {{.cause}}'
  zh: 没有可审计的作业：所有行都已损坏，第一处是 {{.cause}}
no-rows: {en: 'no job to audit: {{.files}} has no rows', zh: '没有可审计的作业：{{.files}} 中没有数据行'}
all-filtered:
  en: >-
    no job is left after the filters: {{if .earlier}}without the days before --last, {{end}}the export holds
    {{if .first}}the days {{.first}} to {{.last}}{{else}}no dates{{end}}
    {{- if .by_project}} and {{if .n}}the projects {{join ", " .projects}}{{else}}no project names{{end}}{{end}}
  zh: >-
    筛选后没有剩下任何作业：{{if .earlier}}除去 --last 之前的日期，{{end}}导出文件{{if .first}}的日期为 {{.first}} 至 {{.last}}{{else}}没有日期{{end}}
    {{- if .by_project}}，{{if .n}}项目有 {{.projects}}{{else}}没有项目名{{end}}{{end}}
no-such-owner: {en: 'no job belongs to "{{.owner}}": the owners are {{.owners}}', zh: '没有属于“{{.owner}}”的作业，现有责任人：{{.owners}}'}
no-dates:
  en: 'the export has no dates, so --max-age cannot be checked: export ds or end_time too'
  zh: 导出文件没有日期，无法检查 --max-age，请在导出时带上 ds 或 end_time 列
stale:
  en: 'the export is stale: its last day, {{.day}}, was {{count "day" .age}} ago, and --max-age allows {{.limit}}'
  zh: 导出文件已过期：最后一天是 {{.day}}，距今 {{.age}} 天，而 --max-age 只允许 {{.limit}} 天
previous-has-no-jobs: {en: the file of --baseline is not a report on job history, zh: --baseline 指定的文件不是作业历史的审计报告}
other-filters:
  en: 'the previous report was made with other filters ({{.flags}}): use the same, or another file for --baseline'
  zh: 上次报告使用了不同的筛选条件（{{.flags}}），请使用相同的条件，或给 --baseline 换一个文件
rollup-has-no-jobs:
  en: '{{.file}} is a rollup, which holds no single jobs: `jobaudit sql jobs` lists them on the warehouse'
  zh: '{{.file}} 是汇总文件，不含单个作业，可用 `jobaudit sql jobs` 在 MaxCompute 上查询'
no-such-node: {en: 'no job belongs to the node "{{.node}}"', zh: '没有属于节点“{{.node}}”的作业'}
no-days: {en: 'the export has no dates: export ds or end_time too', zh: 导出文件没有日期，请在导出时带上 ds 或 end_time 列}
nobody-in-report:
  en: the report has nothing of {{.who}}; check the spelling, or show it without --owner and --team
  zh: 报告里没有 {{.who}} 的任何内容；请检查拼写，或去掉 --owner 和 --team 查看完整报告
no-such-quota:
  en: 'no job ran in the quota "{{.name}}": {{if .n}}the quotas are {{.quotas}}{{else}}the export has no quota_name, which only the tenant view has{{end}}'
  zh: 'Quota“{{.name}}”中没有作业，{{if .n}}现有 Quota：{{.quotas}}{{else}}导出文件没有 quota_name 列（只有租户级视图才有）{{end}}'
