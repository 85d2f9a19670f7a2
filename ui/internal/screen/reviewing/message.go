package reviewing

import (
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/solver"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
)

// Message implements [screen.View].
func (v *View) Message() screen.Message {
	r := v.review
	var message screen.Message
	message.Add(screen.Kept(v.drawGraph()))
	if r.Show() != nil {
		message.Add(v.Pointed(r.Pointer())...)
		return message
	}
	if turn, known := r.Turn(); known && (!turn.Passes() || turn.IsSwing()) {
		message.Add(v.moment(turn)...)
	}
	message.Add(v.Pointed(r.Pointer())...)
	message.Add(v.summary()...)
	if !r.Position().Won() {
		message.Add(screen.Row(v.Choice("review.play_on", func() { v.links.PlayOn(r.FromHere()) })))
	}
	if r.Hindsight.Offered() {
		message.Add(v.hindsight()...)
	}
	return message
}

func (v *View) points(share float64) string { return v.Count("count.points", screen.Points(share)) }

func (v *View) summary() []screen.Item {
	r := v.review
	turns, all := r.Turns()
	if !all {
		return []screen.Item{screen.Caption(v.Get("review.analysing"))}
	}
	summary := analysis.Summarize(turns, r.Subject().Outcome)
	items := []screen.Item{screen.Paragraph(v.Summary(summary))}
	for _, turn := range summary.Key {
		what := words.Message("review.key_slip")
		loss := turn.Cost
		switch {
		case turn.IsMistake():
			what = "review.key_mistake"
		case turn.Passes():
			what = "review.key_luck"
			loss = turn.Luck
		}
		at, _ := r.Fork(turn)
		label := v.Fill(what, words.With{"Move": v.Number(at), "Points": v.points(loss)})
		items = append(items, screen.Row(screen.Choice{Label: label, Do: func() { r.GoTo(at) }}))
	}
	return items
}

// moment tells of a turn's luck too, which would else seem part of its cost.
func (v *View) moment(turn analysis.Turn) (items []screen.Item) {
	const plainLuck = 4 // points
	if !turn.Passes() {
		items = v.mistake(turn)
	}
	card, came := v.review.CardAfter(turn)
	if !came || screen.Points(turn.Luck) < plainLuck {
		return items
	}
	what := words.Message("review.bad_card")
	if turn.Luck > 0 {
		what = "review.good_card"
	}
	luck := v.Fill(what, words.With{"Card": v.Card(card), "Points": v.points(turn.Luck)})
	return append(items, screen.Paragraph(luck).In(kit.Sky))
}

func (v *View) mistake(turn analysis.Turn) []screen.Item {
	r := v.review
	title := screen.Strong(v.Count("review.slip", screen.Points(turn.Cost))).In(kit.Brass)
	if turn.IsMistake() {
		title = screen.Strong(v.Count("review.cost", screen.Points(turn.Cost))).In(kit.Coral)
	}
	fault := v.Fault(turn.Fault)
	// The table shows where the lines part, which may be well before the draw.
	if fork, _ := r.Fork(turn); turn.End-1 > fork && turn.Fault.Kind == analysis.DrewOver {
		fault += " " + v.Fill("review.draw_at", words.With{"Move": v.Number(turn.End - 1)})
	}
	tryAgain := func() {
		v.links.TryAgain(exercise.Exercise{Game: r.Game(), Mistake: turn, GoesOn: r.Subject().GoesOn})
	}
	return []screen.Item{
		title,
		screen.Paragraph(v.WithLength(fault, turn)),
		screen.Row(
			v.Choice("review.show_played", func() { r.ShowPlayed(turn) }),
			v.Choice("review.show_better", func() { r.ShowBetter(turn) }),
			v.Choice("review.try_again", tryAgain).Primary(),
		).Revealed(),
	}
}

func (v *View) hindsight() []screen.Item {
	h := v.review.Hindsight
	items := []screen.Item{screen.Strong(v.Get("review.hindsight")).In(kit.Brass)}
	switch {
	case h.Searching():
		v.searching.Set(h.Progress)
		return append(items, screen.Caption(v.Get("winnable.thinking")), screen.Kept(v.searching).Revealed())
	case h.Findings == nil:
		return append(items, screen.Row(v.Choice("review.peek", h.Ask)))
	}
	items = append(items, v.findings(*h.Findings)...)
	if h.Findings.Found {
		items = append(items, screen.Row(v.Choice("review.watch", h.ShowWin)))
	}
	items[len(items)-1] = items[len(items)-1].Revealed()
	return items
}

func (v *View) findings(found solver.Review) (items []screen.Item) {
	say := func(what words.Message, move int) {
		items = append(items, screen.Paragraph(v.Fill(what, words.With{"Move": v.Number(move)})))
	}
	toTheEnd := found.Moves == v.review.Length()
	switch {
	case !found.Found:
		say("review.never", 0)
	case toTheEnd:
		say("review.still", 0)
	default:
		say("review.until", found.Moves)
	}
	if found.LostBy > 0 {
		say("review.lost_by", found.LostBy)
	}
	if found.Found && !toTheEnd && found.LostBy != found.Moves+1 {
		items = append(items, screen.Caption(v.Get("review.undecided")))
	}
	return items
}
