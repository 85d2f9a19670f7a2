package screen

import (
	"diplomat/solitaire"
	"diplomat/solitaire/coach"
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

// Pointed says what the move that is pointed out is for. It says nothing if there is none.
func (f *Frame) Pointed(p *mode.Pointer) (items []Item) {
	if p == nil || p.Move.Count == 0 {
		return nil
	}
	if p.InStep != nil {
		return f.StepAdvice(*p.InStep)
	}
	if title, named := sourceTitles[p.Source]; named {
		items = append(items, Strong(f.Get(title)).In(kit.Brass))
	}
	return append(items, Paragraph(f.reason(*p)).In(kit.Sky).Revealed())
}

func (f *Frame) reason(p mode.Pointer) string {
	switch {
	case p.Move == solitaire.Draw():
		return f.Get("review.draws")
	case p.Move.To.IsFoundation() && p.Source == mode.LessonsLine: // A beginner must hear the plainest gain.
		p.Reason = coach.Reason{Gain: coach.GoesUp, Rank: p.Card.Rank(), Suit: p.Card.Suit()}
	}
	return f.Advice(p.Advice)
}

// StepAdvice says the goal first, and then how far the step has come.
func (f *Frame) StepAdvice(a steps.Advice) (items []Item) {
	if a.Move == solitaire.Draw() {
		return []Item{Lead(f.Draw(a.Declined)).Revealed()}
	}
	goal := f.Goal(a.Step.Goal)
	if len(a.Step.Moves) == 1 { // The arrow shows that no empty row is spent.
		goal = f.ShortGoal(a.Step.Goal) + "."
	}
	items = append(items, Lead(goal).Revealed())
	if len(a.Step.Moves) > 1 {
		items = append(items, Strong(f.OutOf("step.move", a.MoveNumber, len(a.Step.Moves))).In(kit.Sky))
	}
	if a.Move.From.IsFoundation() {
		items = append(items, Caption(f.Get("step.takes_back")))
	}
	if a.Then.Kind != steps.Unnamed {
		items = append(items, Caption(f.Fill("step.then", words.With{"Goal": f.ShortGoal(a.Then)})))
	}
	switch {
	case a.Long:
		items = append(items, Paragraph(f.OutOf("step.long_plan", a.StepNumber, a.Steps)).In(kit.Brass))
	case a.Steps > 1 && !f.Modes.InGame():
		items = append(items, Caption(f.OutOf("step.number", a.StepNumber, a.Steps)))
	}
	return items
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
		message.Add(f.Pointed(pointer)...)
	case inStep && pointer == nil && f.Modes.Present().Show() == nil:
		message.Buttons = []Choice{f.CommandChoice("step.show_move", mode.Hint)}
		message.Add(f.StepAdvice(unfinished)...)
	}
	return message
}

var topics = [...]words.Message{mode.NextMove: "coach.thinking", mode.WhetherWinnable: "winnable.thinking"}
