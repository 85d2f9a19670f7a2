//go:build !cgo || !unix

package zone

import "time"

// systemOffset asks Go, which knows the zone on every system that is not a tablet's.
func systemOffset(unix int64) int {
	_, offset := time.Unix(unix, 0).Zone()
	return offset
}
