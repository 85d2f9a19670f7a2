package table

import (
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"diplomat/ui/loop"
)

const (
	dragSlop = 6  // a pointer that moves this far takes the card along
	tapSlop  = 20 // yet one that never got this far was a shaky tap
	holdTime = 400 * time.Millisecond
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

type pointerID int

type pointer struct {
	id        pointerID
	start, at fyne.Position
	reach     float32 // the furthest that it has been from its start
	lifted    bool
	reported  bool
}

// gestures recognises taps, holds and drags. Fyne's own recognisers delay
// taps, lose shaky ones and cannot tell fingers apart.
type gestures struct {
	listener listener
	loop     loop.Loop
	pointers []*pointer // in order of landing
	holding  loop.Timer
}

func (g *gestures) down(id pointerID, at fyne.Position) {
	if slices.ContainsFunc(g.pointers, func(p *pointer) bool { return p.id == id && !p.lifted }) {
		g.reset() // its lift was never reported
	}
	// A new finger makes a tap of one that is resting, but waits for a drag.
	if first := g.first(); first != nil && first.reach < tapSlop {
		g.report(first)
	}
	g.pointers = append(g.pointers, &pointer{id: id, start: at, at: at})
	g.listener.press()
	if g.first() == g.pointers[len(g.pointers)-1] {
		g.holding.Set(g.loop, holdTime, func() { g.listener.hold(at) })
	}
}

func (g *gestures) move(id pointerID, at fyne.Position) {
	p := g.track(id, at)
	if p != nil && p == g.first() && p.reach >= dragSlop {
		if p.reach >= tapSlop {
			g.holding.Stop()
		}
		g.listener.drag(p.start, at)
	}
}

func (g *gestures) up(id pointerID, at fyne.Position) {
	if p := g.track(id, at); p != nil {
		g.lift(p)
	}
}

// lose ends a pointer where it was last seen.
func (g *gestures) lose(id pointerID) {
	for _, p := range g.pointers {
		if p.id == id && !p.lifted {
			g.lift(p)
			return
		}
	}
}

func (g *gestures) reset() {
	g.pointers = nil
	g.holding.Stop()
	g.listener.abandon()
}

func (g *gestures) lift(p *pointer) {
	p.lifted = true
	for first := g.first(); first != nil && first.lifted; first = g.first() {
		g.report(first)
	}
	g.pointers = slices.DeleteFunc(g.pointers, func(p *pointer) bool { return p.lifted && p.reported })
}

func (g *gestures) report(p *pointer) {
	p.reported = true
	g.holding.Stop()
	if p.reach < tapSlop {
		g.listener.tap(p.start)
	} else {
		g.listener.drop(p.start, p.at)
	}
}

// first returns the pointer whose turn it is.
func (g *gestures) first() *pointer {
	for _, p := range g.pointers {
		if !p.reported {
			return p
		}
	}
	return nil
}

// track moves the pointer with the given ID or else the nearest, since iOS
// forgets all IDs when one finger lifts.
func (g *gestures) track(id pointerID, at fyne.Position) (found *pointer) {
	for _, p := range g.pointers {
		if p.lifted || found != nil && found.id == id {
			continue
		}
		if found == nil || p.id == id || distance(p.at, at) < distance(found.at, at) {
			found = p
		}
	}
	if found != nil {
		found.at, found.reach = at, max(found.reach, distance(found.start, at))
	}
	return found
}

func distance(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}
