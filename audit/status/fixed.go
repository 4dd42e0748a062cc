package status

import (
	"slices"

	"jobaudit/audit/history"
	"jobaudit/audit/report"
	"jobaudit/ingest/value"
)

const (
	// steadyStreak is how many running days in a row show that a node's code does it on every run.
	steadyStreak = 7

	// week is the least wait for any other finding, since much work recurs on one day of the week.
	week = 7

	// cleanDaysWithoutNode is how many clean days it takes to call a habit broken:
	// a person's ad hoc jobs differ from day to day, whereas a node runs the same code.
	cleanDaysWithoutNode = 3
)

// measure returns what it takes to fix a finding that showed on the bad days. relevant counts
// the workload's relevant jobs. earlier is the same finding in the previous report, or nil:
// it remembers the days that have since left the export.
func measure(bad, relevant history.Days, earlier *report.Finding) (e report.Evidence) {
	var known report.Evidence
	var knownLast value.Day
	if earlier != nil && earlier.Evidence != nil {
		known, knownLast = *earlier.Evidence, earlier.LastSeen
	}
	bad = bad.Known()
	first, last := bad.Span()
	e.LongestGap = known.LongestGap
	if knownLast != 0 {
		e.LongestGap = max(e.LongestGap, int(first-knownLast))
	}

	succeeded := make([]int64, len(bad))
	for i, day := range bad {
		for ; len(relevant) > 0 && relevant[0].Day <= day.Day; relevant = relevant[1:] {
			if ran := relevant[0]; ran.Day == day.Day {
				succeeded[i] = int64(ran.Succeeded)
			} else if ran.Succeeded > 0 { // a running day that did not show it
				e.Streak = 0
			}
		}
		if i > 0 {
			e.LongestGap = max(e.LongestGap, int(day.Day-bad[i-1].Day))
		}
		e.Streak++
		if day.Day == knownLast && e.Streak == i+1 {
			e.Streak = max(e.Streak, known.Streak)
		}
	}

	e.Jobs = 1
	if last == knownLast && known.Streak > 0 && earlier.FirstSeen < first {
		e.Jobs = known.Jobs // the earlier median was of more days
	} else if len(succeeded) > 0 {
		slices.Sort(succeeded)
		e.Jobs = max(succeeded[(len(succeeded)-1)/2], 1)
	}
	return e
}

// fixedOn returns the day that shows f to be gone, or zero. No job after f.LastSeen has shown it.
//
// If it showed on a node's last 7 running days, the first clean day does. Otherwise it may just be
// waiting for its next turn, so a clean day must lie a week off, and as far off as its longest gap.
func fixedOn(f *report.Finding, relevant history.Days) value.Day {
	if f.LastSeen == 0 {
		return 0
	}
	wait, needed := max(week, f.Evidence.LongestGap), 1
	if f.NodeID == "" {
		needed = cleanDaysWithoutNode
	} else if f.Evidence.Streak >= steadyStreak {
		wait = 1
	}
	for _, day := range relevant.From(f.LastSeen + 1) {
		if int64(day.Succeeded) < max(f.Evidence.Jobs, 1) {
			continue
		}
		needed--
		if needed <= 0 && int(day.Day-f.LastSeen) >= wait {
			return day.Day
		}
	}
	return 0
}
