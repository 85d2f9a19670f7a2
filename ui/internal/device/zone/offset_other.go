//go:build !windows && !(cgo && unix)

package zone

import "time"

// systemOffsets asks Go, for want of a C library. No shipped app is built so.
func systemOffsets() offsetFunc {
	return func(unix int64) int {
		_, offset := time.Unix(unix, 0).Zone()
		return offset
	}
}
