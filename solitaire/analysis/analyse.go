package analysis

import (
	"context"
	"fmt"

	"diplomat/solitaire"
)

// Analyse judges every turn of a game. Unless the game is won the last turn is
// unfinished, and may have no moves. each, if not nil, gets the turns in order
// as they are ready. When cancelled it returns those and the context's error.
func Analyse(ctx context.Context, record solitaire.Record, each func(Turn)) ([]Turn, error) {
	starts, lines, err := split(ctx, record)
	if err != nil {
		return nil, err
	}
	var turns []Turn
	t := judge(ctx, starts[0], lines[0])
	for i := range lines {
		var next Turn
		if i+1 < len(lines) {
			next = judge(ctx, starts[i+1], lines[i+1])
			t.Luck = next.Chance - (t.Chance - t.Cost)
		}
		if ctx.Err() != nil {
			return turns, ctx.Err()
		}
		if turns = append(turns, t); each != nil {
			each(t)
		}
		t = next
	}
	return turns, nil
}

// split cuts a game into turns, of which there are at most 96.
func split(ctx context.Context, record solitaire.Record) (starts []solitaire.Position, lines []line, err error) {
	p := solitaire.Deal(record.Seed)
	for goesOn := true; goesOn; {
		l := follow(ctx, p, record.Moves[p.Moves():])
		starts, lines, p = append(starts, p), append(lines, l), l.after()
		goesOn = l.finished && !p.Won()
	}
	if err = ctx.Err(); err == nil && p.Moves() < len(record.Moves) {
		err = fmt.Errorf("move %d: %w", p.Moves()+1, p.Check(record.Moves[p.Moves()]))
	}
	return starts, lines, err
}
