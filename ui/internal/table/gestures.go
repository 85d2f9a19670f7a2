package table

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"diplomat/ui/internal/loop"
	"diplomat/ui/internal/pointer"
)

const (
	dragSlop = 6 // A pointer that moves this far takes the card along.
	holdTime = 400 * time.Millisecond
	// stallTime is how long a drag that lies still may hold up later fingers. Its lift may have been lost.
	stallTime = 300 * time.Millisecond
)

// listener hears what the pointers mean. Every press ends in one tap, drop or
// abandon, in the order in which the pointers landed.
type listener interface {
	press()
	hold(at fyne.Position)
	drag(from, to fyne.Position)
	drop(from, to fyne.Position)
	tap(at fyne.Position)
	secondaryTap(at fyne.Position)
	abandon()
}

// contact is one finger, or the mouse, from its landing until the listener has been told of its lift.
type contact struct {
	id        pointer.ID
	start, at fyne.Position
	reach     float32 // the furthest that it has been from its start
	lifted    bool
}

// gestures recognises taps, holds and drags.
type gestures struct {
	listener          listener
	loop              loop.Loop
	contacts          []*contact // not yet reported, in order of landing
	holding, stalling loop.Timer
}

// Pointers is for a window that hears all pointers itself, and hands the table its share.
func (t *Table) Pointers() pointer.Listener { return &t.gestures }

func (g *gestures) Down(id pointer.ID, at fyne.Position) {
	if g.find(id) != nil {
		g.reset() // Its lift was never reported.
	}
	// A new finger makes a tap of one that is resting, but waits for a drag.
	if len(g.contacts) > 0 && g.contacts[0].reach < pointer.Slop {
		g.lift(g.contacts[0])
	}
	g.contacts = append(g.contacts, &contact{id: id, start: at, at: at})
	g.listener.press()
	if len(g.contacts) == 1 {
		g.holding.Set(g.loop, holdTime, func() { g.listener.hold(at) })
	} else if len(g.contacts) == 2 {
		g.watchForStall()
	}
}

func (g *gestures) Move(id pointer.ID, at fyne.Position) {
	c := g.track(id, at)
	if c == nil || c != g.contacts[0] || c.reach < dragSlop {
		return
	}
	if c.reach >= pointer.Slop {
		g.holding.Stop()
	}
	g.watchForStall()
	g.listener.drag(c.start, at)
}

func (g *gestures) Up(id pointer.ID, at fyne.Position) {
	g.track(id, at)
	g.Lose(id)
}

func (g *gestures) Lose(id pointer.ID) {
	c := g.find(id)
	if c != nil {
		g.lift(c)
	}
}

func (g *gestures) RightClick(at fyne.Position) {
	if len(g.contacts) == 0 {
		g.listener.press()
		g.listener.secondaryTap(at)
	}
}

func (g *gestures) reset() {
	g.contacts = nil
	g.holding.Stop()
	g.stalling.Stop()
	g.listener.abandon()
}

func (g *gestures) lift(c *contact) {
	c.lifted = true
	if c == g.contacts[0] {
		g.report()
	}
}

// report tells of the lifted contacts whose turn has come.
func (g *gestures) report() {
	g.holding.Stop()
	for len(g.contacts) > 0 && g.contacts[0].lifted {
		c := g.contacts[0]
		g.contacts = g.contacts[1:]
		if c.reach < pointer.Slop {
			g.listener.tap(c.start)
		} else {
			g.listener.drop(c.start, c.at)
		}
	}
	g.watchForStall()
}

// watchForStall gives up the first contact if it lies still while others wait behind it.
func (g *gestures) watchForStall() {
	g.stalling.Stop()
	if len(g.contacts) > 1 {
		g.stalling.Set(g.loop, stallTime, func() {
			g.contacts = g.contacts[1:]
			g.listener.abandon()
			g.listener.press()
			g.report()
		})
	}
}

func (g *gestures) find(id pointer.ID) *contact {
	i := slices.IndexFunc(g.contacts, func(c *contact) bool { return c.id == id && !c.lifted })
	if i >= 0 {
		return g.contacts[i]
	}
	return nil
}

func (g *gestures) track(id pointer.ID, at fyne.Position) *contact {
	c := g.find(id)
	if c != nil {
		c.at = at
		c.reach = max(c.reach, pointer.Distance(c.start, at))
	}
	return c
}
