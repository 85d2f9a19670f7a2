package playing

import (
	"strings"

	"diplomat/solitaire/play"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

// win is the result, in the middle of the empty table.
func (v *View) win() screen.Message {
	f := v.frame
	g := v.game.Game()
	message := screen.Message{Buttons: []screen.Choice{
		f.CommandChoice("command.challenge", mode.CopyChallenge),
		f.CommandChoice("review.title", mode.Review),
		f.Choice("win.next", v.links.NextDeal).Primary(),
	}}
	honours := library.HonoursOf(g.ID(), v.game.Library.Results())
	message.Add(screen.Heading(f.Get("win.title")))
	if earned := v.honours(honours); len(earned) > 0 {
		message.Add(screen.Strong(strings.Join(earned, " · ")).In(kit.Brass))
	}
	message.Add(v.figures())
	if friend := g.Origin().Rival; friend != (play.Rival{}) {
		own := play.Rival{Time: g.Clock().Elapsed(), Moves: g.Position().Moves()}
		message.Add(screen.Paragraph(f.Comparison(own, friend)).In(kit.Sky))
	}
	if accuracy, known := v.game.Library.AccuracyOf(g.ID()); known {
		message.Add(screen.Strong(f.Accuracy(accuracy, g.Aids())))
	}
	switch {
	case g.Standing() == play.Practice:
		message.Add(screen.Caption(f.Get("win.practice")))
	case g.Aids().Has(play.Hint) && !honours.First: // A first win has no record to miss.
		message.Add(screen.Caption(f.Get("win.assisted")))
	}
	if count := len(v.game.Library.Waiting()); count > 0 {
		message.Add(screen.Caption(f.Count("games.waiting", count)))
	}
	return message
}

func (v *View) honours(h library.Honours) (earned []string) {
	f := v.frame
	note := func(applies bool, text string) {
		if applies {
			earned = append(earned, text)
		}
	}
	note(h.First && !h.Clean, f.Get("win.first"))
	note(h.Clean, f.Get("win.clean"))
	note(h.BestTime, f.Get("win.best_time"))
	note(h.FewestMoves, f.Get("win.fewest"))
	note(h.Streak > 1, f.Count("win.streak", h.Streak))
	return earned
}

func (v *View) figures() screen.Item {
	f := v.frame
	g := v.game.Game()
	score := f.Score(g)
	score["Time"] = f.Duration(g.Clock().Elapsed())
	return screen.Figures(f.Fill("win.summary", score),
		screen.Figure{Value: words.Clock(g.Clock().Elapsed()), Name: f.Get("status.time")},
		screen.Figure{Value: f.Number(g.Position().Moves()), Name: f.Get("status.moves")},
		screen.Figure{Value: f.Number(g.Position().SingleMoves()), Name: f.Get("status.single_moves")},
	)
}
