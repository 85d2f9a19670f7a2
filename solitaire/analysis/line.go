package analysis

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/internal/search"
)

// line is one way to play a turn. It keeps only one position, because a turn can have very many moves.
type line struct {
	moves []solitaire.Move
	// table is the position before the last move if the line is finished, and
	// after it otherwise. So it never shows a card that was unknown at the start.
	table solitaire.Position
	// finished says that the last move ends the turn.
	finished bool
}

// follow plays the moves until one ends the turn or is illegal, or the context is cancelled.
func follow(ctx context.Context, start solitaire.Position, moves []solitaire.Move) line {
	position := start
	for i, move := range moves {
		next, err := position.Play(move)
		if err != nil || ctx.Err() != nil {
			return line{moves: moves[:i], table: position}
		}
		if endedTurn(position, next) {
			return line{moves: moves[:i+1], table: position, finished: true}
		}
		position = next
	}
	return line{moves: moves, table: position}
}

// coachLine returns the turn that the coach plays, which is unfinished if the
// coach finds no way on. Every turn is measured against this line, so a player
// who follows the hints is never told of a mistake.
func coachLine(ctx context.Context, start solitaire.Position) line {
	var adviser coach.Coach
	result := line{table: start}
	for !result.finished {
		advice, found := adviser.Advise(ctx, result.table.View())
		if !found {
			break
		}
		next := follow(ctx, result.table, []solitaire.Move{advice.Move})
		if len(next.moves) == 0 {
			break
		}
		result.moves = append(result.moves, advice.Move)
		result.table = next.table
		result.finished = next.finished
	}
	return result
}

func (l line) lastMove() solitaire.Move { return l.moves[len(l.moves)-1] }

func (l line) endsWithDraw() bool { return l.lastMove() == solitaire.Draw() }

// pause returns the end of a finished line in the form that the search works
// on: the last move is made, and the card that it shows is not yet known.
func (l line) pause() search.Pause { return search.PauseAfter(l.table.View(), l.lastMove()) }

// after returns the position after all the moves, with the new card showing.
func (l line) after() solitaire.Position {
	if !l.finished {
		return l.table
	}
	// The move cannot fail, because follow has played it already.
	position, _ := l.table.Play(l.lastMove())
	return position
}

// endView returns what the player sees at the end of a finished line, without
// the new card. The player could not know that card when choosing the moves.
func (l line) endView() solitaire.View {
	view := l.after().View()
	from := l.lastMove().From
	switch {
	case view.Stock < l.table.Len(solitaire.Stock):
		// The new card went from the stock to the top of the waste.
		view.Waste = view.Waste[:len(view.Waste)-1]
	case from.IsRow() && l.table.FaceDown(from) > 0:
		// The new card was turned in the row that the last move left.
		view.Rows[from] = solitaire.RowView{Down: l.table.FaceDown(from)}
	}
	return view
}
