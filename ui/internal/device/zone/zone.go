// Package zone follows the system's time zone. Go reads it only at launch, and on a tablet takes it for UTC.
package zone

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"sort"
	"sync/atomic"
	"time"
)

const (
	yearsBack  = 10 // The history shows the dates of old games.
	yearsAhead = 2
	week       = 7 * 24 * 60 * 60 // A zone's changes of offset lie further apart than this.
)

// offsetFunc returns how many seconds the local clock is ahead of UTC at a Unix time.
type offsetFunc func(unix int64) int

// change is a moment from which a zone has another offset.
type change struct {
	unix   int64
	offset int
}

// System returns the system's zone, with its changes of offset in the years around now.
var latest atomic.Pointer[time.Location]

// Local returns the zone that was read last, or else Go's. It stands in for [time.Local], which cannot safely be
// changed while other goroutines run.
func Local() *time.Location { return cmp.Or(latest.Load(), time.Local) }

// Read asks the system for its zone, with the changes of offset in the years around now.
func Read() error {
	location, err := locationFrom(systemOffsets(), time.Now())
	if err == nil {
		latest.Store(location)
	}
	return err
}

func locationFrom(offsetAt offsetFunc, now time.Time) (*time.Location, error) {
	first := now.AddDate(-yearsBack, 0, 0).Unix()
	last := now.AddDate(yearsAhead, 0, 0).Unix()
	location, err := time.LoadLocationFromTZData("Local", encode(findChanges(offsetAt, first, last)))
	if err != nil {
		return nil, fmt.Errorf("reading the system's time zone: %w", err)
	}
	return location, nil
}

// findChanges returns the offset at first, and then each change up to last.
func findChanges(offsetAt offsetFunc, first, last int64) []change {
	changes := []change{{first, offsetAt(first)}}
	for start := first; start < last; start += week {
		before := changes[len(changes)-1].offset
		after := offsetAt(start + week)
		if after == before {
			continue
		}
		seconds := sort.Search(week, func(i int) bool { return offsetAt(start+int64(i)) != before })
		changes = append(changes, change{start + int64(seconds), after})
	}
	return changes
}

// encode writes the changes as a zone file (RFC 8536, version 2), since Go has no other way to make a
// Location whose offset changes. Each change has a time type of its own, with no name.
func encode(changes []change) []byte {
	data := appendHeader(nil, 0, 0) // This is the block for 32-bit readers, which Go skips.
	data = appendHeader(data, len(changes), 1)
	for _, c := range changes {
		data = binary.BigEndian.AppendUint64(data, uint64(c.unix))
	}
	for timeType := range changes {
		data = append(data, byte(timeType))
	}
	for _, c := range changes {
		const isSummerTime = 0
		const nameIndex = 0
		data = binary.BigEndian.AppendUint32(data, uint32(c.offset))
		data = append(data, isSummerTime, nameIndex)
	}
	return append(data, 0) // This ends the empty name.
}

func appendHeader(data []byte, changes, nameBytes int) []byte {
	data = append(data, "TZif2"...)
	data = append(data, make([]byte, 15)...)
	const universalFlags = 0
	const standardFlags = 0
	const leapSeconds = 0
	timeTypes := changes
	for _, count := range []int{universalFlags, standardFlags, leapSeconds, changes, timeTypes, nameBytes} {
		data = binary.BigEndian.AppendUint32(data, uint32(count))
	}
	return data
}
