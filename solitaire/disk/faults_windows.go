package disk

import "golang.org/x/sys/windows"

var (
	full     = []error{windows.ERROR_DISK_FULL, windows.ERROR_HANDLE_DISK_FULL, windows.ERROR_DISK_QUOTA_EXCEEDED}
	readOnly = []error{windows.ERROR_WRITE_PROTECT}

	blocksReading = []error{windows.ERROR_SHARING_VIOLATION}
	// Windows says "access denied" when the file to be replaced is open.
	blocksRename = []error{windows.ERROR_SHARING_VIOLATION, windows.ERROR_ACCESS_DENIED}
)
