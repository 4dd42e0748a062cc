package ingest

import (
	"cmp"
	"errors"
	"hash/maphash"
	"math/bits"

	"jobaudit/ingest/table"
)

// profileColumns are those that a Profile is made from, beside settings and the presence of SQL text.
var profileColumns = table.Set(table.Catalog, table.Schema, table.TaskType, table.Quota, table.OwnerID, table.OwnerName, table.Priority,
	table.NodeID, table.NodeName, table.NodeOnDuty, table.NodePriority, table.DagType, table.RollupHasSQL)

// seed is new in each process, so nobody can choose texts whose hashes collide.
var seed = maphash.MakeSeed()

// mix folds the hash h into the hash so far.
func mix(sofar, h uint64) uint64 { return bits.RotateLeft64(sofar, 23)*0x9e3779b97f4a7c15 + h }

// A profiler classifies rows. It decodes only those whose profile it has not met before,
// which it tells by a hash of the cells that the profile would be made from.
type profiler struct {
	parser   settingsParser
	classify func(*Profile) Class

	known      []knownProfile // open-addressed
	used       int
	damagedIDs table.Columns // the columns in which an id was passed over

	profile Profile
	lasting []byte
	hashes  [table.BatchRows]uint64
	found   [table.BatchRows]knownProfile // for each row of the last batch
}

type knownProfile struct {
	hash    uint64 // 0 in an empty slot
	class   Class
	project uint32 // a hash, for the job's key
}

// maxKnown bounds the table at 16 MiB. It fills only if settings differ from job to job
// in a flag that was typed, and then forgetting them costs nothing.
const maxKnown = 1 << 20

// classifyAll fills p.found for the rows of a batch, or records their faults.
func (p *profiler) classifyAll(c *cells) {
	hashes := p.hashes[:c.Rows]
	for row := range hashes {
		p.lasting = p.parser.appendLasting(p.lasting[:0], c.text(table.Settings, row))
		if hashes[row] = mix(maphash.Bytes(seed, p.lasting), uint64(c.Has)); c.text(table.SQL, row) != "" {
			hashes[row] = ^hashes[row]
		}
	}
	for column := range (c.Filled & profileColumns).All() {
		for row, text := range c.Text[column][:c.Rows] {
			hashes[row] = mix(hashes[row], maphash.String(seed, text))
		}
	}
	p.reserve(len(hashes))
	for row, hash := range hashes { // this loop has no branch, so its waits for memory overlap
		p.found[row] = p.known[hash&uint64(len(p.known)-1)]
	}
	for row, hash := range hashes {
		if hash = max(hash, 1); p.found[row].hash == hash {
			continue
		}
		slot := p.slot(hash)
		if slot.hash == 0 {
			if p.decode(c, row); c.faults[row] != nil {
				continue
			}
			*slot = knownProfile{hash, p.classify(&p.profile), uint32(maphash.String(seed, p.profile.Project))}
			p.used++
		}
		p.found[row] = *slot
	}
}

// slot returns the slot that holds hash, or the empty one where it belongs.
func (p *profiler) slot(hash uint64) *knownProfile {
	for i := hash; ; i++ {
		if slot := &p.known[i&uint64(len(p.known)-1)]; slot.hash == hash || slot.hash == 0 {
			return slot
		}
	}
}

func (p *profiler) reserve(more int) {
	switch old := p.known; {
	case 2*(p.used+more) <= len(old):
	case len(old) == maxKnown:
		clear(old)
		p.used = 0
	default:
		p.known = make([]knownProfile, max(4*len(old), 1024))
		for _, k := range old {
			if k.hash != 0 {
				*p.slot(k.hash) = k
			}
		}
	}
}

func (p *profiler) decode(c *cells, row int) {
	out := &p.profile
	p.lasting = p.parser.appendLasting(p.lasting[:0], c.text(table.Settings, row))
	shown, err := p.parser.parse(table.View(p.lasting), &out.Settings)
	if err != nil {
		c.failQuietly(table.Settings, row, err)
	}
	out.Has, out.Project = c.Has, c.project(row)
	out.TaskType, out.Quota = c.name(table.TaskType, row), c.name(table.Quota, row)
	out.Priority = trimFraction(c.name(table.Priority, row))
	out.HasSQL = c.text(table.SQL, row) != "" || c.Filled.Has(table.SQL) && trimFraction(c.text(table.RollupHasSQL, row)) == "1"
	out.AccountName = c.name(table.OwnerName, row)
	out.AccountID = p.id(c, table.OwnerID, row, "", out.AccountName != "")
	out.Node = Node{
		ID:       p.id(c, table.NodeID, row, shown.ID, shown.ID != ""),
		Owner:    p.id(c, table.NodeOnDuty, row, shown.Owner, shown.Owner != ""),
		Priority: trimFraction(c.text(table.NodePriority, row)),
		RunType:  cmp.Or(trimFraction(c.text(table.DagType, row)), shown.RunType),
	}
	if out.Node.ID != "" {
		out.Node.Name = cmp.Or(c.name(table.NodeName, row), shown.Name)
	}
}

// project returns a row's project. The project view has the constant "odps" for a catalog, and the project as its schema.
func (c *cells) project(row int) string {
	if catalog := c.name(table.Catalog, row); catalog != "" && catalog != "odps" {
		return catalog
	}
	return c.name(table.Schema, row)
}

var errDamagedID = errors.New("is an id that a spreadsheet has damaged by rounding it: use the file as it was exported")

// id returns the id in a cell, else fallback. An id that has lost digits is never used:
// it is passed over if the row has another source for the same fact, and a fault otherwise.
func (p *profiler) id(c *cells, column table.Column, row int, fallback string, replaceable bool) string {
	const exactDigits = 16 // about what a float holds
	text := c.name(column, row)
	id := trimFraction(text)
	if isScientific(id) || isRounded(id, fallback) || len(id) < len(text) && len(id) > exactDigits {
		if !replaceable {
			c.fail(column, row, errDamagedID)
		}
		p.damagedIDs |= table.Set(column)
		return fallback
	}
	return cmp.Or(someID(id), fallback)
}

// someID returns id, or nothing for the -1 by which DataWorks means none.
func someID(id string) string {
	if id == "-1" {
		return ""
	}
	return id
}
