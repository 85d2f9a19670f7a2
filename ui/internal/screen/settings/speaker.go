package settings

import (
	"runtime/debug"

	"diplomat/ui/internal/loop"
	"diplomat/ui/internal/sound"
)

// Speaker keeps the sound device in step with the setting.
type Speaker struct {
	sound.Player
	// Missing says that the last try found no device.
	Missing bool
	on      bool
}

// Set opens the device in the background, and calls tried when it is known whether there is one.
func (s *Speaker) Set(on bool, l loop.Loop, tried func()) {
	if on == s.on {
		return
	}
	s.on = on
	if !on {
		s.TurnOff()
		return
	}
	var err error
	l.Go(func() {
		err = s.TurnOn()
		debug.FreeOSMemory() // Making the sounds leaves much garbage behind.
	}, func() {
		s.Missing = err != nil
		if !s.on { // The sound was turned off again meanwhile.
			s.TurnOff()
		} else {
			tried()
		}
	})
}
