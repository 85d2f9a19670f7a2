package playing

import (
	"image/color"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/game"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
)

// Message implements [screen.View].
func (v *View) Message() screen.Message {
	m := v.game
	topic, progress := m.Adviser.SlowThought()
	switch {
	case topic != game.NoTopic:
		return v.thinking(topic, progress)
	case m.Pointer() != nil && m.Pointer().Offered:
		return v.hint()
	case m.Show() != nil:
		return screen.Message{Items: v.frame.Pointed(m.Pointer())}
	case m.Tutor.Warning():
		return v.warning()
	case m.Position().Won() && v.frame.Board.AtRest():
		return v.win()
	case m.DeadEnd():
		return v.deadEnd()
	case m.Dealer.Newcomer():
		return v.welcome()
	}
	return v.quiet()
}

func (v *View) choice(label words.Message, command mode.Command) screen.Choice {
	return v.frame.Choice(label, v.frame.Commands.Runner(command))
}

var topics = [...]words.Message{game.NextMove: "coach.thinking", game.WhetherWinnable: "winnable.thinking"}

func (v *View) thinking(topic game.Topic, progress float64) screen.Message {
	v.progress.Set(progress)
	return screen.Message{
		Items:   []screen.Item{screen.Paragraph(v.frame.Get(topics[topic])), screen.Kept(v.progress)},
		Buttons: []screen.Choice{v.choice("dialog.cancel", mode.Cancel)},
	}
}

func (v *View) hint() screen.Message {
	how := words.Message("coach.play_by_key")
	if v.frame.Touch {
		how = "coach.play_by_tap"
	}
	offer := screen.Offer(v.frame.Advice(v.game.Pointer().Advice), v.choice(how, mode.PlayHint))
	return screen.Message{Items: []screen.Item{offer}}
}

func (v *View) warning() screen.Message {
	f := v.frame
	tutor := v.game.Tutor
	return screen.Message{
		Items: []screen.Item{screen.Lead(f.Count("tutor.warning", screen.Points(tutor.CostOfDraw())))},
		Buttons: []screen.Choice{
			f.Choice("tutor.draw", tutor.DrawAnyway),
			f.Choice("tutor.show", tutor.ShowInstead),
			v.choice("tutor.think", mode.Cancel).Primary(),
		},
	}
}

func (v *View) win() screen.Message {
	f := v.frame
	g := v.game.Game()
	message := screen.Message{Buttons: []screen.Choice{
		v.choice("command.challenge", mode.CopyChallenge),
		v.choice("review.title", mode.Review),
		f.Choice("win.again", v.links.PlayAgain).Primary(),
	}}
	note := func(applies bool, text string, ink color.NRGBA) {
		if applies {
			message.Add(screen.Strong(text).In(ink))
		}
	}
	honours := library.HonoursOf(g.ID(), v.game.Library.Results())
	practice := g.Standing() == play.Practice
	score := f.Score(g)
	score["Time"] = f.Duration(g.Clock().Elapsed())

	message.Add(screen.Heading(f.Get("win.title")))
	note(practice, f.Get("win.practice"), kit.QuietInk)
	note(!practice && g.Aids().Has(play.Hint), f.Get("win.assisted"), kit.QuietInk)
	note(honours.Clean, f.Get("win.clean"), kit.Brass)
	note(honours.BestTime, f.Get("win.best_time"), kit.Brass)
	note(honours.FewestMoves, f.Get("win.fewest"), kit.Brass)
	note(honours.Streak > 1, f.Count("win.streak", honours.Streak), kit.Brass)
	message.Add(screen.Paragraph(f.Fill("win.summary", score)))
	return message
}

func (v *View) deadEnd() screen.Message {
	f := v.frame
	return screen.Message{
		Items: []screen.Item{screen.Heading(f.Get("dead.title")), screen.Paragraph(f.Get("dead.text"))},
		Buttons: []screen.Choice{
			v.choice("command.undo", mode.Undo),
			v.choice("restart.confirm", mode.Restart),
			v.choice("review.title", mode.Review),
			v.choice("new.title", mode.NewGame),
		},
	}
}

func (v *View) welcome() screen.Message {
	f := v.frame
	justPlay := func() {
		v.game.Dealer.EndWelcome()
		f.Say(f.Get("game.lessons_later"))
	}
	learn := func() {
		v.game.Dealer.EndWelcome()
		v.links.Learn()
	}
	return screen.Message{
		Items:   []screen.Item{screen.Lead(f.Get("game.welcome"))},
		Buttons: []screen.Choice{f.Choice("game.just_play", justPlay), f.Choice("game.learn", learn).Primary()},
		Aside:   true,
	}
}

// quiet is what stands there when there is nothing to tell.
func (v *View) quiet() screen.Message {
	f := v.frame
	g := v.game.Game()
	up := g.Position().CardsUp()
	v.progress.Set(float64(up) / solitaire.NumCards)
	var message screen.Message
	message.Add(screen.Caption(f.Count("game.cards_up", up)), screen.Kept(v.progress))
	if *v.links.HideCounters && g.UnderWay() && !g.Clock().Running() {
		message.Add(screen.Paragraph(f.Get("game.paused")))
	}
	return message
}
