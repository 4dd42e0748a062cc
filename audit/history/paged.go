package history

import (
	"sync/atomic"

	"jobaudit/audit/report"
	"jobaudit/ingest"
)

// paged is an array by id that grows without moving what it holds. One goroutine may grow it while others use it.
type paged[T any] struct {
	pages atomic.Pointer[[]*[pageSize]T]
}

const pageSize = 128

func (p *paged[T]) at(id ingest.GroupID) *T {
	return &(*p.pages.Load())[uint32(id)/pageSize][uint32(id)%pageSize]
}

// grow is like at, for the id after the last.
func (p *paged[T]) grow(id ingest.GroupID) *T {
	if id%pageSize == 0 {
		pages := append(report.OrZero(p.pages.Load()), new([pageSize]T))
		p.pages.Store(&pages)
	}
	return p.at(id)
}
