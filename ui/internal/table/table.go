// Package table is the card table: layout, gestures and animation.
//
// The model moves first and the picture follows. Input is read against the
// position that all earlier input left, never against cards in flight, so
// nothing waits and nothing is dropped.
package table

import (
	"errors"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
	"diplomat/ui/internal/loop"
	"diplomat/ui/internal/pointer"
	"diplomat/ui/internal/sound"
	"diplomat/ui/internal/words"
)

// Options are the player's choices that concern the table.
type Options struct {
	Style      cardart.Style
	Words      *words.Words
	LeftHanded bool
	// Glide is how long a card's journey takes; 0 turns animation off.
	Glide time.Duration
	// StepRuns shows a run's move card by card through the empty rows.
	StepRuns bool
	// OneTap lets a single tap do what a double tap does.
	OneTap bool
	// NoDoubleTap is for hands that tap twice without meaning to.
	NoDoubleTap bool
	Cloth       cardart.Cloth
	// Sound may be nil.
	Sound *sound.Player
}

// Owner holds the game that a table shows.
type Owner interface {
	// Play gets each legal move that the player makes, and answers by calling [Table.Play].
	Play(solitaire.Move)
	// Refused gets each move that the player tried in vain.
	Refused(solitaire.Refusal)
	// Touched is told of each press and key, before it takes effect.
	Touched()
	// Settled is told when the picture has caught up with the position.
	Settled()
}

// Table shows a position and turns pointer, finger and key into moves.
type Table struct {
	widget.BaseWidget
	// OnSpread, if set, is told when the waste has been spread out or gathered again.
	OnSpread func()
	// OnTell, if set, is given the answer when the player asks about something on the table.
	OnTell func(text string)
	// OnMisfit, if set, is told when marked cards do not fit on a tapped card, which is then marked instead.
	OnMisfit func(solitaire.Refusal)

	owner    Owner
	loop     loop.Loop
	options  Options
	room     Room
	position solitaire.Position
	layout   layout
	arranged fyne.Size // the size that the layout is for

	gestures   gestures
	backlog    backlog
	hand       hand
	lastMoved  []selection
	offer      offer
	scene      scene
	art        art
	felt       felt
	marks      marks
	waste      wasteList
	ghost      ghost
	named      []solitaire.Card
	surface    fyne.CanvasObject
	objects    []fyne.CanvasObject
	onlyCards  bool
	ticking    bool // update has asked for frames
	toldSpread bool // what OnSpread was last told of
}

// New makes a table that shows p and listens to fingers or to a mouse.
func New(p solitaire.Position, options Options, owner Owner, l loop.Loop, touch bool) *Table {
	t := &Table{owner: owner, loop: l, options: options, position: p, felt: newFelt()}
	t.waste.more = newBadge()
	t.scene = newScene(p, t.soundOnLanding)
	t.backlog.table = t
	t.gestures = gestures{listener: &t.backlog, loop: l}
	t.surface = pointer.NewSurface(&t.gestures, touch)
	t.ExtendBaseWidget(t)
	t.arrange()
	return t
}

// SetOptions applies new options at once.
func (t *Table) SetOptions(options Options) {
	t.options = options
	t.arrange()
}

// ShowOnlyCards leaves out the lettering, or brings it back.
func (t *Table) ShowOnlyCards(only bool) {
	t.onlyCards = only
	t.update()
}

// Lay puts position p on the table at once, and forgets every finger and mark.
// A card that flew there from another game would give away where it hides.
func (t *Table) Lay(p solitaire.Position) {
	t.backlog.waiting = nil
	t.gestures.reset()
	t.hand = hand{usesKeys: t.hand.usesKeys}
	t.lastMoved = nil
	t.position = p
	t.scene.skipTo(p)
	t.scene.jump = true
	t.update()
}

