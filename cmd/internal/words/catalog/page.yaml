# The pages that people read: see package layout.
title:
  en: 'MaxCompute job audit · {{.command}}{{if .last}} · {{.first}} to {{.last}}{{end}}'
  zh: 'MaxCompute 作业审计 · {{.command}}{{if .last}} · {{.first}} 至 {{.last}}{{end}}'
footer:
  en: A CU-hour is one core for one hour. Days and times are in UTC+8. Made by jobaudit {{.version}}.
  zh: 1 CU 时即 1 核运行 1 小时。日期和时间均为北京时间。由 jobaudit {{.version}} 生成。
warning: {en: 'Warning:', zh: 警告：}
note: {en: 'Note:', zh: 说明：}
fix: {en: 'Fix:', zh: 处理建议：}
more: {en: '… and {{.n}} more.', zh: '……另有 {{.n}} 项。'}
more-with-flag: {en: '… and {{.n}} more; --top 0 shows all.', zh: '……另有 {{.n}} 项，加 --top 0 可全部显示。'}
range: {en: '{{.first}} to {{.last}}', zh: '{{.first}} 至 {{.last}}'}
unknown: {en: (unknown), zh: （未知）}

# Conclusions
read:
  en: >-
    Read {{count "job" .jobs}}{{if .projects}} in {{count "project" .projects}}{{end}}
    {{- if .first}}, {{.first}}{{if ne .first .last}} to {{.last}}{{end}}{{end}}
    {{- if .cu_hours}}, {{.cu_hours}} CU-hours{{end}}, {{count "file" .files}}
    {{- if .duplicates}}, {{count "duplicate" .duplicates}} dropped{{end}}.
  zh: >-
    已读取 {{.jobs}} 个作业{{if .projects}}，涉及 {{.projects}} 个项目{{end}}
    {{- if .first}}，{{.first}}{{if ne .first .last}} 至 {{.last}}{{end}}{{end}}
    {{- if .cu_hours}}，共 {{.cu_hours}} CU 时{{end}}，来自 {{.files}} 个文件
    {{- if .duplicates}}，已去除 {{.duplicates}} 条重复记录{{end}}。
only: {en: 'Showing only {{.whose}}.', zh: '仅显示 {{.whose}} 的内容。'}
open:
  one: '1 open {{if .priority}}priority {{end}}finding{{if .scripts}} in {{count "script" .scripts}}{{end}}: {{join ", " .counts}}.'
  en: '{{.n}} open {{if .priority}}priority {{end}}findings{{if .scripts}} in {{count "script" .scripts}}{{end}}: {{join ", " .counts}}.'
  zh: '{{if .scripts}}{{.scripts}} 个脚本中{{end}}有 {{.n}} 个未处理的{{if .priority}}优先级{{end}}问题：{{join "，" .counts}}。'
none:
  en: 'No open {{if .priority}}priority {{end}}finding{{if .scripts}} in {{count "script" .scripts}}{{end}}.'
  zh: '{{if .scripts}}{{.scripts}} 个脚本中{{end}}没有未处理的{{if .priority}}优先级{{end}}问题。'
none-shown: {en: No open finding in what this export shows., zh: 就导出文件中能看到的内容而言，没有未处理的问题。}
none-but-unsound:
  en: 'No open {{if .priority}}priority {{end}}finding in what could be examined, which was not everything.'
  zh: '已检查的部分没有未处理的{{if .priority}}优先级{{end}}问题，但有些内容未能检查。'
no-flags: {en: 'Cannot tell: this export shows no session flag.', zh: 无法判断：导出文件中看不到任何会话参数。}
no-priorities: {en: 'Cannot tell: no job in this export shows a priority.', zh: 无法判断：导出文件中没有任何作业带优先级。}
also: {en: 'Also {{.counts}}.', zh: '另外，{{join "，" .counts}}。'}
count.high: {en: '{{.n}} high', zh: '高 {{.n}} 个'}
count.medium: {en: '{{.n}} medium', zh: '中 {{.n}} 个'}
count.low: {en: '{{.n}} low', zh: '低 {{.n}} 个'}
count.info: {en: '{{.n}} info', zh: '提示 {{.n}} 个'}
count.not-seen: {en: '{{.n}} not seen', zh: '{{.n}} 个本次未出现'}
count.fixed: {en: '{{.n}} fixed', zh: '{{.n}} 个已修复'}
count.changed: {en: '{{.n}} changed to another value', zh: '{{.n}} 个已改成其他取值'}
count.waived: {en: '{{.n}} waived', zh: '{{.n}} 个已豁免'}
count.hidden:
  en: '{{.n}} open but hidden by --owner or --min-severity'
  zh: '{{.n}} 个未处理但被 --owner 或 --min-severity 隐藏'
