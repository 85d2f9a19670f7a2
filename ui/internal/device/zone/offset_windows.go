package zone

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var toLocalTime = windows.NewLazySystemDLL("kernel32.dll").NewProc("SystemTimeToTzSpecificLocalTime")

// systemOffsets asks Windows what its clock shows at a moment.
func systemOffsets() offsetFunc {
	return func(unix int64) int {
		const presentZone = 0
		t := time.Unix(unix, 0).UTC()
		universal := windows.Systemtime{
			Year: uint16(t.Year()), Month: uint16(t.Month()), Day: uint16(t.Day()),
			Hour: uint16(t.Hour()), Minute: uint16(t.Minute()), Second: uint16(t.Second()),
		}
		local := universal // It stays so if the call fails.
		_, _, _ = toLocalTime.Call(presentZone, uintptr(unsafe.Pointer(&universal)), uintptr(unsafe.Pointer(&local)))
		shown := time.Date(int(local.Year), time.Month(local.Month), int(local.Day),
			int(local.Hour), int(local.Minute), int(local.Second), 0, time.UTC)
		return int(shown.Unix() - unix)
	}
}
