package audit

import (
	"runtime"
	"slices"
	"sync"

	"jobaudit/audit/finding"
	"jobaudit/audit/history"
	"jobaudit/audit/priority"
	"jobaudit/audit/session"
)

// judge returns the findings of every workload.
func (req *Request) judge(p *pass, code *codeIndex) []*finding.Finding {
	workloads, parts := p.history.Workloads, make([][]*finding.Finding, runtime.GOMAXPROCS(0))
	var wg sync.WaitGroup
	for i := range parts {
		wg.Go(func() {
			parts[i] = req.judgeSome(workloads[len(workloads)*i/len(parts):len(workloads)*(i+1)/len(parts)], p, code)
		})
	}
	wg.Wait()
	return slices.Concat(parts...)
}

func (req *Request) judgeSome(workloads []*history.Workload, p *pass, code *codeIndex) (findings []*finding.Finding) {
	var docket history.Docket
	var claims []finding.Claim
	for _, w := range workloads {
		docket.Reset(w)
		node := code.nodes[w.Workload]
		for _, g := range w.Groups {
			claims = req.claims(claims[:0], &g.Traits, node)
			for _, claim := range claims {
				docket.Add(g, claim)
			}
		}
		for _, note := range node.notes() {
			if req.reports(note.Rule) {
				docket.AddCode(note.Claim, note.Location)
			}
		}
		findings = docket.Findings(findings, p.names.Name)
	}
	return findings
}

// claims appends what the audits have to say about one group.
func (req *Request) claims(claims []finding.Claim, g *history.Traits, node *nodeCode) []finding.Claim {
	if req.Sections != Sets {
		if a := priority.Assess(g, req.Filters.PriorityFrom, node.priorities()); req.wanted(a.Origin.Rule()) {
			claims = append(claims, a.Claim(g))
		}
	}
	return slices.DeleteFunc(session.Claims(claims, g), func(c finding.Claim) bool { return !req.reports(c.Rule) })
}

// reports says whether findings of a rule belong in the report. A SET of the priority always does.
func (req *Request) reports(rule *finding.Rule) bool {
	return slices.Contains(priority.Rules, rule) || req.Sections&Sets != 0 && slices.Contains(session.Rules, rule)
}

// wanted is false for the rule that every scheduled node meets, unless anything asks for it.
// Its findings would be most of the work of a run, only to be hidden.
func (req *Request) wanted(rule *finding.Rule) bool {
	return rule != nil && (rule.Severity > finding.Info || req.Filters.MinSeverity == finding.Info || req.FailOn == finding.Info || req.Config.mentions(rule))
}