// InHand reports whether Escape has something to end: a mark, a spread waste, a search or the cursor.
func (t *Table) InHand() bool {
	return t.hand.held.count > 0 || t.hand.spread || t.hand.search.isOn() || t.hand.showsCursor
}

// GlideTo lets the cards glide straight to position p.
func (t *Table) GlideTo(p solitaire.Position) {
	if p != t.position {
		t.lastMoved = grownPile(&t.position, &p)
	}
	t.position = p
	t.letGo()
	t.scene.skipTo(p)
	t.update()
}

// grownPile finds the cards that an undo has put back.
func grownPile(before, after *solitaire.Position) []selection {
	for pile := range solitaire.Stock {
		grown := min(after.Len(pile)-before.Len(pile), after.Available(pile))
		if grown > 0 && after.Moves() == before.Moves()-1 {
			return []selection{{pile: pile, count: grown}}
		}
	}
	return nil
}

// Deal gathers the cards face down and deals position p. A card that flew there
// from the last game would give away where it hides.
func (t *Table) Deal(p solitaire.Position) {
	t.hand.showsCursor = false
	t.lastMoved = nil
	t.position = p
	t.letGo()
	t.scene.skipTo(p)
	t.scene.gather(t.layout.cardRect(&p, solitaire.Stock, 0).Position)
	t.scene.enqueue(paceDeal(p, t.options))
	t.update()
}

// Play shows legal moves being made, and all that follows them by itself.
func (t *Table) Play(moves ...solitaire.Move) {
	t.letGo()
	t.scene.skipTo(t.position)
	for _, m := range moves {
		steps := t.position.Steps(m)
		stockBefore := t.position.Len(solitaire.Stock)
		t.position = steps[len(steps)-1].After
		t.lastMoved = []selection{{pile: m.To, count: min(m.Count, t.position.Available(m.To))}}
		if m != solitaire.Draw() && t.position.Len(solitaire.Stock) < stockBefore {
			t.lastMoved = append(t.lastMoved, selection{pile: solitaire.Waste, count: 1})
		}
		t.scene.enqueue(pace(m, steps, t.options))
	}
	t.update()
}

// Point shows advice until the next input or change of position.
func (t *Table) Point(advice Advice) {
	if advice != (Advice{}) {
		t.GlideTo(t.position)
	}
	t.hand.hint = hint{Advice: advice, since: t.loop.Now()}
	t.update()
}

// Interrupt forgets every finger and mark, for when their ends may never be reported.
func (t *Table) Interrupt() {
	t.backlog.waiting = nil
	t.gestures.reset()
	t.GlideTo(t.position)
}

// try asks the owner to play m, or tells it why that cannot be.
func (t *Table) try(m solitaire.Move) {
	var refusal solitaire.Refusal
	if errors.As(t.position.Check(m), &refusal) {
		t.options.Sound.Play(sound.Refusal)
		t.owner.Refused(refusal)
	} else {
		t.owner.Play(m)
	}
}

// soundOnLanding plays a card's sound when it all but lies still.
func (t *Table) soundOnLanding(f frame) {
	effect := sound.Move
	delay := t.options.Glide * 3 / 4
	switch {
	case t.options.Sound == nil:
		return
	case f.position.Won():
		effect = sound.Win
	case f.move == solitaire.Draw():
		effect = sound.Draw
		delay = 0
	case f.move.To.IsFoundation():
		effect = sound.Up
	}
	t.loop.After(delay, func() { t.options.Sound.Play(effect) })
}

// update brings the picture up to date, and keeps doing so while anything moves.
func (t *Table) update() {
	t.draw()
	if t.hand.spread != t.toldSpread && t.OnSpread != nil {
		t.toldSpread = t.hand.spread
		t.OnSpread()
	}
	if t.ticking {
		return
	}
	t.ticking = true
	t.loop.EachFrame(func() bool {
		t.ticking = t.draw()
		if t.ticking {
			return true
		}
		t.owner.Settled()
		return false
	})
}
