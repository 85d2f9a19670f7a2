package reviewing

import (
	"diplomat/solitaire/solver"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

func (v *View) hindsight() []screen.Item {
	h := v.review.Hindsight
	items := []screen.Item{screen.Strong(v.Get("review.hindsight")).In(kit.Brass)}
	switch {
	case h.Searching():
		v.searching.Set(h.Progress)
		return append(items, screen.Caption(v.Get("winnable.thinking")), screen.Kept(v.searching).Revealed())
	case h.Answer == nil:
		return append(items, screen.Row(v.Choice("review.peek", h.Ask)))
	}
	items = append(items, v.findings(*h.Answer)...)
	if h.Answer.Found {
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
