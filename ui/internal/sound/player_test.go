package sound

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPlayAsksOnlyWhenOnAndNeverWaits(t *testing.T) {
	(*Player)(nil).Play(Move)
	var p Player
	p.Play(Move)

	stuck := &speaker{requests: make(chan Effect, 1)}
	p.speaker.Store(stuck)
	p.Play(Move)
	p.on.Store(true)
	p.Play(numEffects)
	p.Play(Up)
	p.Play(Win)
	assert.Equal(t, Up, <-stuck.requests)

	p.TurnOff()
	p.Play(Move)
	assert.Empty(t, stuck.requests)
}
