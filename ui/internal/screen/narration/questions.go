package narration

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
	"diplomat/ui/internal/spoken"
)

// TypedKey answers the keys that ask about the table, and reports whether the key was one. They change nothing.
func (n *Narrator) TypedKey(key fyne.KeyName) bool {
	if !n.on {
		return false
	}
	if answer := n.asking; answer != nil {
		n.asking = nil
		answer(key)
		return true
	}
	switch key {
	case fyne.KeyA:
		n.say(n.last)
	case fyne.KeyK:
		n.say(n.Frame.WithKeys("speech.keys"))
	case fyne.KeyB:
		n.say(n.everything()...)
	default:
		if n.Frame.Stage.HasSheet() {
			return n.readOn(key)
		}
		return n.askAboutCards(key)
	}
	return true
}

// readOn lets Down and Up read a sheet a line at a time, until a button has the keyboard.
func (n *Narrator) readOn(key fyne.KeyName) bool {
	by, isArrow := map[fyne.KeyName]int{fyne.KeyDown: 1, fyne.KeyUp: -1}[key]
	if !isArrow || n.Frame.Stage.Focused().Button != nil {
		return false
	}
	lines := slices.DeleteFunc(n.Frame.Stage.Read().Lines, func(line string) bool { return line == "" })
	n.line = min(max(n.line+by, 0), len(lines)-1)
	n.say(lines[n.line])
	return true
}

// everything is the open sheet, or else the message and the figures on the bar.
func (n *Narrator) everything() []string {
	now := n.look()
	if now.sheet.Lines != nil {
		return []string{n.sheet(now.sheet)}
	}
	return slices.Concat(now.message.Lines, []string{n.pointed(now.pointer), n.buttons(now.message)}, n.readouts())
}

func (n *Narrator) askAboutCards(key fyne.KeyName) bool {
	switch key {
	case fyne.KeyT:
		n.say(n.table().Tops())
	case fyne.KeyD:
		n.say(n.table().Rows())
	case fyne.KeyV:
		n.say(n.table().Waste())
	case fyne.KeyG:
		n.say(n.table().Foundations())
	case fyne.KeyE:
		n.say(n.table().Room())
	case fyne.KeyN:
		n.say(n.table().Moves())
	case fyne.KeyI:
		n.askForRow(spoken.Table.Pile)
	case fyne.KeyO:
		n.askForRow(spoken.Table.RowWithSuits)
	case fyne.KeyC:
		n.say(n.Frame.Get("speech.which_rank"))
		n.asking = n.takeRank
	default:
		return false
	}
	return true
}

func (n *Narrator) giveUp() { n.say(n.Frame.Get("speech.cancelled")) }

func (n *Narrator) askForRow(describe func(spoken.Table, solitaire.Pile) string) {
	n.say(n.Frame.Get("speech.which_row"))
	n.asking = func(key fyne.KeyName) {
		row := slices.Index(strings.Fields("1 2 3 4 5 6 7 8"), string(key))
		if row < 0 {
			n.giveUp()
			return
		}
		n.say(describe(n.table(), solitaire.Row(row)))
	}
}

// takeRank reads the letter on a card. The ace is also 1, and the ten is 0.
func (n *Narrator) takeRank(key fyne.KeyName) {
	letters := n.Frame.Indices()
	digits := strings.Fields("1 2 3 4 5 6 7 8 9 0")
	rank := solitaire.Rank(1 + max(slices.Index(letters[:], string(key)), slices.Index(digits, string(key))))
	if rank == 0 {
		n.giveUp()
		return
	}
	n.say(n.Frame.Get("speech.which_suit"))
	n.asking = func(key fyne.KeyName) { n.takeSuit(rank, key) }
}

// takeSuit reads a suit's first letter, or Enter for all four.
func (n *Narrator) takeSuit(rank solitaire.Rank, key fyne.KeyName) {
	var suits []solitaire.Suit
	for suit := range solitaire.Spades + 1 {
		if key == fyne.KeyReturn || strings.EqualFold(n.Frame.Suit(suit)[:1], string(key)) {
			suits = append(suits, suit)
		}
	}
	if suits == nil {
		n.giveUp()
		return
	}
	n.say(n.table().Find(rank, suits...))
}
