// Package exercising is the view of an exercise: a mistake that is tried again, or a series of drills.
package exercising

import (
	"diplomat/solitaire"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
)

// View shows one exercise.
type View struct {
	*screen.Frame
	Attempt *exercise.Mode
	PlayOn  func(solitaire.Record)
}

// Mode implements [screen.View].
func (v *View) Mode() mode.Mode { return v.Attempt }

// Tools implements [screen.View].
func (*View) Tools() []mode.Command { return []mode.Command{mode.Undo, mode.Redo} }

// Readouts implements [screen.View].
func (v *View) Readouts() []screen.Readout {
	return []screen.Readout{
		{Caption: v.Get("status.seed"), Value: words.Seed(v.Attempt.Game().Seed()), Widest: screen.WidestSeed},
		{Caption: v.Get("review.move"), Value: v.Number(v.Attempt.Position().Moves()), Widest: "999"},
	}
}

// Message implements [screen.View].
func (v *View) Message() screen.Message {
	back := v.Choice("review.return", v.Modes.Leave)
	return v.attempt("", back, back)
}

// attempt tells how the attempt stands. The choices lead on from it, before and after its verdict.
func (v *View) attempt(origin string, skip, next screen.Choice) screen.Message {
	a := v.Attempt
	mistake := a.Exercise().Mistake
	again := v.Choice("review.try_again", a.TryAgain)
	answer := v.Choice("review.show_better", a.ShowAnswer)
	playOn := v.Choice("review.play_on", func() { v.PlayOn(a.FromHere()) })
	say := func(title words.Message, text string, buttons ...screen.Choice) screen.Message {
		message := screen.Message{Buttons: buttons}
		message.Add(screen.Heading(v.Get(title)), screen.Paragraph(text))
		message.Add(v.Pointed(a.Pointer())...)
		return message
	}
	switch verdict, cost := a.Verdict(); verdict {
	case exercise.Judging:
		return say("review.your_turn", v.Get("coach.thinking"))
	case exercise.Passed:
		return say("review.passed", v.Get("review.passed_text"), playOn, next.Primary())
	case exercise.Failed:
		return say("review.failed", v.Count("review.failed_text", screen.Points(cost)), again.Primary(), answer, next)
	case exercise.Shown:
		return say("review.answer", v.WithLength(v.Fault(mistake.Fault), mistake), again, next.Primary())
	}
	return say("review.your_turn", origin+v.WithLength(v.Get("review.task"), mistake), answer, skip)
}

// DrillsView shows a series of drills.
type DrillsView struct {
	View
	drills   *exercise.Drills
	progress *kit.Progress
}

// NewDrills makes the view.
func NewDrills(f *screen.Frame, drills *exercise.Drills, playOn func(solitaire.Record)) *DrillsView {
	return &DrillsView{View{f, drills.Mode, playOn}, drills, kit.NewProgress(0)}
}

// Mode implements [screen.View].
func (v *DrillsView) Mode() mode.Mode { return v.drills }

// Message implements [screen.View].
func (v *DrillsView) Message() screen.Message {
	d := v.drills
	phase, progress := d.Phase()
	if phase == exercise.Drilling {
		cost := v.Count("count.points", screen.Points(d.Exercise().Mistake.Cost))
		origin := v.Fill("drill.from", words.With{"Seed": words.Seed(d.Game().Seed()), "Points": cost}) + "\n\n"
		return v.attempt(origin, v.Choice("drill.later", d.Postpone), v.Choice("drill.next", d.Next))
	}
	message := screen.Message{Buttons: []screen.Choice{v.Choice("dialog.cancel", v.Modes.Leave)}}
	message.Add(screen.Heading(v.Get("command.drill")))
	back := v.Choice("drill.to_game", v.Modes.Leave).Primary()
	switch {
	case phase != exercise.Exhausted:
		v.progress.Set(progress)
		message.Add(screen.Paragraph(v.Get("drill.thinking")), screen.Kept(v.progress))
	case d.Unreviewed() > 0:
		message.Add(screen.Paragraph(v.Count("drill.offer", d.Unreviewed())))
		message.Buttons = append(message.Buttons, v.Choice("review.title", d.AnalyseLatest).Primary())
	case d.Served() > 0:
		message.Add(screen.Paragraph(v.Get("drill.done")))
		message.Buttons = []screen.Choice{back}
	default:
		message.Add(screen.Paragraph(v.Get("drill.none")))
		message.Buttons = []screen.Choice{back}
	}
	return message
}
