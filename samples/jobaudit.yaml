# A configuration for the synthetic sample history.
people:
  "210000000007000038": ledger team

severity:
  set-scheduling: medium

waivers:
  - rule: priority-baseline
    project: finance_dw
    node: dws_settle_结算单
    value: "4"
    reason: settlement is due at 06:00