count.blocked: {en: '{{.n}} blocked', zh: '{{.n}} 个不能开启'}
count.insufficient: {en: '{{.n}} with insufficient evidence', zh: '{{.n}} 个依据不足'}
count.review: {en: '{{.n}} to review', zh: '{{.n}} 个待复核'}
count.ready: {en: '{{.n}} ready', zh: '{{.n}} 个可以开启'}
first-run:
  en: 'First run: there is no previous report yet, so every open finding counts as new.'
  zh: 首次运行：还没有上次报告，所有未处理的问题都算新增。
changes:
  en: 'Since {{or .since "the previous report"}}: {{.new}} new, {{.fixed}} fixed, {{.open}} still open, {{.unseen}} not seen.'
  zh: '{{if .since}}自 {{.since}} 以来{{else}}与上次报告相比{{end}}：新增 {{.new}} 个，已修复 {{.fixed}} 个，仍未处理 {{.open}} 个，本次未出现 {{.unseen}} 个。'
verdicts:
  en: 'Switching job priority on, for {{count "project" .n}}: {{join ", " .counts}}.'
  zh: '{{.n}} 个项目能否开启作业优先级：{{join "，" .counts}}。'
flags-seen:
  en: '{{count "job" .n}} showed a session flag, and {{.sql}} had SQL text. An export shows only some flags; `jobaudit lint` sees all that are in node code.'
  zh: '{{.n}} 个作业带有会话参数，{{.sql}} 个带有 SQL 文本。导出文件只包含部分参数，节点代码里的参数可用 `jobaudit lint` 完整检查。'
flags-unseen:
  en: No job showed a session flag ({{.sql}} had SQL text), so jobaudit could not see them. Check the nodes' code with `jobaudit lint`.
  zh: 没有任何作业带会话参数（{{.sql}} 个带有 SQL 文本），因此无从检查。请用 `jobaudit lint` 检查节点代码。
plan: {en: 'What DataWorks submits for {{count "statement" .n}}.', zh: 'DataWorks 为 {{.n}} 条语句实际提交的内容。'}
plan-note:
  en: The scheduler's column is as DataWorks documents it. In practice a SET may also hold for later statements.
  zh: “周期调度”一列依据 DataWorks 文档。实际运行中，SET 也可能对后续语句继续生效。
returns-rows: {en: returns rows, zh: 返回结果集}
no-job: {en: No job matches., zh: 没有符合条件的作业。}
some-jobs:
  en: The {{.order}} {{.shown}} of {{.n}} matching jobs; --limit 0 lists all.
  zh: 共 {{.n}} 个作业符合条件，以下是{{.order}}的 {{.shown}} 个，加 --limit 0 可全部列出。
all-jobs:
  one: 1 matching job.
  en: '{{.n}} matching jobs, the {{.order}} first.'
  zh: 共 {{.n}} 个作业符合条件，{{.order}}的排在前面。
rows: {en: '{{.count}}.', zh: '共 {{.count}}。'}
costliest:
  en: The costliest, {{.name}}, accounts for {{percent .share}} of the {{if .money}}estimated cost{{else}}CU-hours{{end}}.
  zh: 消耗最多的是 {{.name}}，占全部{{if .money}}估算费用{{else}} CU 时{{end}}的 {{percent .share}}。
costliest-node:
  en: >-
    One node accounts for {{percent .share}} of the estimated cost: {{.name}}{{if .project}} in {{.project}}{{end}}
    {{- if .owner}}, owned by {{.owner}}{{end}}.
  zh: >-
    仅一个节点就占全部估算费用的 {{percent .share}}：{{if .project}}项目 {{.project}} 的 {{end}}{{.name}}
    {{- if .owner}}，责任人 {{.owner}}{{end}}。
