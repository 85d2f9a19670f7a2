// Package exercising is the view of an exercise, alone or in a series.
package exercising

import (
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/table"
	"diplomat/ui/internal/words"
)

// View shows an exercise that was opened from a review.
type View struct {
	*screen.Frame
	Exercise *exercise.Mode
}

// Mode implements [screen.View].
func (v *View) Mode() mode.Mode { return v.Exercise }

// Room implements [screen.View].
func (*View) Room() table.Room { return table.Roomy }

// Tools implements [screen.View].
func (*View) Tools() []mode.Command { return []mode.Command{mode.Undo, mode.Redo, mode.Hint} }

// Readouts implements [screen.View].
func (v *View) Readouts() []screen.Readout {
	return []screen.Readout{
		{Caption: v.Get("status.seed"), Value: words.Seed(v.Exercise.Game().Seed()), Widest: screen.WidestSeed},
		v.moves(),
	}
}

func (v *View) moves() screen.Readout {
	return screen.Readout{Caption: v.Get("status.moves"), Value: v.Number(v.Exercise.Attempt().Moves), Widest: "99"}
}

// Message implements [screen.View].
func (v *View) Message() (message screen.Message) {
	a := v.Exercise.Attempt()
	back := v.CommandChoice("review.return", mode.Leave)
	if a.Steps > 1 {
		message.Add(screen.Caption(v.OutOf("step.number", a.Number, a.Steps)))
	}
	message.Add(v.attempt(a)...)
	message.Cards = v.Exercise.NamedCards()
	switch {
	case a.State != exercise.Reached:
		message.Buttons = []screen.Choice{v.help(a), back}
	case a.Number < a.Steps:
		message.Buttons = []screen.Choice{back, v.Choice("exercise.next_step", v.Exercise.NextStep).Primary()}
	default:
		message.Buttons = []screen.Choice{v.Choice("review.try_again", v.Exercise.StartOver), back.Primary()}
	}
	return message
}

// attempt states the goal, and how the player is doing.
func (v *View) attempt(a exercise.Attempt) []screen.Item {
	goal := screen.Lead(v.Goal(a.Step.Goal))
	pointer := v.Exercise.Pointer()
	lack := v.Lack(a.Step.Goal, a.Lack)
	switch {
	case a.State == exercise.Reached && a.Help >= exercise.NextMove:
		return []screen.Item{screen.Heading(v.Get("exercise.shown")), goal}
	case a.State == exercise.Reached:
		return []screen.Item{screen.Heading(v.Get("exercise.reached")).In(kit.Mint), goal}
	case a.State == exercise.Missed:
		return []screen.Item{goal, screen.Paragraph(v.Get("exercise.missed") + " " + lack).In(kit.Coral).Revealed()}
	case pointer != nil && pointer.InStep != nil:
		move := v.OutOf("step.move", pointer.InStep.MoveNumber, len(a.Step.Moves))
		return []screen.Item{goal, screen.Strong(move).In(kit.Sky)}
	case pointer != nil:
		card := words.With{"Card": v.Card(v.Exercise.Position().FromTop(pointer.Aim.Pile, pointer.Aim.Depth))}
		return []screen.Item{goal, screen.Paragraph(v.Fill("exercise.the_card", card)).In(kit.Sky)}
	case a.Moves >= len(a.Step.Moves):
		return []screen.Item{goal, screen.Paragraph(lack).In(kit.QuietInk)}
	}
	return []screen.Item{goal, screen.Caption(v.Count("exercise.par", len(a.Step.Moves)))}
}

var helpLabels = [...]words.Message{
	exercise.NoHelp:    "exercise.help_card",
	exercise.TheCard:   "exercise.help_move",
	exercise.NextMove:  "exercise.help_step",
	exercise.WholeStep: "exercise.help_step",
}

// help names the next stage of help.
func (v *View) help(a exercise.Attempt) screen.Choice {
	return v.CommandChoice(helpLabels[a.Help], mode.Hint)
}
