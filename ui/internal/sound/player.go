// Package sound plays Diplomat's few sounds, which it makes itself.
package sound

import (
	"fmt"
	"sync/atomic"
)

// Player plays effects while it is on. Its zero value is off and has touched
// no device. It is safe for concurrent use.
type Player struct {
	on      atomic.Bool
	speaker atomic.Pointer[speaker]
}

// TurnOn opens the device, which may block; a TurnOff made meanwhile holds. An
// error means that there is no device. Only the process's first call looks for
// one, since oto allows no second try.
func (p *Player) TurnOn() error {
	p.on.Store(true)
	s, err := openSpeaker()
	if err == nil {
		err = s.device.Err() // The device may have gone since it was opened.
	}
	if err != nil {
		return fmt.Errorf("no sound device: %w", err)
	}
	p.speaker.Store(s)
	return nil
}

// TurnOff stops new effects. Those begun ring out, since a cut would click.
func (p *Player) TurnOff() { p.on.Store(false) }

// Play starts an effect and never blocks. It does nothing if p is nil or off.
func (p *Player) Play(effect Effect) {
	if p == nil || !p.on.Load() || effect >= numEffects {
		return
	}
	s := p.speaker.Load()
	if s != nil {
		select {
		case s.requests <- effect:
		default: // The device is stuck, and a late sound is worse than none.
		}
	}
}
