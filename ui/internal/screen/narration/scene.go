package narration

import (
	"slices"
	"strings"

	"diplomat/solitaire"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/spoken"
	"diplomat/ui/internal/table"
	"diplomat/ui/internal/words"
)

// scene is all that shows besides the cards. Only how it differs from the last one is said.
type scene struct {
	sheet   kit.Reading
	focus   kit.Control
	message screen.Reading
	pointer *mode.Pointer
	hand    table.Hand
}

func (n *Narrator) look() scene {
	f := n.Frame
	return scene{
		sheet: f.Stage.Read(), focus: f.Stage.Focused(), message: f.Board.Read(),
		pointer: f.Modes.Present().Pointer(), hand: f.Board.Table.Hand(),
	}
}

// tell says the news, and then what has changed.
func (n *Narrator) tell() {
	now := n.look()
	sentences := n.news
	if now.sheet.Lines != nil {
		sentences = append(sentences, n.sheetChange(now.sheet))
		now.message = n.told.message // What happens behind a sheet is said when that closes.
	} else {
		sentences = append(sentences, n.boardChange(now)...)
	}
	sentences = append(sentences, n.focusChange(now))
	if n.told.sheet.Lines != nil && now.sheet.Lines == nil && spoken.Sentences(sentences...) == "" {
		sentences = append(sentences, n.Frame.Get("speech.closed"))
	}
	n.news = nil
	n.told = now
	n.say(sentences...)
}

func newLines(now, before []string) []string {
	return slices.DeleteFunc(slices.Clone(now), func(line string) bool { return slices.Contains(before, line) })
}

func (n *Narrator) sheetChange(now kit.Reading) string {
	before := n.told.sheet.Lines
	if !slices.Equal(before, now.Lines) {
		n.line = 0
	}
	if n.told.sheet.Key == now.Key {
		return spoken.Sentences(newLines(now.Lines, before)...)
	}
	return n.sheet(now)
}

func (n *Narrator) sheet(r kit.Reading) string {
	return spoken.Sentences(slices.Concat(r.Lines, []string{n.enterKey(r.Primary), n.Frame.Get("speech.tab")})...)
}

func (n *Narrator) enterKey(label string) string {
	if label == "" {
		return ""
	}
	return n.Frame.Fill("speech.enter", words.With{"Label": label})
}

func (n *Narrator) boardChange(now scene) []string {
	if n.newTable {
		n.newTable = false
		n.told.message = screen.Reading{}
		n.told.pointer = nil
		readouts := n.readouts()
		whichTable := readouts[:min(len(readouts), 1)]
		return slices.Concat(whichTable, n.messageChange(now), []string{n.howToMove(), n.table().Tops()})
	}
	sentences := n.messageChange(now)
	if now.hand != n.told.hand && len(n.news) == 0 {
		sentences = append(sentences, n.hand(now.hand))
	}
	return sentences
}

// howToMove is said in a lesson, whose own words are for a mouse.
func (n *Narrator) howToMove() string {
	if !n.Frame.Modes.Present().IsLesson() {
		return ""
	}
	return n.Frame.Get("speech.how_to_move")
}

func (n *Narrator) readouts() (sentences []string) {
	for _, r := range n.Frame.Modes.View().Readouts() {
		sentences = append(sentences, r.Caption+" "+strings.ReplaceAll(r.Value, "/", n.Frame.Get("speech.of")))
	}
	return sentences
}

// messageChange is the new lines, the move that is pointed out, and new buttons. While the coach plays the game, a
// move is said only as it is made, and a hint's one button goes without saying.
func (n *Narrator) messageChange(now scene) (sentences []string) {
	before := n.told.message
	if !now.message.Routine {
		sentences = newLines(now.message.Lines, before.Lines)
	}
	coachPlays := n.Frame.Modes.InGame() && n.Frame.Modes.Present().Show() != nil
	if now.pointer != n.told.pointer && !coachPlays {
		sentences = append(sentences, n.pointed(now.pointer))
	}
	isHint := now.pointer != nil && now.pointer.Offered
	if !now.message.Routine && !isHint && !slices.Equal(now.message.Buttons, before.Buttons) {
		sentences = append(sentences, n.buttons(now.message))
	}
	return sentences
}

func (n *Narrator) buttons(r screen.Reading) string {
	others := newLines(r.Buttons, []string{r.Primary})
	if len(others) == 0 {
		return n.enterKey(r.Primary)
	}
	labels := words.With{"Labels": strings.Join(others, ", ")}
	return spoken.Sentences(n.enterKey(r.Primary), n.Frame.Fill("speech.buttons", labels))
}

// pointed adds the rows to what the message has said of a move or a card.
func (n *Narrator) pointed(p *mode.Pointer) string {
	switch {
	case p == nil || p.Move == solitaire.Draw():
		return ""
	case p.Played.Count > 0:
		played := n.Frame.Fill("speech.you_played", words.With{"Move": n.table().Advise(p.Played)})
		return spoken.Sentences(n.table().Advise(p.Move), played)
	case p.Move.Count > 0:
		return n.table().Advise(p.Move)
	}
	return n.table().Spot(p.Card.Pile, n.Frame.Modes.Present().Position().Len(p.Card.Pile)-p.Card.Index)
}

func (n *Narrator) hand(now table.Hand) string {
	before := n.told.hand
	switch {
	case now.Count > 0 && (now.Held != before.Held || now.Count != before.Count):
		return n.table().Held(now.Held, now.Count, now.Open)
	case now.Count == 0 && before.Count > 0:
		return n.Frame.Get("speech.put_back")
	case now.Spread && !before.Spread:
		return n.table().Waste()
	case now.Cursor != before.Cursor || now.ShowsCursor && !before.ShowsCursor:
		return n.table().Pile(now.Cursor)
	}
	return ""
}

func (n *Narrator) focusChange(now scene) string {
	c := now.focus
	before := n.told.focus
	f := n.Frame
	switch {
	case c == before || c == kit.Control{}:
		return ""
	case c.Role == kit.Typed && c.Label == "":
		return f.Get("speech.empty_field")
	case c.Role == kit.Typed && before.Role == kit.Typed:
		return c.Label
	case c.Role == kit.Typed:
		return f.Fill("speech.field", words.With{"Label": c.Label})
	}
	label := strings.TrimSuffix(c.Label, "…")
	switch {
	case c.Role == kit.Switch && c.On:
		label += ", " + f.Get("speech.switched_on")
	case c.Role == kit.Switch:
		label += ", " + f.Get("speech.switched_off")
	case c.On:
		label += ", " + f.Get("speech.chosen")
	}
	const longestHeading = 80
	isHeading := now.sheet.Lines != nil && c.Under != now.sheet.Lines[0] && len(c.Under) <= longestHeading
	if isHeading && c.Under != before.Under {
		return spoken.Sentences(c.Under, label)
	}
	return label
}
