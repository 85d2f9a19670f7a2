package screen

import (
	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/words"
)

// Score fills the placeholders of a message about a game's time and moves.
func (f *Frame) Score(g *play.Game) words.With {
	return words.With{
		"Time":    words.Clock(g.Clock().Elapsed()),
		"Moves":   f.Count("count.moves", g.Position().Moves()),
		"Singles": f.Count("count.single_moves", g.Position().SingleMoves()),
	}
}

// OutOf says a place in a row of things, such as "Move 2 of 4".
func (f *Frame) OutOf(what words.Message, number, all int) string {
	return f.Fill(what, words.With{"Number": f.Number(number), "All": f.Number(all)})
}

var sourceTitles = map[mode.Source]words.Message{
	mode.PlayedLine:  "review.as_played",
	mode.WinningLine: "review.hindsight",
}

// AddPointed says the move that is pointed out, if there is one, and what it is for.
func (f *Frame) AddPointed(message *Message, pointer *mode.Pointer) {
	if pointer == nil || pointer.Move.Count == 0 {
		return
	}
	p := f.Modes.Present().Position()
	message.Name(p, pointer.Move)
	if title, named := sourceTitles[pointer.Source]; named {
		message.Add(Strong(f.Get(title)).In(kit.Brass))
	}
	a := pointer.Advice
	if a == nil {
		message.Add(Lead(f.Move(p, pointer.Move)).In(kit.Sky).Revealed())
		return
	}
	message.Add(Lead(f.Hint(p, *a)).Revealed())
	message.Cards = append(message.Cards, aimOf(p, *a)...)
	if reason := f.Reason(p, *a); reason != "" {
		message.Add(Paragraph(reason).In(kit.QuietInk))
	}
	message.Add(f.placeInPlan(*a)...)
}

// aimOf returns the card that advice names besides those of its move, if there is one.
func aimOf(p solitaire.Position, a steps.Advice) []solitaire.Card {
	switch kind := a.Step.Goal.Kind; {
	case a.Move == solitaire.Draw() && a.Reason != steps.NoReason:
		return []solitaire.Card{a.Declined.CardAt(p)}
	case kind == steps.Unnamed || kind == steps.Win:
		return nil
	}
	return []solitaire.Card{a.Aim.CardAt(p)}
}

func (f *Frame) placeInPlan(a steps.Advice) []Item {
	switch {
	case a.Long:
		return []Item{Paragraph(f.OutOf("step.long_plan", a.StepNumber, a.Steps)).In(kit.Brass)}
	case len(a.Step.Moves) > 1:
		return []Item{Paragraph(f.OutOf("step.move", a.MoveNumber, len(a.Step.Moves))).In(kit.Sky)}
	}
	return nil
}

// Accuracy says a game's, and does not pass hints off as the player's own play.
func (f *Frame) Accuracy(accuracy int, aids play.Aids) string {
	if aids.Has(play.Hint) {
		return f.Fill("accuracy.helped", words.With{"Number": f.Number(accuracy)})
	}
	return f.Fill("accuracy.of", words.With{"Number": f.Number(accuracy)})
}

// Hinted is the message while an adviser thinks, offers a hint, or has a step under way. It is empty otherwise.
func (f *Frame) Hinted(adviser *mode.Adviser, bar *kit.Progress) (message Message) {
	pointer := f.Modes.Present().Pointer()
	topic, progress := adviser.SlowThought()
	unfinished, inStep := adviser.Unfinished()
	switch {
	case topic != mode.NoTopic:
		bar.Set(progress)
		message.Add(Paragraph(f.Get(topics[topic])), Kept(bar))
		message.Buttons = []Choice{f.CommandChoice("dialog.cancel", mode.Cancel)}
	case pointer != nil && pointer.Offered:
		message.Buttons = []Choice{f.CommandChoice("coach.play", mode.PlayHint).Primary()}
		f.AddPointed(&message, pointer)
	case inStep && pointer == nil && f.Modes.Present().Show() == nil:
		message.Buttons = []Choice{f.CommandChoice("step.show_move", mode.Hint)}
		message.Add(Lead(f.Goal(unfinished.Step.Goal)))
		message.Add(f.placeInPlan(unfinished)...)
		message.Cards = aimOf(f.Modes.Present().Position(), unfinished)
	}
	return message
}

var topics = [...]words.Message{mode.NextMove: "coach.thinking", mode.WhetherWinnable: "winnable.thinking"}
