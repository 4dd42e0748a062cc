- id: jobaudit-lint
  name: jobaudit lint
  description: Check DataWorks node code for risky settings and for DataWorks' limits.
  entry: jobaudit lint
  language: golang
  files: (?i)\.o?sql$
  require_serial: true
