# What each flag does. NAME describes --NAME for every command, and COMMAND.NAME for that one alone.
# Help adds a flag's choices, its default, and whether it may be repeated.
help: {en: Show this help., zh: 显示本帮助。}
version: {en: Show the version., zh: 显示版本。}
lang:
  en: The language, if not that of the configuration or the locale.
  zh: 输出语言，不指定时依次取配置文件和系统的语言设置。
no-descriptions: {en: Complete names without their descriptions., zh: 补全时不显示说明。}

since: {en: 'Start on this day, such as 2026-11-02.', zh: 起始日期，如 2026-11-02。}
until: {en: End with this day., zh: 截止日期，含当天。}
project: {en: Take only this project., zh: 只看这个项目。}
owner: {en: 'Show only this person, by id or name.', zh: 只显示这位责任人，可填 ID 或名称。}
priority-from: {en: Where a job's priority is read., zh: 从哪里读取作业的优先级。}
max-age:
  en: Exit with 3 if the export's last day is longer ago than this, such as 3d.
  zh: 导出文件的最后一天距今超过这个时长（如 3d）时，退出码为 3。
encoding:
  en: The encoding of text files that have no byte order mark, such as gbk.
  zh: 不带 BOM 的文本文件的编码，如 gbk。
columns:
  en: The columns' names, for text that has no header and is not a whole view.
  zh: 列名，用于没有表头、列又不全的文本文件。
skip-bad-rows: {en: 'Go on past damaged rows, and count them.', zh: 跳过损坏的行，并统计行数。}
code:
  en: 'Node code to join to the findings: a folder, a DataWorks package or replies of ListFiles.'
  zh: 用来把问题对应到代码的节点代码：目录、DataWorks 导出包或 ListFiles 的结果。
code-encoding:
  en: The encoding of those scripts, if not that of --encoding.
  zh: 节点代码的编码，默认与 --encoding 相同。
min-days: {en: Days with jobs that a project needs to be ready., zh: 项目至少要有多少天的作业才能判为就绪。}

format: {en: What to print., zh: 输出格式。}
output: {en: 'Also write this file, in the format of its extension.', zh: 同时写入这个文件，格式由扩展名决定。}
top: {en: Rows of each table in text and Markdown; 0 for all., zh: 文本和 Markdown 中每张表显示的行数，0 表示全部。}
min-severity: {en: The least severity to show., zh: 只显示不低于这个级别的问题。}
fail-on:
  en: Exit with 1 on an open finding of at least this severity.
  zh: 有不低于这个级别的未处理问题时，退出码为 1。
config:
  en: A YAML file of waivers, people, severities and the language.
  zh: YAML 配置文件，可配置豁免、人员、级别和语言。

by: {en: What each row is., zh: 按什么汇总。}
priority: {en: Jobs at this priority; NULL for jobs without one., zh: 只列出这个优先级的作业，NULL 表示没有优先级。}
node: {en: 'Jobs of this node, by id or name.', zh: 只列出这个节点的作业，可填 ID 或名称。}
set: {en: Jobs with this in their settings or in a SET., zh: 只列出 settings 或 SET 语句中带有这个参数的作业。}
finding: {en: Jobs behind the finding with this id., zh: 只列出这个问题涉及的作业。}
limit: {en: The most jobs to list; 0 for all., zh: 最多列出多少个作业，0 表示全部。}
baseline: {en: An earlier report's JSON file., zh: 上次报告的 JSON 文件。}
quiet:
  en: Print nothing if no finding is new and the export is sound.
  zh: 没有新问题且导出文件正常时，不输出任何内容。
params:
  en: Check these scheduling parameters, as in `a=1 b=2`, and every ${name}.
  zh: 检查这些调度参数（如 `a=1 b=2`）和代码里的每个 ${name}。
plan:
  en: Show what DataStudio and the scheduler submit with each statement.
  zh: 显示 DataStudio 和周期调度执行每条语句时各自提交的内容。

rule: {en: Waive the findings of this rule., zh: 豁免这条规则的问题。}
id: {en: Waive the finding with this id., zh: 豁免这个 ID 的问题。}
reason: {en: Why it is acceptable., zh: 批准或豁免的理由。}
expires: {en: The last day on which the waivers hold., zh: 豁免的最后有效日期。}
waive.project: {en: Waive only in this project., zh: 只豁免这个项目里的问题。}

view: {en: Which tasks_history to read., zh: 读取租户级还是项目级的 tasks_history 视图。}
table: {en: "Read this table, a backup with the view's columns.", zh: 改为读取这张备份表，它的列须与视图相同。}
odpscmd: {en: The path of odpscmd., zh: odpscmd 的路径。}
odps-config:
  en: The configuration for odpscmd, if not its own odps_config.ini.
  zh: odpscmd 的配置文件，默认用它自带的 odps_config.ini。
odps-project:
  en: Run the query in this project, if not the configured one.
  zh: 在这个项目里执行查询，默认用 odpscmd 配置的项目。
dialect: {en: The engine that will run the query., zh: 在哪个引擎上执行。}
sql.priority:
  en: 'For the jobs query, a priority from 0 to 9, or NULL. Default: all but 9.'
  zh: 用于 jobs 查询，取 0 到 9 或 NULL。默认：9 以外的全部。
sql.output:
  en: Write this file in UTF-8, which odpscmd needs, instead of printing.
  zh: 不打印，而是按 odpscmd 要求的 UTF-8 编码写入这个文件。
explain.format: {en: How to print rules., zh: 规则的输出格式。}

verbose:
  en: Also show minor findings, the checks that pass, and instance ids.
  zh: 同时显示次要问题、已通过的检查项和实例 ID。
team: {en: Show only this team., zh: 只显示这个团队。}

quota: {en: Take only the jobs of this quota., zh: 只看这个 Quota 的作业。}
exclude-project: {en: 'Leave out this project. It may be a pattern, such as `*_dev`.', zh: 排除这个项目，可用通配符，如 `*_dev`。}
last: {en: 'Take only this many days, such as 35d, counted back from the input''s last or from --until.', zh: 只看最近这么多天（如 35d），从输入的最后一天或 --until 往前算。}
sort: {en: What to put first., zh: 排序依据。}
status: {en: Jobs that ended in this way., zh: 只列出这种状态的作业。}
period: {en: The length of a step., zh: 统计周期。}
trend.by: {en: Give each of these a line of its own., zh: 按这个维度分别统计。}
trend.node: {en: 'Show only this node, by id or name.', zh: 只看这个节点，可填 ID 或名称。}

archive.format: {en: How to say what was read., zh: 结果的输出格式。}
archive.quiet: {en: 'In text, print only warnings and errors.', zh: 输出文本时只打印警告和错误。}
split: {en: 'Compare the nights before this day with those from it on.', zh: 对比这一天之前和之后的情况。}
approve: {en: 'Print the entry of the configuration that approves this baseline.', zh: 输出用于批准这条基线的配置条目。}
size: {en: 'The quota''s size in CUs, if the configuration gives none or another.', zh: Quota 的 CU 数，优先于配置文件。}
policy: {en: How the quota serves equal priorities. By default the better fit is taken., zh: Quota 对同优先级作业的调度策略，默认取与历史更吻合的一种。}
cause: {en: 'Waive this baseline or block of SETs as a whole, wherever it is or will be.', zh: 整体豁免这条基线或这段 SET，以后新增的节点也包括在内。}
update: {en: 'Add the waivers to this configuration, and keep all else in it.', zh: 把豁免写入这个配置文件，文件中的其他内容保持不变。}
prune: {en: 'With --update, drop the waivers that have expired or that the report calls unused.', zh: 与 --update 一起使用，删除已过期或报告中标为未使用的豁免。}
only: {en: Send only to this channel., zh: 只发给这个渠道。}
dry-run: {en: 'Print every message, and send none.', zh: 只输出消息内容，不发送。}
failure: {en: 'Send just this text, to the channels that get the digest.', zh: 只把这段文字发给接收摘要的渠道。}
notify.config: {en: The YAML file that has the channels and the people., zh: 含有渠道和人员信息的 YAML 配置文件。}