no-teams:
  en: None of these owners has a team. Give teams under `people:` or `people_file:` in --config.
  zh: 这些责任人都没有所属团队，可在 --config 的 `people:` 或 `people_file:` 中填写。
estimate:
  en: >-
    Costs are estimates in {{.currency}}, at list prices unless `quotas:` in the configuration gives others.
    {{- if .n}} They leave out {{count "job" .n}} without a price or a measure, as PAI jobs and cached queries are.{{end}}
  zh: >-
    费用为估算值，币种 {{.currency}}，除非配置文件的 `quotas:` 另有指定，均按目录价计算。
    {{- if .n}}另有 {{.n}} 个作业没有单价或用量（如 PAI 作业、命中缓存的查询），未计入。{{end}}
order.time: {en: latest, zh: 最近}
order.cost: {en: costliest, zh: 费用最高}
order.duration: {en: longest, zh: 耗时最长}
order.bytes: {en: largest, zh: 读取量最大}
outcome.running: {en: running, zh: 运行中}
outcome.succeeded: {en: succeeded, zh: 成功}
outcome.cancelled: {en: cancelled, zh: 已取消}
outcome.failed: {en: failed, zh: 失败}
portion: {en: '{{percent .jobs}} of jobs and {{percent .cpu}} of CU-hours', zh: '作业数的 {{percent .jobs}}、CU 时的 {{percent .cpu}}'}
portion-of-jobs: {en: '{{percent .jobs}} of jobs', zh: '作业数的 {{percent .jobs}}'}
through-dataworks: {en: '{{.portion}} came through DataWorks.', zh: '经 DataWorks 提交的作业占{{.portion}}。'}
all-traced: {en: Every job was traced to a person., zh: 每个作业都能找到责任人。}
untraced:
  en: '{{count "job" .n}} ({{.portion}}) could not be traced to a person: a shared account or a role submitted them and named no owner.'
  zh: '{{.n}} 个作业（占{{.portion}}）找不到责任人：它们由共用账号或角色提交，且没有标明责任人。'
unnamed:
  en: The export has no name for {{count "owner" .n}}; give them under `people:` in --config.
  zh: 有 {{.n}} 位责任人在导出文件中没有名字，可在 --config 的 `people:` 下补充。
waivers:
  one: >-
    The waiver of {{.rule}} on line {{.lines}} of the configuration
    {{if .expired}}expired on {{.day}}{{else}}is unused: it matches no finding{{end}}.
  en: >-
    {{.n}} waivers of the configuration {{if .expired}}have expired{{else}}are unused{{end}}, on the lines {{.lines}}.
    {{- if .expired}} The first, of {{.rule}}, ended on {{.day}}.{{end}}
  zh: >-
    配置文件中有 {{.n}} 条豁免{{if .expired}}已过期{{else}}未使用（没有匹配到任何问题）{{end}}，行号：{{.lines}}。
    {{- if .expired}}第一条是 {{.rule}} 的豁免，有效期到 {{.day}}。{{end}}

# Findings
priority: {en: 'priority {{.priority}}', zh: '优先级 {{.priority}}'}
was: {en: '{{.value}} (was {{.old}})', zh: '{{.value}}（原为 {{.old}}）'}
came-back: {en: '{{.value}} (came back)', zh: '{{.value}}（再次出现）'}
waived: {en: 'Waived: {{.reason}}', zh: '已豁免：{{.reason}}'}
bytes-read: {en: 'Its jobs read {{.size}}.', zh: '这些作业共读取 {{.size}}。'}
minor-changes:
  one: 'Also {{if .new}}new{{else}}fixed{{end}}: 1 minor finding'
  en: 'Also {{if .new}}new{{else}}fixed{{end}}: {{.n}} minor findings'
  zh: '另有 {{.n}} 个次要问题{{if .new}}为新增{{else}}已修复{{end}}'
severity.high: {en: high, zh: 高}
severity.medium: {en: medium, zh: 中}
severity.low: {en: low, zh: 低}
severity.info: {en: info, zh: 提示}
status.new: {en: new, zh: 新增}
status.open: {en: open, zh: 未处理}
status.not-seen: {en: not seen, zh: 本次未出现}
status.fixed: {en: fixed, zh: 已修复}
status.just-fixed: {en: just fixed, zh: 本次修复}
status.changed: {en: changed, zh: 已改值}
status.waived: {en: waived, zh: 已豁免}

