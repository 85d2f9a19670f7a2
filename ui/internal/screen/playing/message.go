package playing

import (
	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/game"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

// Message implements [screen.View].
func (v *View) Message() screen.Message {
	m := v.game
	hint := v.frame.Hinted(m.Adviser, v.progress)
	offer := v.links.Interrupted()
	switch {
	case m.Tutor.Warning() != nil:
		return v.warning(*m.Tutor.Warning())
	case len(hint.Items) > 0:
		return hint
	case m.Show() != nil:
		var shown screen.Message
		v.frame.AddPointed(&shown, m.Pointer())
		return shown
	case m.Position().Won() && v.frame.Board.AtRest():
		return v.win()
	case m.DeadEnd():
		return v.deadEnd()
	case len(offer.Items) > 0:
		return offer
	case m.Dealer.Newcomer():
		return v.welcome()
	case m.Tutor.IsOffered():
		return v.tutorOffer()
	case m.Guidance.IsOn() && !m.Position().Won():
		return v.guidance()
	}
	return v.quiet()
}

// warning says what happened, and keeps what was better for those who ask.
func (v *View) warning(warning game.Warning) (message screen.Message) {
	f := v.frame
	message.Add(screen.Strong(f.Get("tutor.warning")).In(kit.Brass), screen.Lead(f.Fault(warning.Slip.Fault)))
	message.Cards = []solitaire.Card{warning.Card}
	message.Buttons = []screen.Choice{
		f.Choice("tutor.play_on", v.game.Tutor.Overrule),
		f.CommandChoice("tutor.show", mode.Hint),
		f.Choice("tutor.take_back", v.game.Tutor.TakeBack).Primary(),
	}
	return message
}

func (v *View) deadEnd() screen.Message {
	f := v.frame
	return screen.Message{
		Items: []screen.Item{screen.Heading(f.Get("dead.title")).In(kit.Brass), screen.Paragraph(f.Get("dead.text"))},
		Buttons: []screen.Choice{
			f.CommandChoice("command.undo", mode.Undo),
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

// quiet is for when there is nothing to tell. Mostly it is empty, and leaves plain felt.
func (v *View) quiet() screen.Message {
	f := v.frame
	g := v.game.Game()
	message := screen.Message{Routine: true}
	if friend := g.Origin().Rival; friend != (play.Rival{}) && !g.Started() {
		score := words.With{"Time": f.Duration(friend.Time), "Moves": f.Count("count.moves", friend.Moves)}
		message.Add(screen.Paragraph(f.Fill("rival.score", score)))
	}
	if *v.links.HideCounters && g.UnderWay() && !g.Clock().Running() {
		message.Add(screen.Paragraph(f.Get("game.paused")))
	}
	return message
}
