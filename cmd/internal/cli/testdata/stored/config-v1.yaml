people:
  "210000000007000038": ledger team
severity:
  set-scheduling: medium
waivers:
  - {rule: priority-baseline, project: finance_dw, node: "700000100110", value: "4", reason: "06:00 finance SLA", expires: 2099-06-30}
  - {rule: set-cost, owner: user06, client: pyodps, key: odps.sql.allow.cartesian, reason: small tables}
  - {rule: set-secret, id: 3eb53e481ac3, reason: key replaced}
  - {rule: set-resources, reason: until the migration, expires: 2026-01-31}
