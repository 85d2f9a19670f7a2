package ui

import (
	"context"
	"slices"

	"diplomat/ui/internal/kit"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solver"
)

// reviewEffort is spent on each of the nine or so positions that a review tries.
const reviewEffort = 2_000_000

func (a *App) canReview() bool { return a.game.UnderWay() || a.lastLost != nil }

// askReview reviews the game under way, which ends it, or else the last one lost.
func (a *App) askReview() {
	switch {
	case !a.game.UnderWay():
		a.review(a.lastLost)
	case a.game.Practice():
		a.review(a.game)
	default:
		a.showDialog("review.title", kit.Paragraph(a.words.Get("review.warning")), a.closer("leave.stay"),
			a.button("review.give_up", func() {
				a.game.Pause()
				a.store.Conclude(a.game)
				a.changed()
				a.review(a.game)
			}).Primary())
	}
}

func (a *App) review(g *play.Game) {
	positions, record := g.Positions(), g.Record()
	var found solver.Review
	a.think("review.thinking", func(ctx context.Context, progress func(float64)) {
		found = solver.ReviewGame(ctx, positions, solver.Budget{Positions: reviewEffort, Progress: progress})
	}, func() { a.showReview(record, positions, found) })
}

func (a *App) showReview(record solitaire.Record, positions []solitaire.Position, found solver.Review) {
	finding, buttons := a.words.Get("review.never"), []*kit.Button{a.closer("dialog.close")}
	if found.Found {
		switch finding = a.words.Count("review.until", found.Moves); found.Moves {
		case len(record.Moves):
			finding = a.words.Get("review.still")
		case 0:
			finding = a.words.Get("review.at_deal")
		}
		goBack := func() {
			record.Moves, record.Redo = record.Moves[:found.Moves], record.Moves[found.Moves:]
			a.replaceGame(play.Practise(record, a.loop.Now))
		}
		buttons = append(buttons,
			a.button("review.watch", func() { goBack(); a.watch(found.Win) }), a.button("review.play_on", goBack).Primary())
	}

	graph := func(name string, height float32, step int, measure func(solitaire.Position) int) kit.Part {
		most := measure(slices.MaxFunc(positions, func(p, q solitaire.Position) int { return measure(p) - measure(q) }))
		top := max((most+step-1)/step, 1) * step
		shares := make([]float64, len(positions))
		for i, p := range positions {
			shares[i] = float64(measure(p)) / float64(top)
		}
		c := kit.NewChart(height, "0", a.words.Number(top/2), a.words.Number(top))
		c.Plot(name, kit.Brass, shares...)
		if found.Found {
			c.Mark(a.words.Get("review.marker"), kit.Mint, float32(found.Moves)/float32(max(len(record.Moves), 1)))
		}
		return c
	}
	a.showDialog("review.title", kit.Column(kit.Gap,
		kit.Paragraph(finding),
		graph(a.words.Get("review.waste"), 130, 10, func(p solitaire.Position) int { return p.Len(solitaire.Waste) }),
		graph(a.words.Get("review.empty_rows"), 100, 2, solitaire.Position.EmptyRows),
		kit.Caption(a.words.Count("review.span", len(record.Moves))),
	), buttons...)
}
