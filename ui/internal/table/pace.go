package table

import (
	"time"

	"diplomat/solitaire"
)

// frame is a position that the picture passes through.
type frame struct {
	position solitaire.Position
	move     solitaire.Move   // that led to it; zero in a deal
	undealt  []solitaire.Card // still lying on the stock, the top one first
	pause    time.Duration    // before the next frame
}

const longestFinish = 2500 * time.Millisecond

// pace turns a move's steps into frames. A run between rows moves as one,
// unless the player wants to see how it is done.
func pace(m solitaire.Move, steps []solitaire.Step, options Options) (frames []frame) {
	for i, step := range steps {
		pause := min(options.Glide/3, longestFinish/time.Duration(len(steps)))
		midRun := m.To.IsRow() && i+1 < len(steps) && !steps[i+1].Automatic
		if midRun {
			if !options.StepRuns {
				continue
			}
			pause = options.Glide * 3 / 2
		}
		frames = append(frames, frame{position: step.After, move: step.Move, pause: pause})
	}
	return frames
}

// paceDeal sends the cards from the stock one by one: across the rows, and then to the other piles.
func paceDeal(p solitaire.Position, options Options) (frames []frame) {
	var order []solitaire.Card
	for depth := range solitaire.NumCards {
		for i := range solitaire.NumRows {
			row := solitaire.Row(i)
			if depth < p.Len(row) {
				order = append(order, p.FromTop(row, p.Len(row)-depth))
			}
		}
	}
	for pile := range solitaire.Stock {
		if !pile.IsRow() {
			order = append(order, p.Cards(pile)...)
		}
	}
	for i := range order {
		pause := 4 * options.Glide / time.Duration(len(order))
		frames = append(frames, frame{position: p, undealt: order[i+1:], pause: pause})
	}
	return frames
}
