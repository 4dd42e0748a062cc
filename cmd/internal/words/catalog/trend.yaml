# jobaudit trend
during.day: {en: 'on {{or .day .month}}', zh: '{{or .day .month}}'}
during.week: {en: 'in the week of {{or .day .month}}', zh: '{{or .day .month}} 这一周'}
during.month: {en: 'in {{or .month .day}}', zh: '{{or .month .day}}'}
headline:
  en: '{{if .money}}An estimated {{end}}{{.now}} a day {{.to}}, {{.change}} {{.from}} ({{.before}}).'
  zh: '{{.to}}，日均{{if .money}}估算费用{{end}} {{.now}}，与 {{.from}}（{{.before}}）相比{{.change}}。'
change: {en: '{{percent .share}} {{if .up}}more{{else}}less{{end}} than', zh: '{{if .up}}增加{{else}}减少{{end}} {{percent .share}}'}
level: {en: the same as, zh: 基本持平}
from-nothing: {en: up from nothing, zh: 为新增}
one-period:
  en: The input covers one period, so there is nothing to compare it with. `jobaudit archive` keeps older days.
  zh: 输入只覆盖一个周期，无从比较。用 `jobaudit archive` 可以保留更早的历史。
axis:
  en: '{{if .money}}Estimated cost{{else}}CU-hours{{end}} a day, by the first day of each period, UTC+8'
  zh: '各周期的日均{{if .money}}估算费用{{else}} CU 时{{end}}，横轴为周期的第一天（北京时间）'
all: {en: All, zh: 全部}
others: {one: 1 other, en: '{{.n}} others', zh: '其余 {{.n}} 个'}
unmeasured:
  en: Without cost_cpu, only the numbers of jobs can be compared.
  zh: 缺少 cost_cpu，只能比较作业数。
peak: {en: 'up to {{.amount}}', zh: '最高 {{.amount}}'}
earlier:
  one: One earlier period is left out of this table. CSV and JSON have all.
  en: '{{.n}} earlier periods are left out of this table. CSV and JSON have all.'
  zh: 此表省略了更早的 {{.n}} 个周期，完整数据见 CSV 或 JSON。
