package history

import (
	"slices"
	"strings"
	"unique"

	"jobaudit/ingest/cache"
	"jobaudit/ingest/secret"
)

// A store makes lasting copies of SharedAttrs, whose text may be lent. The copies share their names and lists,
// so an audit that walks the groups finds those in the processor's cache.
type store struct {
	priorities cache.Map[[]Priority]
	flags      cache.Map[[]Flag]
}

func (s *store) keep(attrs SharedAttrs) *SharedAttrs {
	for _, text := range attrs.texts() {
		*text = unique.Make(*text).Value()
	}
	attrs.Priorities = keepList(&s.priorities, attrs.Priorities, func(p *Priority) {
		for _, text := range p.texts() {
			*text = strings.Clone(secret.FirstWord(secret.Mask(*text))) // a value becomes part of a finding's id
		}
	})
	attrs.Flags = keepList(&s.flags, attrs.Flags, func(f *Flag) {
		f.Key, f.Value = unique.Make(f.Key).Value(), unique.Make(f.Value).Value()
	})
	return &attrs
}

// keepList returns the lasting copy of a list. To make one, it calls own for each item, which must clone its text.
func keepList[T comparable](known *cache.Map[[]T], list []T, own func(*T)) []T {
	hash := cache.HashList(list)
	kept, ok := known.Get(hash)
	if !ok {
		kept = slices.Clone(list)
		for i := range kept {
			own(&kept[i])
		}
		known.Put(hash, kept)
	}
	return kept
}
