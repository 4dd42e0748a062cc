package config

import (
	"bytes"
	"cmp"
	"io"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"jobaudit/ingest/message"
)

// WriteWaivers writes waivers as the items of a list in YAML. Each line starts with indent, and ends with newline.
func WriteWaivers(w io.Writer, waivers []*Waiver, indent, newline string) error {
	for _, waiver := range waivers { // one by one, since the library holds many times the text of a document
		text, err := yaml.Marshal([]*Waiver{waiver})
		if err != nil {
			return err
		}
		lines := strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")
		if waiver.Comment != "" {
			lines[0] += " # " + strings.Join(strings.Fields(waiver.Comment), " ")
		}
		if _, err := io.WriteString(w, indent+strings.Join(lines, newline+indent)+newline); err != nil {
			return err
		}
	}
	return nil
}

// An Edit is the text of a configuration, without some of its waivers and cut where new ones go.
// It works on lines, since writing the YAML anew would lose the file's spacing and move its comments.
type Edit struct {
	before, after   []string
	indent, newline string
}

// NewEdit returns the edit of text that drops the waivers for which drop is true. c must be what text holds.
func NewEdit(text []byte, c Config, drop func(*Waiver) bool) (*Edit, error) {
	e := &Edit{before: slices.Collect(strings.Lines(string(text))), indent: "  ", newline: "\n"}
	if bytes.Contains(text, []byte("\r\n")) {
		e.newline = "\r\n"
	}
	if last := len(e.before) - 1; last >= 0 && !strings.HasSuffix(e.before[last], "\n") {
		e.before[last] += e.newline
	}
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		return nil, notYAML(err)
	}
	if strings.ContainsAny(strings.ReplaceAll(string(text), "\r\n", ""), "\r\u0085\u2028\u2029") {
		return nil, message.Error("config.cannot-edit") // the library counts these as ends of lines too
	}
	if len(document.Content) == 0 || !e.cutAtWaivers(document.Content[0], c.Waivers, drop) {
		e.before = append(e.before, "waivers:"+e.newline)
	}
	return e, e.check(c, drop)
}

// cutAtWaivers ends e.before with the last waiver that stays. It reports whether root has the key.
func (e *Edit) cutAtWaivers(root *yaml.Node, waivers []*Waiver, drop func(*Waiver) bool) bool {
	pairs := slices.Collect(slices.Chunk(root.Content, 2))
	at := slices.IndexFunc(pairs, func(pair []*yaml.Node) bool { return pair[0].Value == "waivers" })
	if at < 0 {
		return false
	}
	lines, key := e.before, pairs[at][0].Line-1
	end := len(lines)
	if at+1 < len(pairs) {
		end = max(pairs[at+1][0].Line-1, key+1)
	}
	end = contentEnd(lines, key+1, end)
	if len(waivers) == 0 { // it may be spelled [] or null
		name, rest, _ := strings.Cut(lines[key], ":")
		_, comment, hasComment := strings.Cut(rest, "#")
		lines[key] = name + ":" + e.newline
		if hasComment {
			lines[key] = name + ": #" + comment
		}
	}
	var starts []int // of the items, in lines
	for _, w := range waivers {
		start := min(w.Line-1, end-1)
		for start > key && !strings.HasPrefix(strings.TrimSpace(lines[start]), "-") {
			start--
		}
		starts = append(starts, start)
		e.indent = strings.TrimSuffix(lines[start], strings.TrimLeft(lines[start], " "))
	}
	starts = append(starts, end)
	for i, w := range waivers {
		if drop(w) {
			clear(lines[starts[i]:contentEnd(lines, starts[i], starts[i+1])])
		}
	}
	e.before, e.after = lines[:end], lines[end:]
	return true
}

// contentEnd returns end, less the comments and blank lines before it, which belong to what follows.
func contentEnd(lines []string, start, end int) int {
	for ; end > start; end-- {
		if line := strings.TrimSpace(lines[end-1]); line != "" && line != "..." && !strings.HasPrefix(line, "#") {
			break
		}
	}
	return end
}

// check makes sure that the edit changes nothing else. YAML has layouts, such as a list in brackets, that it would
// break.
func (e *Edit) check(want Config, drop func(*Waiver) bool) error {
	probe := &Waiver{Rule: "probe", Reason: "probe"}
	want.Waivers = append(slices.DeleteFunc(slices.Clone(want.Waivers), drop), probe)
	var text bytes.Buffer
	writeErr := e.Write(&text, []*Waiver{probe})
	got, err := Parse(text.Bytes(), func(string) error { return nil })
	same := slices.EqualFunc(want.Waivers, got.Waivers, func(a, b *Waiver) bool {
		b.Line = a.Line
		return *a == *b
	})
	want.Waivers, got.Waivers = nil, nil
	if cmp.Or(writeErr, err) != nil || !same || !reflect.DeepEqual(want, got) {
		return message.Error("config.cannot-edit")
	}
	return nil
}

// Write writes the edited text, with the waivers added.
func (e *Edit) Write(w io.Writer, added []*Waiver) error {
	if _, err := io.WriteString(w, strings.Join(e.before, "")); err != nil {
		return err
	}
	if err := WriteWaivers(w, added, e.indent, e.newline); err != nil {
		return err
	}
	_, err := io.WriteString(w, strings.Join(e.after, ""))
	return err
}
