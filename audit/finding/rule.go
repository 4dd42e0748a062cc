package finding

import (
	"fmt"
	"slices"
	"strings"
)

// A Rule is one kind of finding. Its text feeds both explain and the rule reference.
type Rule struct {
	ID       string
	Severity Severity
	Summary  string // one line, without a full stop
	Meaning  string // when the rule applies
	Risk     string // why that matters
	Remedy   string
}

// Severity ranks findings. The zero value is no severity, and ranks below all.
type Severity uint8

// The severities, from least to most pressing.
const (
	Info Severity = iota + 1
	Low
	Medium
	High
)

// SeverityNames lists the severities as users write them.
var SeverityNames = []string{"info", "low", "medium", "high"}

func (s Severity) String() string {
	if s == 0 {
		return ""
	}
	return SeverityNames[s-1]
}

// MarshalText implements encoding.TextMarshaler.
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Severity) UnmarshalText(text []byte) error {
	i := slices.Index(SeverityNames, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("unknown severity %q: want one of %s", text, strings.Join(SeverityNames, ", "))
	}
	*s = Severity(i + 1)
	return nil
}
