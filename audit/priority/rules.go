package priority

import "jobaudit/audit/finding"

// Rules lists the priority rules.
var Rules = []*finding.Rule{Override, Invalid, Baseline, SchedulerDefault, PAIDefault}

// The priority rules, one for each origin that is not the default.
var (
	Override = &finding.Rule{
		ID:       "priority-override",
		Severity: finding.High,
		Summary:  "a priority that someone set by hand",
		Meaning:  "The jobs ask for a priority below 9 that no DataWorks baseline and no default explains, or their code sets one.",
		Risk:     "Once priorities are switched on, these jobs go ahead of others and take resources from them, though nobody agreed to it.",
		Remedy:   "Remove `set odps.instance.priority` from the code, or the priority argument from the client.",
	}
	Invalid = &finding.Rule{
		ID:       "priority-invalid",
		Severity: finding.Medium,
		Summary:  "a priority that is not a whole number from 0 to 9",
		Meaning:  "The priority in `settings`, in the `priority` column or in a SET is not a whole number from 0 to 9.",
		Risk:     "What the service does with such a value once priorities are on is not documented.",
		Remedy:   "Remove the priority from the code or the client.",
	}
	Baseline = &finding.Rule{
		ID:       "priority-baseline",
		Severity: finding.Medium,
		Summary:  "a priority that comes from a DataWorks baseline",
		Meaning: "A node runs at 6, 4, 2 or 1, which is 9 minus a baseline priority of 3, 5, 7 or 8, " +
			"and nothing in the export contradicts that.",
		Risk:   "A baseline raises its node and all that node's ancestors. One that is out of date puts unimportant work ahead of the rest.",
		Remedy: "Review the baseline in DataWorks. Delete or lower it if it is no longer needed; otherwise approve it with a waiver.",
	}
	SchedulerDefault = &finding.Rule{
		ID:       "priority-scheduler-default",
		Severity: finding.Info,
		Summary:  "priority 8, which every scheduled node gets",
		Meaning:  "A node runs at 8, which is 9 minus DataWorks' default baseline priority of 1.",
		Risk:     "None: scheduled work goes just ahead of ad hoc work, as intended.",
		Remedy:   "Nothing to do.",
	}
	PAIDefault = &finding.Rule{
		ID:       "priority-pai-default",
		Severity: finding.Info,
		Summary:  "priority 1, which every PAI job gets",
		Meaning:  "A machine learning job (task type `AlgoTask` or `PS`) runs at its default of 1.",
		Risk:     "Nobody chose it, but PAI jobs do outrank nearly all scheduled work in their quota.",
		Remedy:   "Nothing to do, unless they compete with production: then give them a quota of their own.",
	}
)
