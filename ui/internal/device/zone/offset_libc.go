//go:build cgo && unix

package zone

/*
#include <time.h>

static long offsetAt(time_t moment) {
	struct tm local;
	if (localtime_r(&moment, &local) == NULL) {
		return 0;
	}
	return local.tm_gmtoff;
}
*/
import "C"

// systemOffsets asks the C library, which knows the zone that the player chose in the system's settings.
func systemOffsets() offsetFunc {
	C.tzset() // Without this it keeps the zone that it read first.
	return func(unix int64) int { return int(C.offsetAt(C.time_t(unix))) }
}
