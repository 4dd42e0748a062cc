package owner

import (
	"strings"

	"jobaudit/audit/history"
)

// Attribution says how far the work could be traced.
type Attribution struct {
	By        By      `json:"by"`
	DataWorks Portion `json:"dataworks"` // on a node, or from the IDE
	Untraced  Portion `json:"untraced"`  // submitted by a shared account, a role or nobody, with no owner named
	Unnamed   int     `json:"unnamed_owners"`
}

// A Portion is a part of all jobs under audit.
type Portion struct {
	Jobs    int64    `json:"jobs"`
	CUHours *float64 `json:"cu_hours"`
	CUShare *float64 `json:"cu_share"`
}

// Attribute returns the attribution of all of h.
func Attribute(h *history.History, by By, names *Directory) *Attribution {
	total := h.Total
	// An account that runs nodes for their owners is not a person, unless it owns some itself.
	runsForOthers, owns := map[string]bool{}, map[string]bool{}
	for _, g := range h.Groups {
		owns[g.NodeOwner] = true
		if g.NodeID != "" && g.NodeOwner != g.Account() {
			runsForOthers[g.Account()] = true
		}
	}
	dataWorks, untraced := history.Tally{Has: total.Has}, history.Tally{Has: total.Has}
	for _, g := range h.Groups {
		if g.NodeID != "" || g.NodeOwner != "" {
			dataWorks.Add(g.Tally)
		}
		account := g.Account()
		if g.NodeOwner == "" && (account == "" || runsForOthers[account] && !owns[account] || strings.Contains(g.AccountName, ":role/")) {
			untraced.Add(g.Tally)
		}
	}
	portion := func(t history.Tally) Portion { return Portion{t.Jobs, t.CUHours(), share(t, total)} }
	a := &Attribution{By: by, DataWorks: portion(dataWorks), Untraced: portion(untraced)}
	for id := range owns {
		if id != "" && names.Name(id) == id {
			a.Unnamed++
		}
	}
	return a
}
