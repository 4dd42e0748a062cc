package main

import "golang.org/x/sys/unix"

// A scan fills its heap once and then reads it at random, so page faults and address translation
// take a tenth of its time. Most distributions give huge pages only on request, which Go does not
// make. So make it for a block that is never touched: the heap reuses it after the first collection.
func init() {
	_ = unix.Madvise(make([]byte, 256<<20), unix.MADV_HUGEPAGE) // without them, it is only slower
}
