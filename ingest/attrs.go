package ingest

import (
	"cmp"
	"hash/crc32"
	"hash/maphash"
	"unsafe"

	"jobaudit/ingest/cache"
	"jobaudit/ingest/internal/cell"
	"jobaudit/ingest/message"
	"jobaudit/ingest/settings"
	"jobaudit/ingest/table"
	"jobaudit/ingest/value"
)

// attrColumns are those that a JobAttrs is made from, beside settings and the presence of SQL text.
var attrColumns = table.Set(table.Catalog, table.Schema, table.TaskType, table.Quota, table.OwnerID, table.OwnerName,
	table.Priority, table.NodeID, table.NodeName, table.NodeOnDuty, table.NodePriority, table.DagType,
	table.RollupHasSQL, table.ExportLacked)

// seed is new in each process, so nobody can choose texts whose hashes collide.
var seed = maphash.MakeSeed()

// A grouper finds the group of each row. It decodes a row's JobAttrs only if it has not met them before,
// which it tells by a hash of the cells that they would be made from.
type grouper struct {
	settings *settings.Parser
	known    cache.Local[group]
	consumer Consumer
	window   *window

	attrs      JobAttrs
	damagedIDs table.Columns // the columns in which an id was passed over

	// For each row of the batch:
	texts  [table.BatchRows]string // its settings
	others [table.BatchRows]uint64 // a hash of its other cells
	hashes [table.BatchRows]uint64
	groups [table.BatchRows]group
	found  [table.BatchRows]bool
}

// A group is what is kept of a JobAttrs.
type group struct {
	id      GroupID
	project uint32 // a checksum, for the job's key
	account int32  // an index in window.accounts, if there is a window
}

// groupAll returns the group of each row of a batch, or records its fault.
func (g *grouper) groupAll(c *cell.Parser) []group {
	g.hashOthers(c)
	texts, hashes := g.texts[:c.Rows], g.hashes[:c.Rows]
	for row := range texts {
		texts[row] = c.Trimmed(table.Settings, row)
	}
	g.settings.Guess(texts, hashes)
	for row, guess := range hashes {
		hashes[row] = value.Mix(g.others[row], guess)
	}
	g.known.GetAll(hashes, g.groups[:], g.found[:])
	for row := range hashes {
		if !g.found[row] {
			g.groups[row] = g.learn(c, row)
		}
	}
	return g.groups[:c.Rows]
}

// hashOthers fills g.others, column by column.
func (g *grouper) hashOthers(c *cell.Parser) {
	form := value.Mix(uint64(c.Has), 0)
	if c.DoubledQuotes {
		form++
	}
	for row := range c.Rows {
		g.others[row] = form
		if c.Trimmed(table.SQL, row) != "" {
			g.others[row] = ^form
		}
	}
	for column := range (c.Filled & attrColumns).All() {
		above, hash := "", maphash.String(seed, "")
		for row, text := range c.Text[column][:c.Rows] {
			// Equal cells from a Parquet dictionary share their memory, and in an archive they come in runs.
			if len(text) != len(above) || text != "" && unsafe.StringData(text) != unsafe.StringData(above) {
				above, hash = text, maphash.String(seed, text)
			}
			g.others[row] = value.Mix(g.others[row], hash)
		}
	}
}

// learn returns the group of a row whose JobAttrs are new, or whose settings were guessed wrong.
func (g *grouper) learn(c *cell.Parser, row int) group {
	hash := value.Mix(g.others[row], g.settings.Load(g.texts[row], c.DoubledQuotes))
	if found, ok := g.known.Get(hash); ok {
		return found
	}
	g.decode(c, row)
	if c.Faults[row] != nil {
		return group{}
	}
	found := group{
		id: g.consumer.GroupOf(&g.attrs), project: crc32.ChecksumIEEE([]byte(g.attrs.Project)),
		account: g.window.accountOf(&g.attrs),
	}
	g.known.Put(hash, found)
	return found
}

// decode fills g.attrs from a row whose settings are loaded.
func (g *grouper) decode(c *cell.Parser, row int) {
	a, s := &g.attrs, &g.attrs.Settings
	if err := g.settings.Parse(s); err != nil {
		c.FailUnquoted(table.Settings, row, err)
	}
	a.Has, a.Project = c.Has&^table.ParseColumns(c.Cell(table.ExportLacked, row)), c.Project(row)
	a.TaskType, a.Quota = c.Name(table.TaskType, row), c.Name(table.Quota, row)
	a.Priority = value.SmallNumber(c.Name(table.Priority, row))
	a.HasSQL = c.Trimmed(table.SQL, row) != "" ||
		c.Filled.Has(table.SQL) && value.TrimFraction(c.Trimmed(table.RollupHasSQL, row)) == "1"
	a.AccountName = c.Name(table.OwnerName, row)
	a.AccountID = g.id(c, table.OwnerID, row, "", a.AccountName != "")
	a.Node = Node{
		ID:       g.id(c, table.NodeID, row, s.NodeID, s.NodeID != ""),
		Owner:    g.id(c, table.NodeOnDuty, row, s.NodeOwner, s.NodeOwner != ""),
		Priority: value.SmallNumber(c.Trimmed(table.NodePriority, row)),
		RunType:  cmp.Or(value.SmallNumber(c.Trimmed(table.DagType, row)), s.RunType),
	}
	if a.Node.ID != "" {
		a.Node.Name = cmp.Or(c.Name(table.NodeName, row), s.NodeName)
	}
}

var errDamagedID = message.Error("value.damaged-id")

// id returns the id in a cell, else fallback. An id that has lost digits is never used:
// it is passed over if the row has another source for the same fact, and a fault otherwise.
func (g *grouper) id(c *cell.Parser, column table.Column, row int, fallback string, replaceable bool) string {
	text := c.Name(column, row)
	id := value.TrimFraction(text)
	if value.IsScientific(id) || value.IsRounded(id, fallback) || id != text && id != fallback && value.WasFloat(id) {
		if !replaceable {
			c.Fail(column, row, errDamagedID)
		}
		g.damagedIDs |= table.Set(column)
		return fallback
	}
	return cmp.Or(value.SomeID(id), fallback)
}
