package screen

import (
	"image/color"
	"slices"

	"diplomat/solitaire"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/words"
)

// Message describes what stands in the place for messages.
type Message struct {
	Items []Item
	// Buttons stand at the foot.
	Buttons []Choice
	// Cards are the ones that its words mean, where they have twins.
	Cards []solitaire.Card
	// Aside says that the player may as well play on, so Enter does not press the primary button.
	Aside bool
	// Routine says that it holds no news, so a voice says it only when asked.
	Routine bool
}

// Add appends items.
func (m *Message) Add(items ...Item) { m.Items = append(m.Items, items...) }

// Name says that the words mean the cards at the two ends of a move.
func (m *Message) Name(p solitaire.Position, move solitaire.Move) {
	if move == solitaire.Draw() {
		return
	}
	m.Cards = append(m.Cards, p.FromTop(move.From, move.Count))
	if p.Len(move.To) > 0 {
		m.Cards = append(m.Cards, p.FromTop(move.To, 1))
	}
}

// Choice describes a button.
type Choice struct {
	Label string
	Do    func()

	primary bool
}

// Choice describes a button for a message.
func (f *Frame) Choice(label words.Message, do func()) Choice {
	return Choice{Label: f.Get(label), Do: do}
}

// CommandChoice describes a button that runs a command.
func (f *Frame) CommandChoice(label words.Message, command mode.Command) Choice {
	return f.Choice(label, f.Commands.Runner(command))
}

// Primary makes it the button that stands out, and that Enter presses.
func (c Choice) Primary() Choice {
	c.primary = true
	return c
}

func (c Choice) looksLike(other Choice) bool {
	return c.Label == other.Label && c.primary == other.primary
}

// Item describes one thing in a message: a text, a row of buttons, or a part that its view keeps.
type Item struct {
	look
	choices []Choice
	figures []Figure
}

// look is all of an item that can be compared.
type look struct {
	style    style
	text     string
	ink      color.NRGBA
	part     kit.Part
	revealed bool
}

type style uint8

const (
	heading style = iota
	strong
	lead
	paragraph
	caption
	row
	link
	kept
	figures
)

func text(s style, words string, ink color.NRGBA) Item {
	return Item{look: look{style: s, text: words, ink: ink}}
}

// Heading is large, bold text.
func Heading(words string) Item { return text(heading, words, kit.BrightInk) }

// Strong is bold text.
func Strong(words string) Item { return text(strong, words, kit.BrightInk) }

// Lead is the main text of its message.
func Lead(words string) Item { return text(lead, words, kit.BrightInk) }

// Paragraph is plain text.
func Paragraph(words string) Item { return text(paragraph, words, kit.BrightInk) }

// Caption is small, quiet text.
func Caption(words string) Item { return text(caption, words, kit.QuietInk) }

// Row is buttons side by side.
func Row(choices ...Choice) Item { return Item{look: look{style: row}, choices: choices} }

// Link is a line of a list that can be tapped.
func Link(choice Choice) Item { return Item{look: look{style: link}, choices: []Choice{choice}} }

// Kept is a part that its view keeps up to date, such as a graph.
func Kept(part kit.Part) Item { return Item{look: look{style: kept, part: part}} }

// Figure is a number with its name.
type Figure struct{ Value, Name string }

// Figures shows numbers side by side. A voice reads the sentence instead.
func Figures(sentence string, all ...Figure) Item {
	return Item{look: look{style: figures, text: sentence}, figures: all}
}

// In changes the colour of a text.
func (i Item) In(ink color.NRGBA) Item {
	i.ink = ink
	return i
}

// Revealed has the item scrolled into view, in a message that is too long for its place.
func (i Item) Revealed() Item {
	i.revealed = true
	return i
}

func (i Item) looksLike(other Item) bool {
	return i.look == other.look && slices.EqualFunc(i.choices, other.choices, Choice.looksLike)
}

func (m Message) isEmpty() bool { return len(m.Items) == 0 && len(m.Buttons) == 0 }

// choices lists all that can be pressed.
func (m Message) choices() (all []Choice) {
	for _, item := range m.Items {
		all = append(all, item.choices...)
	}
	return append(all, m.Buttons...)
}
