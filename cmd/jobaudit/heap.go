package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// firstCollection is about what a million jobs take.
const firstCollection = 192 << 20

// tuneHeap suits the heap to a scan, which fills it once, keeps most of it and reads it at random.
// Together its two steps save about a tenth of the time.
func tuneHeap() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	// Go does not ask for huge pages. So ask for a block that is never touched, and free it for the heap to reuse.
	adviseHugePages(make([]byte, 2*firstCollection))
	runtime.GC()

	// Collecting a small heap as it grows frees almost nothing, so put off the first time.
	const smallestHeap = 4 << 20 // the collector's, which it scales by the percentage
	usual := debug.SetGCPercent(100 * firstCollection / smallestHeap)
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
