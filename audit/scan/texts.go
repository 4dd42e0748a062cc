package scan

import (
	"hash/maphash"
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
	byText cache.Map[flagsID]        // by sqltext.HashWithoutDates
	flags  cache.Map[[]value.Flag]   // by flagsID
	moves  cache.Map[ingest.GroupID] // by moveOf
}

// A flagsID is a hash of the flags that a text has, and 0 if it has none.
type flagsID uint64

var seed = maphash.MakeSeed()

func idOf(flags []value.Flag) (id flagsID) {
	for _, flag := range flags {
		id = flagsID(value.Mix(uint64(id), maphash.Comparable(seed, flag)))
	}
	return id
}

// moveOf returns a hash of a job's group and of the flags in its text, which together give its new group.
func moveOf(group ingest.GroupID, id flagsID) uint64 { return value.Mix(uint64(group)+1, uint64(id)) }

// A textSearch moves the jobs of one goroutine to the groups that have the flags of their SQL text too.
type textSearch struct {
	collector *history.Collector
	allFlags  bool // and secrets are looked for, and not only the priority

	// Its use of the textCache:
	byText cache.Local[flagsID]
	moves  cache.Local[ingest.GroupID]
	known  *cache.Map[[]value.Flag]

	// Room for regroup:
	flags  []value.Flag
	jobs   []*ingest.Job
	hashes []uint64
	ids    [table.BatchRows]flagsID
	groups [table.BatchRows]ingest.GroupID
	found  [table.BatchRows]bool
}

func (c *textCache) newSearch(collector *history.Collector, allFlags bool) *textSearch {
	s := &textSearch{collector: collector, allFlags: allFlags, known: &c.flags}
	s.byText.Shared, s.moves.Shared = &c.byText, &c.moves
	return s
}

// regroup moves the jobs of a batch. It asks the cache about all of them at once, so that they wait for memory
// together.
func (s *textSearch) regroup(batch []ingest.Job) {
	s.jobs, s.hashes = s.jobs[:0], s.hashes[:0]
	for i := range batch {
		if job := &batch[i]; job.SQL != "" && (s.allFlags || sqltext.MaySet(job.SQL, value.PriorityKey)) {
			s.jobs, s.hashes = append(s.jobs, job), append(s.hashes, sqltext.HashWithoutDates(job.SQL))
		}
	}
	s.byText.GetAll(s.hashes, s.ids[:], s.found[:])

	n := 0 // of the jobs whose text is known to have flags
	for i, job := range s.jobs {
		if !s.found[i] {
			s.learnText(job, s.hashes[i])
		} else if id := s.ids[i]; id != 0 {
			s.jobs[n], s.ids[n], s.hashes[n] = job, id, moveOf(job.Group, id)
			n++
		}
	}
	s.moves.GetAll(s.hashes[:n], s.groups[:], s.found[:])
	for i, job := range s.jobs[:n] {
		if s.found[i] {
			job.Group = s.groups[i]
		} else {
			s.learnMove(job, s.ids[i])
		}
	}
}

// search returns the flags in a text. They are overwritten by the next call.
func (s *textSearch) search(text string) []value.Flag {
	if s.allFlags {
		s.flags = session.FromSQL(s.flags[:0], text)
	} else { // no other flag is asked for, and each would split groups
		s.flags = session.PrioritiesInSQL(s.flags[:0], text)
	}
	return s.flags
}

// learnText moves a job whose text, of the given hash, is not in the cache.
func (s *textSearch) learnText(job *ingest.Job, hash uint64) {
	flags := s.search(job.SQL)
	id := idOf(flags)
	if !dependOnDates(flags) {
		s.byText.Put(hash, id)
	}
	if id == 0 {
		return
	}
	if group, known := s.moves.Get(moveOf(job.Group, id)); known {
		job.Group = group
	} else {
		s.move(job, id, flags)
	}
}

// learnMove moves a job whose text is in the cache, though not for its group.
func (s *textSearch) learnMove(job *ingest.Job, id flagsID) {
	flags, known := s.known.Get(uint64(id))
	if !known {
		flags = slices.Clone(s.search(job.SQL))
		for i, f := range flags {
			flags[i].Key, flags[i].Value = strings.Clone(f.Key), strings.Clone(f.Value)
		}
		s.known.Put(uint64(id), flags)
	}
	s.move(job, id, flags)
}

func (s *textSearch) move(job *ingest.Job, id flagsID, flags []value.Flag) {
	group := s.collector.WithSets(job.Group, flags)
	s.moves.Put(moveOf(job.Group, id), group)
	job.Group = group
}

// dependOnDates reports whether flags could come out otherwise for a text with other dates.
// A secret's flag does not show its value, so it may.
func dependOnDates(flags []value.Flag) bool {
	return slices.ContainsFunc(flags, func(f value.Flag) bool {
		return f.Secret || sqltext.MayHaveDate(f.Key) || sqltext.MayHaveDate(f.Value)
	})
}
