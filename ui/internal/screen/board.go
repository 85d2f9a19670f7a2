package screen

import (
	"slices"

	"fyne.io/fyne/v2/canvas"

	"diplomat/solitaire"
	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/loop"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/table"
)

// Board fills the window: one table, its bars, and one place for messages. The modes take turns at it,
// and it does not know which one it shows.
type Board struct {
	kit.Base
	Table *table.Table
	// Notices returns what must be said below the mode's own message.
	Notices func() []Item
	// OnUpdate is told whenever the board has been brought up to date.
	OnUpdate func()
	// OnRemark is told of each remark.
	OnRemark func(string)

	frame *Frame
	bars  bars
	dock  *dock
	// bottomGround lies under the bottom bar, and hides the end of a row that hangs over the table's edge.
	bottomGround canvas.Rectangle

	remark   string
	fading   loop.Timer
	pointer  *mode.Pointer // the one that the table shows
	inFlight bool          // The picture has yet to catch up with the position.
	awake    bool

	onlyCards bool
	menuRoom  float32
}

// NewBoard shows the present mode. Until [Board.ShowAll] it paints only the cards, which is quick,
// and keeps room for a menu bar that is yet to come.
func NewBoard(f *Frame, menuRoom float32) *Board {
	b := &Board{frame: f, bars: bars{frame: f}, dock: newDock(f), onlyCards: true, menuRoom: menuRoom}
	b.Notices = func() []Item { return nil }
	b.OnUpdate = func() {}
	b.OnRemark = func(string) {}
	b.Table = table.New(f.Modes.Present().Position(), f.Table, tableOwner{b}, f.Loop, f.Touch)
	b.Table.OnSpread = b.Update
	b.Table.OnTell = b.Answer
	b.Table.OnMisfit = b.misfit
	b.Table.ShowOnlyCards(true)
	b.Extend(b, b.arrange, b.Table)
	return b
}

// ShowAll follows the first paint.
func (b *Board) ShowAll() {
	b.onlyCards = false
	b.menuRoom = 0
	b.Table.ShowOnlyCards(false)
	b.Restyle()
}

// Restyle follows a change of language or settings.
func (b *Board) Restyle() {
	b.Table.SetOptions(b.frame.Table)
	b.bars = bars{frame: b.frame}
	b.dock.clear()
	b.remark = ""
	b.Update()
}

// Switch lays out the cards of a mode that has just become the present one.
func (b *Board) Switch() {
	b.Table.SetRoom(b.frame.Modes.View().Room())
	b.Table.Lay(b.frame.Modes.Present().Position())
	b.pointer = nil
	b.remark = ""
	b.Update()
}

// Hear follows an event of the present mode.
func (b *Board) Hear(event mode.Event) {
	position := b.frame.Modes.Present().Position()
	switch e := event.(type) {
	case mode.Changed:
		b.Update()
		return
	case mode.News:
		b.Say(b.frame.Get(news[e]))
		return
	case mode.Moved:
		b.Table.Play(e.Moves...)
	case mode.Rewound:
		b.Table.GlideTo(position)
	case mode.Dealt:
		b.Table.Deal(position)
	}
	b.inFlight = true
	b.pointer = nil
	b.remark = ""
}

// AtRest reports whether the cards have landed.
func (b *Board) AtRest() bool { return !b.inFlight }

// Update derives all that shows from the present mode.
func (b *Board) Update() {
	if b.onlyCards {
		return
	}
	view := b.frame.Modes.View()
	b.point(view.Mode().Pointer())
	b.Table.HoldInput(view.Mode().IsJudging())
	b.keepAwake(view.Mode().Show())
	message := b.message(view)
	as := b.shapeOf()
	if as == result && b.inFlight { // The last cards are still crossing its place.
		message = Message{}
	}
	b.Table.Name(b.frame.namedCards(message))
	changed := b.dock.show(message, as)
	b.placeDock()
	if changed {
		b.dock.settle()
	}
	rearrange := b.bars.show(view, barsFor(b.Size()).oneBar)
	if b.stack() || rearrange {
		b.Rearrange()
	}
	b.OnUpdate()
}

func (b *Board) message(view View) Message {
	f := b.frame
	var remark []Item
	if b.remark != "" {
		remark = append(remark, Strong(b.remark).In(kit.Brass).Revealed())
	}
	if b.Table.WasteIsSpread() {
		if remark == nil {
			remark = append(remark, Strong(f.Get("table.spread")))
		}
		return Message{Items: remark, Buttons: []Choice{f.Choice("dialog.close", b.Table.SpreadWaste)}}
	}
	message := view.Message()
	message.Items = slices.Concat(remark, message.Items, b.Notices())
	return message
}

func (b *Board) point(pointer *mode.Pointer) {
	if pointer == b.pointer {
		return
	}
	b.pointer = pointer
	if pointer == nil {
		b.Table.Point(table.Advice{})
		return
	}
	b.remark = ""
	b.Table.Point(table.Advice{Move: pointer.Move, Offered: pointer.Offered, Played: pointer.Played})
}

// keepAwake stops a tablet's screen from going dark while a show plays.
func (b *Board) keepAwake(show *mode.Show) {
	playing := show != nil && !show.Paused()
	if playing != b.awake {
		b.awake = playing
		device.KeepAwake(playing)
	}
}

// PressPrimary does what the message's primary button does, and reports whether it has one.
func (b *Board) PressPrimary() bool { return b.dock.pressPrimary() }

// Interrupt ends any hint or show and forgets every finger and mark, for when the player turns to something else.
func (b *Board) Interrupt() {
	b.frame.Modes.Present().Touch()
	b.Table.Interrupt()
}

// tableOwner is the face that the board shows to its table.
type tableOwner struct{ board *Board }

func (o tableOwner) Play(m solitaire.Move) { o.board.frame.Modes.Present().Play(m) }

func (o tableOwner) Refused(r solitaire.Refusal) {
	f := o.board.frame
	f.Say(f.Refusal(f.Modes.Present().Position(), r))
}

func (o tableOwner) Touched() {
	o.board.frame.Modes.Present().Touch()
	o.board.hush()
}

func (o tableOwner) Settled() {
	o.board.inFlight = false
	o.board.Update()
}
