package session

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"jobaudit/audit/finding"
	"jobaudit/ingest/message"
)

// A Property is a key that MaxCompute or one of its clients knows. Each is a row of catalog.tsv.
type Property struct {
	Key         string
	Scope       Scope
	Type        string // bool, int, number, enum, json or string
	Min, Max    string
	Allowed     []string // the values of an enum
	Default     string
	Unit        string
	OutrankedBy []string      // keys that leave this one without effect when all are set
	Rule        *finding.Rule // that a risky value breaks, if there is one
	RiskyWhen   string        // a value, >N, <N or any
	Evidence    string        // where the facts come from

	risk func() message.Message // what a risky value does, which thousands of findings share
}

// A Scope says where a property can be set.
type Scope string

// The scopes that rules treat specially. The others are session, client and both.
const (
	ProjectOnly Scope = "project" // takes setproject; a SET does nothing
	Switch      Scope = "switch"  // a SET rewrites the project's security configuration
)

//go:embed catalog.tsv
var catalogTSV string

// Catalog returns all known properties.
var Catalog = sync.OnceValue(func() (all []*Property) {
	risks := map[string]*finding.Rule{
		"security": Security, "cost": Cost, "correctness": Correctness,
		"scheduling": Scheduling, "resources": Resources,
	}
	list := func(s string) []string { return strings.FieldsFunc(s, func(r rune) bool { return r == ',' }) }
	for _, line := range strings.Split(strings.TrimSpace(catalogTSV), "\n")[1:] {
		f := strings.Split(strings.TrimSuffix(line, "\r"), "\t")
		p := &Property{
			Key: f[0], Scope: Scope(f[1]), Type: f[2], Min: f[3], Max: f[4], Allowed: list(f[5]), Default: f[6],
			Unit: f[7], OutrankedBy: list(f[8]), Rule: risks[f[9]], RiskyWhen: f[10], Evidence: f[11],
		}
		p.risk = sync.OnceValue(p.describeRisk)
		all = append(all, p)
	}
	return all
})

var byKey = sync.OnceValue(func() map[string]*Property {
	properties := map[string]*Property{}
	for _, p := range Catalog() {
		properties[strings.ToLower(p.Key)] = p
	}
	return properties
})

// Lookup returns the property with the given key, in any letter case, or nil.
func Lookup(key string) *Property { return byKey()[strings.ToLower(key)] }

func isSwitch(key string) bool {
	p := Lookup(key)
	return p != nil && p.Scope == Switch
}

// Firm reports whether today's documentation states the range. Older sources have been outgrown before.
func (p *Property) Firm() bool { return p.Evidence == "current-docs" }

// automatic reports whether value leaves a number of workers to the engine.
func (p *Property) automatic(value string) bool {
	return value == "-1" && strings.HasSuffix(p.Key, ".instances")
}

// canonical returns value in one spelling, so that TRUE and true are one finding.
func (p *Property) canonical(value string) string {
	if p.Scope == Switch {
		value, _, _ = strings.Cut(value, " ") // drops WITH EXCEPTION …
	}
	switch p.Type {
	case "bool", "enum":
		return strings.ToLower(value)
	case "int":
		if n, err := strconv.ParseInt(value, 10, 64); err == nil {
			return strconv.FormatInt(n, 10)
		}
	}
	return value
}

// valid reports whether a canonical value has the right type and lies in any firm range.
func (p *Property) valid(value string) bool {
	switch p.Type {
	case "bool":
		return value == "true" || value == "false"
	case "enum":
		return !p.Firm() || slices.Contains(p.Allowed, value)
	case "int":
		n, err := strconv.ParseInt(value, 10, 64)
		return err == nil && (p.inRange(float64(n)) || p.automatic(value))
	case "number":
		n, err := strconv.ParseFloat(value, 64)
		return err == nil && p.inRange(n)
	case "json":
		const maxBrackets = 64 // gjson validates by recursion
		if !p.Firm() || strings.Count(value, "{")+strings.Count(value, "[") > maxBrackets {
			return true
		}
		valid := gjson.Valid(value)
		gjson.Parse(value).ForEach(func(_, member gjson.Result) bool {
			valid = valid && p.inRange(member.Float())
			return valid
		})
		return valid
	}
	return true
}

func (p *Property) inRange(n float64) bool {
	return !p.Firm() || (p.Min == "" || n >= number(p.Min)) && (p.Max == "" || n <= number(p.Max))
}

// risky reports whether a valid, canonical value breaks p.Rule.
func (p *Property) risky(value string) bool {
	switch when := p.RiskyWhen; {
	case when == "":
		return false
	case when == "any":
		return !p.automatic(value)
	case when[0] == '>':
		return number(value) > number(when[1:])
	case when[0] == '<':
		return number(value) < number(when[1:])
	default:
		return value == when
	}
}

func number(s string) float64 {
	n, _ := strconv.ParseFloat(s, 64) // the catalog's numbers are tested, and values were found valid
	return n
}
