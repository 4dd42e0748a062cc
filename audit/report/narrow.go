package report

import (
	"slices"
	"strings"
)

// ShortName returns the part of an account name that tells people apart:
// user for RAM$main:user, and login for ALIYUN$login.
func ShortName[T ~string](name T) string {
	if rest, ok := strings.CutPrefix(string(name), "RAM$"); ok {
		return rest[strings.IndexByte(rest, ':')+1:]
	}
	return strings.TrimPrefix(string(name), "ALIYUN$")
}

// IsCalled reports whether query is one of a person's ids or names, in full or as ShortName gives it.
func IsCalled[T ~string](query string, names ...T) bool {
	return slices.ContainsFunc(names, func(name T) bool {
		return name != "" && (strings.EqualFold(query, string(name)) || strings.EqualFold(query, ShortName(name)))
	})
}

// Narrow returns the part of r that belongs to one owner, one team or both, without what is about the whole tenant.
func (r *Report) Narrow(owner, team string) *Report {
	keeps := func(id, name, itsTeam Text) bool {
		return (owner == "" || IsCalled(owner, id, name)) && (team == "" || strings.EqualFold(team, string(itsTeam)))
	}
	keepsNode := func(n NodeRef) bool { return keeps(n.OwnerID, n.Owner, n.Team) }
	part := &Report{
		Schema:         r.Schema,
		Command:        r.Command,
		Currency:       r.Currency,
		Order:          r.Order,
		Filters:        new(OrZero(r.Filters)),
		Coverage:       r.Coverage,
		NothingToCheck: r.NothingToCheck,
		Attribution:    r.Attribution,
		Scripts:        r.Scripts,
		Skipped:        r.Skipped,
		Plan:           r.Plan,
		Owners:         where(r.Owners, func(row OwnerRow) bool { return keeps(row.OwnerID, row.Owner, row.Team) }),
		Nodes:          where(r.Nodes, func(n NodeCost) bool { return keepsNode(n.NodeRef) }),
		Jobs:           where(r.Jobs, func(j Job) bool { return keeps(j.OwnerID, j.Owner, j.Team) }),
	}
	part.Baselines = where(r.Baselines, func(b Baseline) bool { return slices.ContainsFunc(b.EndNodes, keepsNode) })
	if r.Forecast != nil {
		part.Forecast = new(*r.Forecast)
		part.Forecast.Nodes = where(r.Forecast.Nodes, func(n NodeForecast) bool { return keepsNode(n.NodeRef) })
	}
	part.Filters.Owner, part.Filters.Team = Text(owner), Text(team)
	if r.Findings != nil {
		theirs := where(r.Findings, func(f *Finding) bool {
			return keeps(f.OwnerID, f.Owner, f.Team) || f.Rule == LateRule && part.Baseline(f.Baseline) != nil
		})
		part.Show(theirs, func(*Finding) bool { return true })
	}
	if r.Changes != nil {
		part.Changes = r.Changes.Recount(part.Findings)
	}
	if r.Matching != nil {
		part.Matching = new(int64(len(part.Jobs)))
	}
	return part
}

// IsNarrowed reports whether r shows only what belongs to one owner or team.
func (r *Report) IsNarrowed() bool { return r.Filters != nil && r.Filters.Owner+r.Filters.Team != "" }

// where returns the items that keep accepts. It returns nil only for nil.
func where[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// Unknown returns the owner or the team if r has nothing of it, as when it is mistyped.
func (r *Report) Unknown(owner, team string) string {
	isEmpty := func(part *Report) bool {
		nodes := OrZero(part.Forecast).Nodes
		return len(part.Findings)+len(part.Owners)+len(part.Jobs)+len(part.Baselines)+len(nodes) == 0
	}
	switch {
	case owner != "" && isEmpty(r.Narrow(owner, "")):
		return owner
	case team != "" && isEmpty(r.Narrow("", team)):
		return team
	}
	return ""
}
