//go:build !windows

package disk

import "syscall"

var (
	full     = []error{syscall.ENOSPC, syscall.EDQUOT}
	readOnly = []error{syscall.EROFS}

	// On these systems an open file is in nobody's way.
	blocksReading, blocksRename []error
)