# The checklist
verdict.blocked: {en: blocked, zh: 不能开启}
verdict.insufficient: {en: insufficient, zh: 依据不足}
verdict.review: {en: review, zh: 待复核}
verdict.ready: {en: ready, zh: 可以开启}
pass: {en: pass, zh: 通过}
fail: {en: FAIL, zh: 未通过}
ask: {en: 'Ask:', zh: 联系：}
next: {en: 'Next:', zh: 下一步：}
check: {en: '{{.title}}: {{.evidence}}.', zh: '{{.title}}：{{.evidence}}。'}
reason: {en: '{{.title}}{{if .n}} ({{.n}}){{end}}', zh: '{{.title}}{{if .n}}（{{.n}} 个）{{end}}'}
all-pass: {en: Every check passes, zh: 各项检查均已通过}
may-run:
  en: 'After the checks by hand below, {{.who}} may run:'
  zh: 完成下面的人工确认后，可由{{.who}} 执行：
quota:
  en: '{{if .quota}}Quota {{.quota}}{{else}}Jobs of no known quota{{end}}{{if .size}}, {{.size}} CUs{{end}}{{if .enabled}}, where priorities are on{{end}}'
  zh: '{{if .quota}}Quota {{.quota}}{{else}}Quota 未知的作业{{end}}{{if .size}}（{{.size}} CU）{{end}}{{if .enabled}}，已开启优先级{{end}}'
quota-users: {en: 'Used by {{or .projects "no known project"}}.', zh: '使用方：{{or .projects "未知项目"}}。'}
axis-hours: {en: 'CUs in use through a mean day, UTC+8, were each job''s use even over its run', zh: 平均每天各时段使用的 CU（北京时间，按作业运行期间均匀使用估算）}
quota-size: {en: 'Size: {{.size}} CUs', zh: '上限 {{.size}} CU'}
quota-peak: {en: '{{.cus}} CUs at {{.hour}}{{if .size}}, of {{.size}}{{end}}', zh: '{{.hour}} 为 {{.cus}} CU{{if .size}}，上限 {{.size}} CU{{end}}'}
all-priorities: {en: All, zh: 合计}
ready-projects:
  en: 'Ready: {{.projects}}. After the checks by hand below, {{.who}} may run, for each:'
  zh: 可以开启：{{.projects}}。完成下面的人工确认后，可由{{.who}} 逐个执行，例如：
one-project: {en: '`--project NAME` or `--verbose` shows the checks, and what to do next.', zh: 加 `--project NAME` 或 `--verbose` 可查看各项检查和下一步。}
no-subscription: {en: No project runs jobs in a subscription quota., zh: 没有项目使用包年包月 Quota。}
load: {en: '{{count "job" .jobs}}, {{decimal .cu_hours}} CU-hours', zh: '{{.jobs}} 个作业，{{decimal .cu_hours}} CU 时'}
rival:
  en: >-
    {{.kind}} at priority {{.priority}} ({{or .owners "-"}}{{if .own}}; {{.own}} CU-hours{{end}}) would outrank
    {{if .outranked}}{{.outranked}} CU-hours of {{end}}scheduled production in {{.hours}}.
  zh: >-
    在 {{.hours}}，优先级为 {{.priority}} 的{{.kind}}（{{or .owners "-"}}{{if .own}}，{{.own}} CU 时{{end}}）会排在
    {{- if .outranked}} {{.outranked}} CU 时的{{end}}周期调度作业前面。
kind.ad-hoc: {en: Ad hoc work, zh: 临时查询}
kind.backfill: {en: Backfills, zh: 补数据作业}
kind.pai: {en: PAI jobs, zh: 机器学习（PAI）作业}

