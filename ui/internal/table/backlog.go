package table

import "fyne.io/fyne/v2"

// backlog is input that waits while the owner holds a move back. It hears the gestures, and passes them on in order.
type backlog struct {
	table   *Table
	holding bool
	waiting []func()
}

// HoldInput makes taps and keys wait, or lets them go on.
func (t *Table) HoldInput(hold bool) {
	b := &t.backlog
	if b.holding && !hold {
		t.loop.After(0, b.run) // The owner is still in the middle of its move.
	}
	b.holding = hold
}

func (b *backlog) add(input func()) {
	if b.holding || len(b.waiting) > 0 {
		b.waiting = append(b.waiting, input)
		return
	}
	input()
}

func (b *backlog) run() {
	for !b.holding && len(b.waiting) > 0 {
		input := b.waiting[0]
		b.waiting = b.waiting[1:]
		input()
	}
}

func (b *backlog) press()                        { b.add(b.table.press) }
func (b *backlog) abandon()                      { b.add(b.table.abandon) }
func (b *backlog) hold(at fyne.Position)         { b.add(func() { b.table.hold(at) }) }
func (b *backlog) tap(at fyne.Position)          { b.add(func() { b.table.tap(at) }) }
func (b *backlog) secondaryTap(at fyne.Position) { b.add(func() { b.table.secondaryTap(at) }) }
func (b *backlog) drag(from, to fyne.Position)   { b.add(func() { b.table.drag(from, to) }) }
func (b *backlog) drop(from, to fyne.Position)   { b.add(func() { b.table.drop(from, to) }) }
