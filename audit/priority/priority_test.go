package priority_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"jobaudit/audit/history"
	"jobaudit/audit/priority"
)

func TestOrigins(t *testing.T) {
	type T = history.Traits
	for _, c := range []struct {
		traits T
		value  string
		origin priority.Origin
	}{
		{T{}, "", priority.Unset},
		{T{PrioritySetting: "9"}, "9", priority.FromDefault},
		{T{PrioritySetting: "10"}, "10", priority.FromInvalid},
		{T{PrioritySetting: "-1", PriorityColumn: "0"}, "-1", priority.FromInvalid},
		{T{PrioritySetting: "0", PriorityColumn: "high"}, "high", priority.FromInvalid},
		{T{PrioritySetting: "9", PriorityColumn: "3"}, "3", priority.FromOverride},
		{T{PrioritySetting: "1", TaskType: "AlgoTask", NodeID: "n"}, "1", priority.FromPAI},
		{T{PrioritySetting: "0", TaskType: "PS"}, "0", priority.FromOverride},
		{T{PrioritySetting: "8", NodeID: "n"}, "8", priority.FromScheduler},
		{T{PrioritySetting: "8"}, "8", priority.FromOverride},
		{T{PrioritySetting: "2"}, "2", priority.FromOverride},
		{T{PrioritySetting: "02", NodeID: "n"}, "2", priority.FromBaseline},
		{T{PrioritySetting: "3", NodeID: "n", BaselinePriority: "6"}, "3", priority.FromOverride},
		{T{PrioritySetting: "2", NodeID: "n", BaselinePriority: "7"}, "2", priority.FromBaseline},
		{T{PrioritySetting: "2", NodeID: "n", BaselinePriority: "2"}, "2", priority.FromOverride},
		{T{PrioritySetting: "2", NodeID: "n", NodePriority: "2"}, "2", priority.FromBaseline},
		{T{PrioritySetting: "2", NodeID: "n", NodePriority: "7"}, "2", priority.FromBaseline},
		{T{PrioritySetting: "2", NodeID: "n", NodePriority: "1"}, "2", priority.FromOverride},
	} {
		a := priority.Assess(&c.traits, priority.Both, nil)
		assert.Equal(t, c.value, a.Value, "%+v", c.traits)
		assert.Equal(t, c.origin, a.Origin, "%+v", c.traits)
	}
}

func TestCodeThatSetsThePriorityMakesItAnOverride(t *testing.T) {
	node := &history.Traits{PrioritySetting: "2", NodeID: "n"}
	assert.Equal(t, priority.FromOverride, priority.Assess(node, priority.Both, []string{"2"}).Origin)
	assert.Equal(t, priority.FromBaseline, priority.Assess(node, priority.Both, []string{"4"}).Origin)
}
