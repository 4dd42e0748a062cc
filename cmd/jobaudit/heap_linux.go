package main

import (
	"os"
	"runtime"
	"runtime/debug"

	"golang.org/x/sys/unix"
)

// firstCollection is about what a million jobs take.
const firstCollection = 192 << 20

// A scan fills its heap once, keeps most of it and reads it at random.
// Suiting the heap to that saves about a tenth of the time.
func init() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" || isLimited(unix.RLIMIT_AS) || isLimited(unix.RLIMIT_DATA) {
		return
	}
	// Most distributions give huge pages only on request, which Go does not make.
	// So make it for a block that is never touched, and free that for the heap to reuse.
	_ = unix.Madvise(make([]byte, 4*firstCollection), unix.MADV_HUGEPAGE) // without them, it is only slower
	runtime.GC()

	// Collecting a small heap as it grows frees almost nothing, so put off the first time.
	const smallestHeap = 4 << 20 // the collector's, which it scales by the percentage
	usual := debug.SetGCPercent(100 * firstCollection / smallestHeap)
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

func isLimited(resource int) bool {
	var limit unix.Rlimit
	return unix.Getrlimit(resource, &limit) != nil || limit.Cur != unix.RLIM_INFINITY
}