# Figures
axis-days: {en: 'Jobs a day, UTC+8. Priority 0 runs first', zh: 每天的作业数（北京时间），优先级 0 最先执行}
origin.override: {en: someone set it by hand, zh: 有人手工设置}
origin.invalid: {en: not a whole number from 0 to 9, zh: 不是 0 到 9 的整数}
origin.baseline: {en: it comes from a DataWorks baseline, zh: 来自 DataWorks 基线}
origin.pai-default: {en: 'priority 1, which every PAI job gets', zh: PAI 作业默认的优先级 1}
origin.scheduler-default: {en: 'priority 8, which every scheduled node gets', zh: 调度节点默认的优先级 8}
origin.default: {en: 'priority 9, the default', zh: 默认的优先级 9}
origin.unset: {en: 'no priority shown, which usually means DDL', zh: 没有优先级，通常是 DDL}
unknown-key: {en: not in the catalog, zh: 未收录}
late: {en: late, zh: 破线}
section.nodes: {en: Nodes, zh: 节点}
no-node: {en: (no node), zh: （无节点）}
work-by: {en: 'Work by {{.what}}', zh: '按{{.what}}统计'}
by.owner: {en: owner, zh: 责任人}
by.node: {en: node, zh: 节点}
by.account: {en: account, zh: 账号}
by.client: {en: client, zh: 客户端}
by.team: {en: team, zh: 团队}
by.quota: {en: quota, zh: ' Quota '}
no-team: {en: (no team), zh: （未分配团队）}
by.project: {en: project, zh: 项目}

section.findings: {en: Findings, zh: 问题清单}
section.fixed: {en: Fixed, zh: 已修复}
section.just-fixed: {en: Fixed since the previous report, zh: 上次报告之后已修复}
section.not-seen: {en: 'Not seen in this export, and not shown to be fixed', zh: 本次未出现，但尚不能确认已修复}
section.changes: {en: What changed, zh: 本次变化}
section.causes: {en: Causes that many workloads share, zh: 多个节点共有的原因}
section.verdicts: {en: 'May job priority be switched on?', zh: 能否开启作业优先级}
section.confirm: {en: 'Confirm by hand, since an export cannot tell', zh: 导出文件无法判断，请人工确认}
section.distribution: {en: Jobs by priority (0 runs first), zh: 各优先级的作业数（0 最先执行）}
section.origins: {en: Jobs by origin, zh: 优先级的来源}
section.days: {en: Jobs by day, zh: 每日作业数}
section.grew: {en: Grew most, zh: 涨得最多}
section.shrank: {en: Shrank most, zh: 降得最多}
section.trend: {en: Over time, zh: 历史趋势}
section.flags: {en: Flags in use, zh: 在用的参数}

# The controls of a page in a browser. Its script fills in what is in braces.
label.search: {en: Search, zh: 搜索}
label.reset: {en: Clear, zh: 清除}
label.more: {en: Show more, zh: 显示更多}
label.showing: {en: 'Showing {shown} of {all}.', zh: '共 {all} 项，已显示 {shown} 项。'}
label.rest: {en: '{n} more', zh: '其余 {n} 项'}
label.contents: {en: Contents, zh: 目录}
label.total: {en: Total, zh: 合计}
label.unknown: {en: no figure, zh: 无数据}
any.verdict: {en: Any verdict, zh: 全部结论}
any.quota: {en: Any quota, zh: 全部 Quota}
any.severity: {en: Any severity, zh: 全部级别}
any.status: {en: Any status, zh: 全部状态}
any.rule: {en: Any rule, zh: 全部规则}
any.priority: {en: Any priority, zh: 全部优先级}
any.project: {en: Any project, zh: 全部项目}
any.team: {en: Any team, zh: 全部团队}
any.period: {en: Any period, zh: 全部周期}
any.owner: {en: Any owner, zh: 全部责任人}
section.baselines: {en: Baselines, zh: 基线}
section.finishes: {en: When they finished, zh: 每天的完成时间}
section.losers: {en: Who would lose most, zh: 推迟最多的节点}
section.overrides: {en: What each override would cost the others, zh: 每个手工优先级会拖慢谁}
section.forecast: {en: 'When the baselines would finish, on the median night', zh: 基线的完成时间（各天的中位数）}
any.weight: {en: Minor or not, zh: 不限轻重}
any.cause: {en: Any cause, zh: 全部原因}
axis-cost: {en: 'The estimated cost of each day, UTC+8', zh: 每天的估算费用（北京时间）}
