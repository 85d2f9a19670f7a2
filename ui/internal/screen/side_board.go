package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/ui/internal/controller"
	"diplomat/ui/internal/kit"
	"diplomat/ui/table"
	"diplomat/ui/words"
)

// SideBoard is a board that shows a [controller.SideTable], with a dock for words and buttons.
type SideBoard struct {
	Board
	Frame *Frame
	side  *controller.SideTable
	play  func(solitaire.Move)

	advice *coach.Advice
}

// InitSide must come first. The board calls play with the player's moves, and refresh after each change.
func (b *SideBoard) InitSide(self fyne.Widget, f *Frame, side *controller.SideTable, play func(solitaire.Move), refresh func()) {
	b.Frame, b.side, b.play = f, side, play
	b.Init(self, table.New(side.Position(), f.Table, sideOwner{b}, f.Loop, f.Touch), f.Loop)
	side.Listener = func(event controller.Event) {
		if b.Follow(event, side.Position()) {
			b.advice = nil
			return
		}
		f.KeepAwake(StateOf(side.Show()))
		refresh()
		b.point()
	}
}

var sources = [...]words.Message{
	controller.PlayedLine: "review.show_played", controller.BetterLine: "review.better", controller.WinningLine: "review.hindsight",
}

func (b *SideBoard) point() {
	advice := b.side.Advice()
	changed := advice != b.advice
	if b.advice = advice; changed {
		b.Table.Point(advice, false)
	}
	if advice == nil {
		b.SetPanel(nil)
	} else if changed {
		b.SetPanel(b.note(*advice), Concerns(advice)...)
	}
}

func (b *SideBoard) note(advice coach.Advice) kit.Part {
	note := kit.Column(0)
	if source := b.side.Source(); source != controller.Unnamed {
		note.Add(kit.Strong(b.Frame.Get(sources[source])).Centred().In(kit.Brass))
	}
	note.Add(kit.Paragraph(b.reason(advice)).Centred())
	return kit.NewNote(note)
}

func (b *SideBoard) reason(a coach.Advice) string {
	switch source := b.side.Source(); {
	case a.Move == solitaire.Draw() && source != controller.BetterLine: // the coach has no part in it
		return b.Frame.Get("review.draws")
	case a.Move.To.IsFoundation() && source == controller.Unnamed: // a beginner must hear the plainest gain
		a.Reason = coach.Reason{Gain: coach.GoesUp, Rank: a.Card.Rank(), Suit: a.Card.Suit()}
	}
	return b.Frame.Advice(a)
}

// Restyle implements [Screen].
func (b *SideBoard) Restyle() {
	b.Table.SetOptions(b.Frame.Table)
	b.advice = nil
	b.side.Listener(controller.Changed{})
}

// Interrupt implements [Screen].
func (b *SideBoard) Interrupt() bool {
	b.side.StopShow()
	return b.Board.Interrupt()
}

// TakeKey reports whether a key steered or stopped a show, dropped a mark or the cursor, or left the screen.
func (b *SideBoard) TakeKey(key fyne.KeyName, leave func()) bool {
	switch {
	case SteerShow(b.side.Show(), key):
	case b.side.Show() != nil:
		b.side.StopShow()
	case !kit.IsBack(key):
		return false
	case key == fyne.KeyEscape && b.Table.ShowsCursor():
		b.Table.TypedKey(key)
	case !b.Interrupt():
		leave()
	}
	return true
}

// CloseTool is the button that leaves the screen.
func (b *SideBoard) CloseTool(leave func()) *kit.Button {
	return kit.Tool(b.Frame.Get("dialog.close"), theme.CancelIcon(), leave).AtLeast(56)
}

// ToolsOr returns a show's controls during a show, and else the given tools.
func (b *SideBoard) ToolsOr(tools ...kit.Part) kit.Part {
	if show := b.side.Show(); show != nil {
		return b.Frame.ShowTools(show, b.side.StopShow)
	}
	return kit.Strip(tools...)
}

type sideOwner struct{ *SideBoard }

func (o sideOwner) Play(m solitaire.Move) { o.play(m) }

func (o sideOwner) Refused(r solitaire.Refusal) {
	o.Refuse(r.Move, o.Frame.Refusal(o.side.Position(), r))
}

func (o sideOwner) Touched() {
	o.side.StopShow()
	o.Hush()
	o.SetPanel(nil) // the table drops the arrow itself
}

func (sideOwner) Settled() {}
