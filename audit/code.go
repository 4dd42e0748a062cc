package audit

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"jobaudit/audit/finding"
	"jobaudit/audit/history"
	"jobaudit/audit/priority"
	"jobaudit/audit/script"
	"jobaudit/audit/session"
	"jobaudit/ingest"
)

// A codeIndex joins the nodes of a history to their scripts.
type codeIndex struct {
	nodes           map[finding.Workload]*nodeCode
	warnings, notes []string
}

// nodeCode is what one script sets. Its methods accept nil, for a node without a script.
type nodeCode struct {
	path     string
	settings []script.Note
	levels   []string // the priorities that it sets
	unjudged []string // the keys that it sets to a parameter
	unclosed bool     // part of it could not be read
}

func (n *nodeCode) notes() []script.Note {
	if n == nil {
		return nil
	}
	return n.settings
}

func (n *nodeCode) priorities() []string {
	if n == nil {
		return nil
	}
	return n.levels
}

func readCode(s *script.Script) (*nodeCode, error) {
	n := &nodeCode{path: s.Path, unjudged: s.ParameterKeys()}
	for _, note := range s.Lint(script.Options{IsRule: isRule}) {
		n.unclosed = n.unclosed || note.Rule == script.Unclosed
		// A comment in the code must not approve a priority: that is the administrator's decision.
		if slices.Contains(priority.Rules, note.Rule) || slices.Contains(session.Rules, note.Rule) && note.Ignored == "" {
			n.settings = append(n.settings, note)
		}
		if note.Rule == priority.Override {
			n.levels = append(n.levels, note.Value)
		}
	}
	return n, nil
}

// matchCode pairs each node with the script of its name. Where either name
// is shared, only a folder named after the node's project settles it.
func (req *Request) matchCode(ctx context.Context, h *history.History) (*codeIndex, error) {
	index := &codeIndex{nodes: map[finding.Workload]*nodeCode{}}
	if req.CodeDir == "" {
		return index, nil
	}
	all, err := script.Each(ctx, script.Files{Paths: []string{req.CodeDir}, Encoding: req.CodeEncoding}, readCode)
	if errors.Is(err, ingest.ErrEncoding) {
		return nil, fmt.Errorf("%w. For scripts that differ from the export, use --code-encoding", err)
	} else if err != nil {
		return nil, err
	}
	scripts, nodes := map[string][]*nodeCode{}, map[string][]*history.Workload{}
	for _, s := range all {
		name := strings.ToLower(script.NodeName(s.path))
		scripts[name] = append(scripts[name], s)
	}
	total := 0
	for _, w := range h.Workloads {
		if w.NodeID != "" {
			name := strings.ToLower(w.Latest.NodeName)
			nodes[name], total = append(nodes[name], w), total+1
		}
	}

	var ambiguous, unclosed []string
	for name, named := range nodes {
		for _, w := range named {
			candidates, rivals := scripts[name], named
			if len(candidates) > 1 || len(rivals) > 1 {
				candidates = slices.DeleteFunc(slices.Clone(candidates), func(s *nodeCode) bool { return !inFolder(s.path, w.Project) })
				rivals = slices.DeleteFunc(slices.Clone(rivals), func(other *history.Workload) bool { return other.Project != w.Project })
			}
			if len(scripts[name]) == 0 {
				break
			}
			if len(candidates) != 1 || len(rivals) != 1 {
				ambiguous = append(ambiguous, w.Latest.NodeName)
			} else if index.nodes[w.Workload] = candidates[0]; candidates[0].unclosed {
				unclosed = append(unclosed, candidates[0].path)
			}
		}
	}

	warn := func(format string, names []string) {
		if slices.Sort(names); len(names) > 0 {
			index.warnings = append(index.warnings, fmt.Sprintf(format, finding.Names(slices.Compact(names))))
		}
	}
	warn("These names are ambiguous, as several scripts or nodes have them, and were not matched: %s. Put each script in a folder named after its project.", ambiguous)
	warn("Part of %s was not examined: a quote or comment is never closed.", unclosed)
	if len(index.nodes) == 0 && ambiguous == nil {
		warn("No script in %s has the name of a node in the export.", []string{req.CodeDir})
	}
	index.notes = []string{fmt.Sprintf("Found the code of %d of %s among %s.", len(index.nodes), finding.Count(total, "node"), finding.Count(len(all), "script"))}
	var idle []string
	for _, s := range all {
		if s.levels != nil && nodes[strings.ToLower(script.NodeName(s.path))] == nil {
			idle = append(idle, s.path)
		}
	}
	if req.Sections == Checklist {
		warn("A priority is set in %s, whose node has no job here and so no say in any verdict. See `jobaudit lint`.", idle)
	}
	return index, nil
}

func inFolder(file, folder string) bool {
	return slices.ContainsFunc(strings.Split(path.Dir(file), "/"), func(name string) bool { return strings.EqualFold(name, folder) })
}
