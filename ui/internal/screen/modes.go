package screen

import (
	"slices"

	"diplomat/ui/internal/mode"
)

// Modes is the present mode, and those that wait under it. The lowest is the game, which is never left.
type Modes struct {
	// OnSwitch is told when another mode has become the present one.
	OnSwitch func()
	// OnEvent hears the present mode's events.
	OnEvent func(mode.Event)

	stack []visit
}

type visit struct {
	view View
	back func()
}

// NewModes starts in the game.
func NewModes(game View) *Modes {
	m := &Modes{OnSwitch: func() {}, OnEvent: func(mode.Event) {}}
	m.push(game, nil)
	return m
}

func (m *Modes) push(view View, back func()) {
	m.stack = append(m.stack, visit{view, back})
	view.Mode().Listen(func(event mode.Event) {
		if view == m.View() {
			m.OnEvent(event)
		}
	})
}

// View returns the view of the present mode.
func (m *Modes) View() View { return m.stack[len(m.stack)-1].view }

// Present returns the present mode.
func (m *Modes) Present() mode.Mode { return m.View().Mode() }

// InGame reports whether the player's own game has the table.
func (m *Modes) InGame() bool { return len(m.stack) == 1 }

// Visit ends every mode but the game, and opens another. When the player leaves it, back is called, unless it is nil.
func (m *Modes) Visit(view View, back func()) {
	m.Present().Touch()
	m.closeAbove(1)
	m.push(view, back)
	m.OnSwitch()
}

// Descend opens a mode over the present one, which waits for the player to come back.
func (m *Modes) Descend(view View) {
	m.Present().Touch()
	m.push(view, nil)
	m.OnSwitch()
}

// Leave ends the present mode, and goes back to where it was opened from.
func (m *Modes) Leave() {
	if m.InGame() {
		return
	}
	back := m.stack[len(m.stack)-1].back
	m.closeAbove(len(m.stack) - 1)
	m.OnSwitch()
	if back != nil {
		back()
	}
}

// ReturnToGame ends every other mode.
func (m *Modes) ReturnToGame() {
	if !m.InGame() {
		m.closeAbove(1)
		m.OnSwitch()
	}
}

func (m *Modes) closeAbove(height int) {
	for _, v := range m.stack[height:] {
		v.view.Mode().Close()
	}
	m.stack = slices.Delete(m.stack, height, len(m.stack))
}
