package analysis

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/internal/search"
)

// line is one way to play a turn. It keeps no table between its ends, since a turn can be very long.
type line struct {
	moves []solitaire.Move
	// table is where the last move is made if the turn is finished, and else
	// where the moves end. So it shows no card that the start did not.
	table    solitaire.Position
	finished bool
}

// follow plays moves until the turn is finished or one is illegal.
func follow(ctx context.Context, p solitaire.Position, moves []solitaire.Move) line {
	for i, m := range moves {
		next, err := p.Play(m)
		switch {
		case err != nil || ctx.Err() != nil:
			return line{moves[:i], p, false}
		case endedTurn(p, next):
			return line{moves[:i+1], p, true}
		}
		p = next
	}
	return line{moves, p, false}
}

// coached is the coach's turn, which is unfinished if it finds none. With the
// coach as the measure, the analysis never quarrels with a turn of hints.
func coached(ctx context.Context, start solitaire.Position) line {
	var c coach.Coach
	l := line{table: start}
	for !l.finished {
		advice, found := c.Advise(ctx, l.table.View())
		if !found {
			break
		}
		step := follow(ctx, l.table, []solitaire.Move{advice.Move})
		l = line{append(l.moves, step.moves...), step.table, step.finished}
		if len(step.moves) == 0 {
			break
		}
	}
	return l
}

func (l line) last() solitaire.Move { return l.moves[len(l.moves)-1] }

// pause is where a finished line waits for its card.
func (l line) pause() search.Pause { return search.PauseAfter(l.table.View(), l.last()) }

// after is the table once the card has come.
func (l line) after() solitaire.Position {
	if !l.finished {
		return l.table
	}
	p, _ := l.table.Play(l.last())
	return p
}
