// Package exercising is the view of an exercise, alone or in a series.
package exercising

import (
	"diplomat/solitaire/steps"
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
	v.addAttempt(&message, a)
	message.Buttons = []screen.Choice{v.help(a), back}
	if a.IsSolved() {
		message.Buttons = []screen.Choice{v.Choice("review.try_again", v.Exercise.StartOver), back.Primary()}
	}
	return message
}

// addAttempt states the task, and how the player is doing.
func (v *View) addAttempt(message *screen.Message, a exercise.Attempt) {
	switch {
	case a.IsSolved() && a.Help >= exercise.NextMove:
		message.Add(screen.Heading(v.Get("exercise.shown")))
	case a.State == exercise.Passed && a.Goal.Kind != steps.Unnamed:
		message.Add(screen.Heading(v.Get("exercise.passed")).In(kit.Mint))
	case a.IsSolved():
		message.Add(screen.Heading(v.Get("exercise.reached")).In(kit.Mint))
	default:
		v.addTask(message, a)
		v.addState(message, a)
	}
}

func (v *View) addTask(message *screen.Message, a exercise.Attempt) {
	start := v.Exercise.Start()
	if a.Goal.Kind == steps.Unnamed {
		message.Add(screen.Lead(v.Fault(a.Slip.Fault) + " " + v.Get("exercise.find_better")))
		message.Cards = append(message.Cards, a.Slip.Fault.From.CardAt(start))
		return
	}
	message.Add(screen.Lead(v.Goal(a.Goal)))
	if card, named := a.Goal.CardAt(start); named {
		message.Cards = append(message.Cards, card)
	}
}

func (v *View) addState(message *screen.Message, a exercise.Attempt) {
	pointer := v.Exercise.Pointer()
	lack := v.Lack(a.Goal, a.Lack)
	switch {
	case a.State == exercise.Hopeless:
		message.Add(screen.Paragraph(v.Get("exercise.hopeless")).In(kit.Coral))
	case a.Astray:
		message.Add(screen.Paragraph(v.Get("exercise.astray")).In(kit.Sky))
	case pointer != nil && pointer.Move.Count > 0:
		v.AddPointed(message, pointer)
	case pointer != nil:
		card := pointer.Card.CardAt(v.Exercise.Position())
		message.Add(screen.Paragraph(v.Fill("exercise.the_card", words.With{"Card": v.Card(card)})).In(kit.Sky))
		message.Cards = append(message.Cards, card)
	case a.NewSlip != nil:
		message.Add(screen.Paragraph(v.Get("exercise.not_yet") + " " + v.Fault(a.NewSlip.Fault)).In(kit.Coral))
	case a.State == exercise.Missed:
		message.Add(screen.Paragraph(v.Get("exercise.missed") + " " + lack).In(kit.Coral))
	case a.Goal.Kind == steps.Win && a.Moves == 0:
		message.Add(screen.Caption(v.Get("exercise.possible")))
	case a.Goal.Kind == steps.Win: // It has no par, and may be lost by now without a proof.
	case a.Moves >= len(a.Way) && lack != "":
		message.Add(screen.Caption(lack))
	case a.Goal.Kind != steps.Unnamed:
		message.Add(screen.Caption(v.Count("exercise.par", len(a.Way))))
	}
}

var helpLabels = [...]words.Message{
	exercise.NoHelp:   "exercise.help_card",
	exercise.TheCard:  "exercise.help_move",
	exercise.NextMove: "exercise.help_step",
	exercise.WholeWay: "exercise.help_step",
}

// help names the next stage of help.
func (v *View) help(a exercise.Attempt) screen.Choice {
	if a.Astray || a.State == exercise.Hopeless {
		return v.CommandChoice("command.undo", mode.Undo).Primary()
	}
	return v.CommandChoice(helpLabels[a.Help], mode.Hint)
}
