package table

import "sync/atomic"

// A Queue shares tasks among goroutines, where several can work on one task.
// Each task is first handed to a goroutine of its own, which is cheapest; a goroutine
// that finds none left joins the tasks that others have begun, so no core idles.
// The zero Queue is ready to use.
type Queue struct {
	next   atomic.Int64
	failed atomic.Bool
}

// Work calls do for tasks numbered from 0 to n-1, and returns its first error.
// do must return at once for a task that has nothing left. After an error no task is begun,
// but all earlier ones run to their end, so the earliest failure is always met.
func (q *Queue) Work(n int, do func(task int) error) error {
	for joined := 0; !q.failed.Load(); {
		task := int(q.next.Add(1)) - 1
		if task >= n {
			if joined == n {
				break
			}
			task = joined
			joined++
		}
		if err := do(task); err != nil {
			q.failed.Store(true)
			return err
		}
	}
	return nil
}
