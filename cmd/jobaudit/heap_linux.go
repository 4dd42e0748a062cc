package main

import "golang.org/x/sys/unix"

// adviseHugePages asks for huge pages, which most distributions give only on request.
func adviseHugePages(block []byte) {
	_ = unix.Madvise(block, unix.MADV_HUGEPAGE) // without them, it is only slower
}
