package review

import (
	"diplomat/solitaire/analysis"
	"diplomat/ui/internal/controller"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
)

// dockState is all that decides what the dock holds, besides its graph.
type dockState struct {
	words                  *words.Words
	moment                 int // the move of the turn that is spoken of, or -1
	verdict                controller.Verdict
	trying, analysed, over bool
	peeking, peeked        bool
}

func (s *Screen) refreshDock() {
	r := s.review
	s.refreshGraph()
	_, analysed := r.Turns()
	hindsight, _ := r.Hindsight()
	s.peeking.Set(hindsight.Progress)
	state := dockState{words: s.Frame.Words, moment: -1, analysed: analysed, over: r.Position().Won(), peeking: hindsight.Asked, peeked: hindsight.Ready}
	turn, known := r.Turn()
	if known && (!turn.Passes() || turn.IsSwing()) {
		state.moment = turn.Move
	}
	if attempt := r.Attempt(); attempt != nil {
		state.trying, state.verdict = true, attempt.Verdict
	}
	if state == s.dock {
		return
	}
	peekWentOn := state.peeking != s.dock.peeking || state.peeked != s.dock.peeked
	if s.dock = state; state.trying {
		text, buttons := s.attempt(r.Attempt())
		s.SetDock(text, buttons...)
		return
	}
	dock := kit.Column(kit.Air, s.graph.Scrubber)
	if state.moment >= 0 {
		dock.Add(s.moment(turn))
	}
	dock.Add(s.summary(), s.playOn().SetEnabled(!state.over))
	if _, offered := r.Hindsight(); offered {
		dock.Add(s.hindsight(hindsight))
	}
	if s.SetDock(dock); peekWentOn {
		s.ShowDocksEnd()
	}
}

func (s *Screen) playOn() *kit.Button {
	return s.Frame.Button("review.play_on", func() { s.links.PlayOn(s.review.FromHere()) })
}

func (s *Screen) summary() kit.Part {
	f := s.Frame
	if !s.dock.analysed {
		return kit.Caption(f.Get("review.analysing"))
	}
	summary := s.review.Summary()
	box := kit.Column(kit.Gap, kit.Paragraph(f.Summary(summary)))
	for _, turn := range summary.Key {
		what, loss := words.Message("review.key_mistake"), turn.Cost
		if turn.Passes() {
			what, loss = "review.key_luck", turn.Luck
		} else if !turn.IsMistake() {
			what = "review.key_slip"
		}
		at := s.review.Parting(turn)
		box.Add(kit.NewButton(f.Fill(what, words.With{"Move": f.Number(at), "Points": f.Count("count.points", screen.Points(loss))}), func() { s.goToMoment(at) }))
	}
	return box
}

// moment tells of a turn's luck too, which would else seem part of its cost.
func (s *Screen) moment(turn analysis.Turn) kit.Part {
	const plainLuck = 4 // points
	f, r, box := s.Frame, s.review, kit.Column(kit.Gap)
	if !turn.Passes() {
		title := kit.Strong(f.Count("review.slip", screen.Points(turn.Cost))).In(kit.Brass)
		if turn.IsMistake() {
			title = kit.Strong(f.Count("review.cost", screen.Points(turn.Cost))).In(kit.Coral)
		}
		s.choices = kit.Row(f.Button("review.show_played", func() { r.ShowPlayed(turn) }), f.Button("review.show_better", func() { r.ShowBetter(turn) }),
			f.Button("review.try_again", func() { r.TryAgain(turn) }).Primary())
		box.Add(title, kit.Paragraph(s.fault(turn)), s.choices)
	}
	if card, came := r.CardAfter(turn); came && screen.Points(turn.Luck) >= plainLuck {
		what := words.Message("review.bad_card")
		if turn.Luck > 0 {
			what = "review.good_card"
		}
		box.Add(kit.Paragraph(f.Fill(what, words.With{"Card": f.Card(card), "Points": f.Count("count.points", screen.Points(turn.Luck))})).In(kit.Sky))
	}
	return box
}

// fault says when a draw came, since the table shows where the lines part.
func (s *Screen) fault(mistake analysis.Turn) string {
	text := s.Frame.Fault(mistake.Fault)
	if draw := mistake.End - 1; draw > s.review.Parting(mistake) && mistake.Fault.Kind == analysis.DrewOver {
		text += " " + s.Frame.Fill("review.draw_at", words.With{"Move": s.Frame.Number(draw)})
	}
	return s.withLength(text, mistake)
}

// withLength owns up to a long better line, of which the fault is only the plainest part.
func (s *Screen) withLength(text string, mistake analysis.Turn) string {
	const plainLine = 4
	if len(mistake.Better) <= plainLine {
		return text
	}
	return text + " " + s.Frame.Count("review.long_line", len(mistake.Better))
}

func (s *Screen) attempt(a *controller.Attempt) (kit.Part, []*kit.Button) {
	f, r := s.Frame, s.review
	again, answer := f.Button("review.try_again", func() { r.TryAgain(a.Mistake) }), f.Button("review.show_better", func() { r.ShowBetter(a.Mistake) })
	next := f.Button("review.return", s.goBack)
	if a.Drill {
		next = f.Button("drill.next", s.links.NextDrill)
	}
	say := func(title words.Message, text string, buttons ...*kit.Button) (kit.Part, []*kit.Button) {
		return kit.Column(kit.Gap, kit.Heading(f.Get(title)), kit.Paragraph(text)), buttons
	}
	switch a.Verdict {
	case controller.Judging:
		return say("review.your_turn", f.Get("coach.thinking"))
	case controller.Passed:
		return say("review.passed", f.Get("review.passed_text"), s.playOn(), next.Primary())
	case controller.Failed:
		return say("review.failed", f.Count("review.failed_text", screen.Points(a.Cost)), again.Primary(), answer, next)
	case controller.Shown:
		return say("review.answer", s.fault(a.Mistake), again, next.Primary())
	}
	task := s.withLength(f.Get("review.task"), a.Mistake)
	if a.Drill {
		task = f.Fill("drill.from", words.With{"Seed": words.Seed(r.Seed()), "Points": f.Count("count.points", screen.Points(a.Mistake.Cost))}) + "\n\n" + task
		next = f.Button("drill.later", func() {
			r.Postpone()
			s.links.NextDrill()
		})
	}
	return say("review.your_turn", task, answer, next)
}

func (s *Screen) hindsight(h controller.Hindsight) kit.Part {
	f, r := s.Frame, s.review
	box := kit.Column(kit.Gap, kit.Strong(f.Get("review.hindsight")).In(kit.Brass))
	switch {
	case !h.Asked:
		box.Add(f.Button("review.peek", r.Peek))
		return box
	case !h.Ready:
		box.Add(kit.Caption(f.Get("winnable.thinking")), s.peeking)
		return box
	case !h.Found:
		box.Add(kit.Paragraph(f.Get("review.never")))
	case h.Moves == r.Length():
		box.Add(kit.Paragraph(f.Get("review.still")))
	default:
		box.Add(kit.Paragraph(f.Fill("review.until", words.With{"Move": f.Number(h.Moves)})))
	}
	if h.LostBy > 0 {
		box.Add(kit.Paragraph(f.Fill("review.lost_by", words.With{"Move": f.Number(h.LostBy)})))
	}
	if h.Found && h.Moves < r.Length() && h.LostBy != h.Moves+1 {
		box.Add(kit.Caption(f.Get("review.undecided")))
	}
	if h.Found {
		box.Add(f.Button("review.watch", r.ShowWin))
	}
	return box
}
