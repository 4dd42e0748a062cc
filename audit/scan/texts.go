package scan

import (
	"slices"
	"strings"

	"jobaudit/audit/history"
	"jobaudit/audit/session"
	"jobaudit/audit/sqltext"
	"jobaudit/ingest"
	"jobaudit/ingest/cache"
	"jobaudit/ingest/table"
	"jobaudit/ingest/value"
)

// A textCache is what the goroutines of a scan have learned of SQL texts. It spares most searches for
// SETs and secrets, which would be a third of `sets`, and two thirds where most texts have SETs.
type textCache struct {
	texts cache.Map[flagsID]        // by sqltext.HashWithoutDates
	flags cache.Map[[]value.Flag]   // by flagsID
	moves cache.Map[ingest.GroupID] // by move.hash
}

// A flagsID is a hash of the flags that a text has, and 0 if it has none.
type flagsID uint64

// A move is a job whose text has flags, and which so belongs in another group.
type move struct {
	job   *ingest.Job
	flags flagsID
}

// hash is the same for the moves that lead to the same group.
func (m move) hash() uint64 { return value.Mix(uint64(m.job.Group)+1, uint64(m.flags)) }

// A textSearch moves the jobs of one goroutine to the groups that have the flags of their SQL text too.
// It asks the cache about a whole batch at once, so that the lookups wait for memory together.
type textSearch struct {
	collector *history.Collector
	allFlags  bool // and secrets are looked for, and not only the priority

	texts cache.Local[flagsID]
	flags cache.Local[[]value.Flag]
	moves cache.Local[ingest.GroupID]

	// Room for one batch:
	jobs    []*ingest.Job
	pending []move
	hashes  []uint64
	ids     [table.BatchRows]flagsID
	groups  [table.BatchRows]ingest.GroupID
	found   [table.BatchRows]bool
}

func (c *textCache) newSearch(collector *history.Collector, allFlags bool) *textSearch {
	s := &textSearch{collector: collector, allFlags: allFlags}
	s.texts.Shared, s.flags.Shared, s.moves.Shared = &c.texts, &c.flags, &c.moves
	return s
}

func (s *textSearch) regroup(batch []ingest.Job) { s.apply(s.findMoves(batch)) }

// findMoves returns the moves of a batch. They are overwritten by the next call.
func (s *textSearch) findMoves(batch []ingest.Job) []move {
	s.jobs, s.hashes, s.pending = s.jobs[:0], s.hashes[:0], s.pending[:0]
	for i := range batch {
		if job := &batch[i]; job.SQL != "" && (s.allFlags || sqltext.MaySet(job.SQL, value.PriorityKey)) {
			s.jobs, s.hashes = append(s.jobs, job), append(s.hashes, sqltext.HashWithoutDates(job.SQL))
		}
	}
	s.flags.Publish()
	s.texts.GetAll(s.hashes, s.ids[:], s.found[:])
	for i, job := range s.jobs {
		id := s.ids[i]
		if !s.found[i] {
			id = s.learn(job.SQL, s.hashes[i])
		}
		if id != 0 {
			s.pending = append(s.pending, move{job, id})
		}
	}
	return s.pending
}

// learn searches a text of the given hash, and remembers its flags unless other dates could change them.
func (s *textSearch) learn(text string, hash uint64) flagsID {
	flags := s.search(text)
	id := flagsID(cache.HashList(flags))
	if _, known := s.flags.Get(uint64(id)); !known {
		for i, f := range flags {
			flags[i].Key, flags[i].Value = strings.Clone(f.Key), strings.Clone(f.Value)
		}
		s.flags.Put(uint64(id), flags)
	}
	hasSecret := slices.ContainsFunc(flags, func(f value.Flag) bool { return f.Secret })
	if !hasSecret && !sqltext.SessionHasDate(text) {
		s.texts.Put(hash, id)
	}
	return id
}

// search returns the flags in a text, which point into it.
func (s *textSearch) search(text string) []value.Flag {
	if s.allFlags {
		return session.FromSQL(text)
	}
	return session.PrioritiesInSQL(text) // no other flag is asked for, and each would split groups
}

// apply gives each job its new group.
func (s *textSearch) apply(moves []move) {
	s.hashes = s.hashes[:0]
	for _, m := range moves {
		s.hashes = append(s.hashes, m.hash())
	}
	s.moves.GetAll(s.hashes, s.groups[:], s.found[:])
	for i, m := range moves {
		if !s.found[i] {
			flags, known := s.flags.Get(uint64(m.flags))
			if !known { // the cache was full
				flags = s.search(m.job.SQL)
			}
			s.groups[i] = s.collector.WithSets(m.job.Group, flags)
			s.moves.Put(s.hashes[i], s.groups[i])
		}
		m.job.Group = s.groups[i]
	}
}
