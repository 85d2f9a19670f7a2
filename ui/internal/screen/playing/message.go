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
	"diplomat/ui/internal/words"
)

// Message implements [screen.View].
func (v *View) Message() screen.Message {
	m := v.game
	hint := v.frame.Hinted(m.Adviser, v.progress)
	lesson := v.links.InterruptedLesson()
	switch {
	case m.Tutor.Warning() != nil:
		return v.warning(*m.Tutor.Warning())
	case len(hint.Items) > 0:
		return hint
	case m.Show() != nil:
		return screen.Message{Items: v.frame.Pointed(m.Pointer())}
	case m.Position().Won() && v.frame.Board.AtRest():
		return v.win()
	case m.DeadEnd():
		return v.deadEnd()
	case len(lesson.Items) > 0:
		return lesson
	case m.Dealer.Newcomer():
		return v.welcome()
	case m.Tutor.IsOffered():
		return v.tutorOffer()
	case m.Guidance.IsOn() && !m.Position().Won():
		return v.guidance()
	}
	return v.quiet()
}

// warning gives the goal, and not the way to it.
func (v *View) warning(warning game.Warning) (message screen.Message) {
	f := v.frame
	anyway := words.Message("tutor.move")
	if warning.Move == solitaire.Draw() {
		anyway = "tutor.draw"
	}
	message.Add(screen.Strong(f.Get("tutor.warning")).In(kit.Brass), screen.Lead(f.Goal(warning.Chance.Goal)))
	message.Buttons = []screen.Choice{
		f.Choice(anyway, v.game.Tutor.Overrule),
		f.CommandChoice("tutor.show", mode.Hint),
		f.CommandChoice("tutor.think", mode.Cancel).Primary(),
	}
	return message
}

func (v *View) win() screen.Message {
	f := v.frame
	g := v.game.Game()
	message := screen.Message{Buttons: []screen.Choice{
		f.CommandChoice("command.challenge", mode.CopyChallenge),
		f.CommandChoice("review.title", mode.Review),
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
	note(honours.First && !honours.Clean, f.Get("win.first"), kit.Brass)
	note(honours.Clean, f.Get("win.clean"), kit.Brass)
	note(honours.BestTime, f.Get("win.best_time"), kit.Brass)
	note(honours.FewestMoves, f.Get("win.fewest"), kit.Brass)
	note(honours.Streak > 1, f.Count("win.streak", honours.Streak), kit.Brass)
	message.Add(screen.Paragraph(f.Fill("win.summary", score)))
	if friend := g.Origin().Rival; friend != (play.Rival{}) {
		own := play.Rival{Time: g.Clock().Elapsed(), Moves: g.Position().Moves()}
		message.Add(screen.Paragraph(f.Comparison(own, friend)).In(kit.Sky))
	}
	if chances := v.game.Library.ChancesOf(g.ID()); chances != nil {
		message.Add(screen.Paragraph(f.TallyWith(g.Aids(), *chances)))
	}
	switch {
	case practice:
		message.Add(screen.Caption(f.Get("win.practice")))
	case g.Aids().Has(play.Hint) && !honours.First: // A first win has no record to miss.
		message.Add(screen.Caption(f.Get("win.assisted")))
	}
	message.Add(v.waitingGames()...)
	return message
}

// waitingGames leads to My games, if any wait there.
func (v *View) waitingGames() []screen.Item {
	f := v.frame
	count := len(v.game.Library.Waiting())
	if count == 0 {
		return nil
	}
	choice := screen.Choice{Label: f.Count("games.waiting", count), Do: f.Commands.Runner(mode.MyGames)}
	return []screen.Item{screen.Link(choice)}
}

func (v *View) deadEnd() screen.Message {
	f := v.frame
	return screen.Message{
		Items: []screen.Item{screen.Heading(f.Get("dead.title")), screen.Paragraph(f.Get("dead.text"))},
		Buttons: []screen.Choice{
			f.CommandChoice("command.undo", mode.Undo),
			f.CommandChoice("restart.confirm", mode.Restart),
			f.CommandChoice("review.title", mode.Review),
			f.CommandChoice("new.another", mode.NewGame),
		},
	}
}

func (v *View) welcome() screen.Message {
	f := v.frame
	justPlay := func() {
		v.game.Dealer.EndWelcome()
		f.Say(f.Get("guided.ask_for_hint") + " " + f.Get("game.lessons_later"))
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
	message := screen.Message{Routine: true}
	message.Add(screen.Caption(f.Count("game.cards_up", up)), screen.Kept(v.progress))
	if friend := g.Origin().Rival; friend != (play.Rival{}) {
		score := words.With{"Time": f.Duration(friend.Time), "Moves": f.Count("count.moves", friend.Moves)}
		message.Add(screen.Caption(f.Fill("rival.score", score)))
	}
	message.Add(v.waitingGames()...)
	if v.game.Tutor.IsOn() {
		message.Add(screen.Caption(f.Get("tutor.on")).In(kit.Mint))
	}
	if *v.links.HideCounters && g.UnderWay() && !g.Clock().Running() {
		message.Add(screen.Paragraph(f.Get("game.paused")))
	}
	return message
}
