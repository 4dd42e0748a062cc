package priority_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"jobaudit/audit/history"
	"jobaudit/audit/priority"
)

func TestOrigins(t *testing.T) {
	type M = history.Manner
	for _, c := range []struct {
		node   string
		manner M
		value  string
		origin priority.Origin
	}{
		{"", M{}, "", priority.Unset},
		{"", M{PrioritySetting: "9"}, "9", priority.FromDefault},
		{"", M{PrioritySetting: "10"}, "10", priority.FromInvalid},
		{"", M{PrioritySetting: "-1", PriorityColumn: "0"}, "-1", priority.FromInvalid},
		{"", M{PrioritySetting: "0", PriorityColumn: "high"}, "high", priority.FromInvalid},
		{"", M{PrioritySetting: "9", PriorityColumn: "3"}, "3", priority.FromOverride},
		{"n", M{PrioritySetting: "1", TaskType: "AlgoTask"}, "1", priority.FromPAI},
		{"", M{PrioritySetting: "0", TaskType: "PS"}, "0", priority.FromOverride},
		{"n", M{PrioritySetting: "8"}, "8", priority.FromScheduler},
		{"", M{PrioritySetting: "8"}, "8", priority.FromOverride},
		{"", M{PrioritySetting: "2"}, "2", priority.FromOverride},
		{"n", M{PrioritySetting: "02"}, "2", priority.FromBaseline},
		{"n", M{PrioritySetting: "3", BaselinePriority: "6"}, "3", priority.FromOverride},
		{"n", M{PrioritySetting: "2", BaselinePriority: "7"}, "2", priority.FromBaseline},
		{"n", M{PrioritySetting: "2", BaselinePriority: "2"}, "2", priority.FromOverride},
		{"n", M{PrioritySetting: "2", NodePriority: "2"}, "2", priority.FromBaseline},
		{"n", M{PrioritySetting: "2", NodePriority: "7"}, "2", priority.FromBaseline},
		{"n", M{PrioritySetting: "2", NodePriority: "1"}, "2", priority.FromOverride},
	} {
		a := priority.Assess(&history.Traits{NodeID: c.node, Manner: &c.manner}, priority.Both, nil)
		assert.Equal(t, c.value, a.Value, "%+v", c)
		assert.Equal(t, c.origin, a.Origin, "%+v", c)
	}
}

func TestCodeThatSetsThePriorityMakesItAnOverride(t *testing.T) {
	node := &history.Traits{NodeID: "n", Manner: &history.Manner{PrioritySetting: "2"}}
	assert.Equal(t, priority.FromOverride, priority.Assess(node, priority.Both, []string{"2"}).Origin)
	assert.Equal(t, priority.FromBaseline, priority.Assess(node, priority.Both, []string{"4"}).Origin)
}
