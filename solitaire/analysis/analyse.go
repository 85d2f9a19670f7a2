package analysis

import (
	"context"
	"fmt"

	"diplomat/solitaire"
)

// Analyse assesses every turn of a game. Unless the game is won, the last turn
// is unfinished and may have no moves.
//
// If each is not nil, it is called with the turns in order as they become ready.
// When the context is cancelled, Analyse returns the turns that are ready and
// the context's error.
func Analyse(ctx context.Context, record solitaire.Record, each func(Turn)) ([]Turn, error) {
	played, err := splitIntoTurns(ctx, record)
	if err != nil {
		return nil, err
	}
	var turns []Turn
	turn := assess(ctx, played[0].start, played[0].line)
	for i := range played {
		// A turn's luck depends on the chance that follows it, so the work runs one turn ahead.
		var next Turn
		if i+1 < len(played) {
			next = assess(ctx, played[i+1].start, played[i+1].line)
			turn.Luck = next.Chance - turn.chanceLeft()
		}
		if ctx.Err() != nil {
			return turns, ctx.Err()
		}
		turns = append(turns, turn)
		if each != nil {
			each(turn)
		}
		turn = next
	}
	return turns, nil
}

// playedTurn is a turn as the player made it, before it is assessed.
type playedTurn struct {
	start solitaire.Position
	line  line
}

// splitIntoTurns cuts a game into its turns, of which there are at least one
// and at most 96. It fails if the record has an illegal move.
func splitIntoTurns(ctx context.Context, record solitaire.Record) ([]playedTurn, error) {
	var turns []playedTurn
	position := solitaire.Deal(record.Seed)
	for {
		played := follow(ctx, position, record.Moves[position.Moves():])
		turns = append(turns, playedTurn{start: position, line: played})
		position = played.after()
		if !played.finished || position.Won() {
			break
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if done := position.Moves(); done < len(record.Moves) {
		return nil, fmt.Errorf("move %d: %w", done+1, position.Check(record.Moves[done]))
	}
	return turns, nil
}
