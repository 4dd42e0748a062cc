package sqltext

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestOnlyDatesAreLeftOutOfTheHash(t *testing.T) {
	assert.Equal(t, HashWithoutDates("ds='20261102' or d<'2026-11-02'"),
		HashWithoutDates("ds='20270228' or d<'2027-02-28'"))
	for a, b := range map[string]string{
		"limit 2026":      "limit 2027",
		"t20261102":       "t20261103",
		"20261102x":       "20261103x",
		"a 20261102 b":    "a 2026110203 b",
		"a 2026-11-02 b":  "a 2026110203 b",
		"a 20261102 bc":   "a b20261102 c",
		"202611020304051": "202611020304052",
	} {
		assert.NotEqual(t, HashWithoutDates(a), HashWithoutDates(b), a)
	}
}

func TestSessionHasDate(t *testing.T) {
	for text, want := range map[string]bool{
		"-- made on 2026-11-02\nset a=2026; select 20261102; set b=1": false,
		"set a=x_2026-11-02; select 1":                                true,
		"set a=1; select 1; UNSET k_20261102":                         true,
		"use quota q_20261102":                                        true,
	} {
		assert.Equal(t, want, SessionHasDate(text), text)
	}
}
