package history

import (
	"jobaudit/ingest"
)

// paged is an array by class that grows without moving what it holds.
type paged[T any] []*[pageSize]T

const pageSize = 128

func (p *paged[T]) at(class ingest.Class) *T {
	for int(uint32(class)/pageSize) >= len(*p) {
		*p = append(*p, new([pageSize]T))
	}
	return &(*p)[uint32(class)/pageSize][uint32(class)%pageSize]
}
