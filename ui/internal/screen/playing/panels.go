package playing

import (
	"image/color"
	"slices"
	"strings"

	"diplomat/solitaire/coach"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/controller"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
)

// panelState is all that decides which panel shows.
type panelState struct {
	thinking                                 controller.Topic
	advice                                   *coach.Advice
	earned                                   controller.Earned
	won, deadEnd, watching, warning, welcome bool
	spread                                   bool
}

func (s *Screen) panelState() panelState {
	topic, _ := s.game.SlowThought()
	state := panelState{
		thinking: topic, advice: s.game.Advice(), watching: s.game.Activity() == controller.Watching,
		won: s.game.Game().Position().Won() && !s.inFlight, deadEnd: s.game.DeadEnd() && !s.deadEndClosed,
		warning: s.game.Warning(), welcome: s.game.Newcomer(), spread: s.Table.WasteIsSpread(),
	}
	if state.won {
		state.earned = s.game.Earned()
	}
	return state
}

var topics = [...]words.Message{
	controller.NextMove: "coach.thinking", controller.WhetherWinnable: "winnable.thinking", controller.LatestGames: "drill.thinking",
}

func (s *Screen) showPanel() { s.SetPanel(s.panel(s.shown.panel), screen.Concerns(s.shown.advice)...) }

func (s *Screen) panel(state panelState) kit.Part {
	f := s.frame
	switch {
	case state.thinking != controller.NoTopic:
		return screen.Panel([]kit.Part{kit.Paragraph(f.Get(topics[state.thinking])).Centred(), s.progress}, f.Button("dialog.cancel", s.game.Cancel))
	case state.spread: // a panel would lie on the waste
		return nil
	case state.advice != nil && state.watching:
		return kit.NewNote(kit.Paragraph(f.Advice(*state.advice)).Centred())
	case state.advice != nil:
		how := words.Message("coach.play_by_key")
		if f.Touch {
			how = "coach.play_by_tap"
		}
		return kit.Offer(f.Advice(*state.advice), f.Get(how), func() { s.game.PlayHint() })
	case state.warning:
		return screen.Panel([]kit.Part{kit.Paragraph(f.Count("tutor.warning", screen.Points(s.game.CostOfDraw()))).Centred()},
			f.Button("tutor.draw", s.game.DrawAnyway), f.Button("tutor.show", s.game.ShowInstead), f.Button("tutor.think", s.game.ThinkAgain).Primary())
	case state.won:
		return screen.Panel(s.win(state.earned), f.Button("command.challenge", s.links.Challenge), f.Button("review.title", s.links.Review),
			f.Button("win.again", s.links.PlayAgain).Primary())
	case state.deadEnd:
		return screen.Panel(screen.Announcement(f.Get("dead.title"), f.Get("dead.text")),
			f.Button("command.undo", s.game.Undo), f.Button("restart.confirm", s.links.Restart),
			f.Button("review.title", s.links.Review), f.Button("new.title", s.links.NewGame), f.Button("dialog.close", s.closeDeadEnd))
	case state.welcome:
		return screen.Panel([]kit.Part{kit.Paragraph(f.Get("game.welcome")).Centred()}, f.Button("game.just_play", s.game.EndWelcome), f.Button("game.learn", func() {
			s.game.EndWelcome()
			s.links.Learn()
		}).Primary())
	}
	return nil
}

// closeDeadEnd lets the player see the table, until a card moves.
func (s *Screen) closeDeadEnd() {
	s.deadEndClosed = true
	s.refresh()
}

func (s *Screen) win(earned controller.Earned) []kit.Part {
	f, g := s.frame, s.game.Game()
	score := screen.Score(f.Words, g)
	score["Time"] = f.Duration(g.Clock().Elapsed())
	var notes []*kit.Text
	note := func(applies bool, text string, ink color.Color) {
		if applies {
			notes = append(notes, kit.Strong(text).Centred().In(ink))
		}
	}
	practice := g.Standing() == play.Practice
	note(practice, f.Get("win.practice"), kit.QuietInk)
	note(!practice && g.Aids().Has(play.Hint), f.Get("win.assisted"), kit.QuietInk)
	note(earned.Clean, f.Get("win.clean"), kit.Brass)
	note(earned.BestTime, f.Get("win.best_time"), kit.Brass)
	note(earned.FewestMoves, f.Get("win.fewest"), kit.Brass)
	note(earned.Streak > 1, f.Count("win.streak", earned.Streak), kit.Brass)
	return slices.Insert(screen.Announcement(f.Get("win.title"), f.Fill("win.summary", score)), 1, kit.Part(kit.Grid(1, kit.Gap/2, notes...)))
}

var troubles = []struct {
	trouble store.Trouble
	message words.Message
}{
	{store.GameDamaged, "notice.game_damaged"},
	{store.ResultsDamaged, "notice.results_damaged"}, {store.NewerFiles, "notice.newer"},
}

func (s *Screen) notice(n controller.Notices) kit.Part {
	var lines []string
	var buttons []*kit.Button
	if cause := s.game.WhyNotSaved(); cause != nil && n.Trouble&store.NotSaved != 0 {
		lines = append(lines, s.frame.Fill("notice.not_saved", words.With{"Cause": s.frame.FileError(cause)}))
	}
	for _, t := range troubles {
		if n.Trouble&t.trouble != 0 {
			lines = append(lines, s.frame.Get(t.message))
		}
	}
	if n.GameWaiting {
		lines, buttons = append(lines, s.frame.Get("notice.waiting")), append(buttons, s.frame.Button("notice.switch", s.game.Switch))
	}
	if n.GameWaiting || n.Trouble&^store.NotSaved != 0 {
		buttons = append(buttons, s.frame.Button("dialog.close", s.game.DismissNotices))
	}
	if lines == nil {
		return nil
	}
	return kit.NewPlate(kit.Beside(kit.Paragraph(strings.Join(lines, "\n")).In(kit.Brass), kit.Row(buttons...)), kit.Gap, 0)
}
