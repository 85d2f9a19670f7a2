package steps

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"diplomat/solitaire"
)

// mostInWaySearch keeps the search for a way to a moment.
const mostInWaySearch = 40_000

// WayTo looks for the fewest moves that reach a goal, up to a number. They take no card back, and only the last may
// show one. It returns nil if it finds none.
func WayTo(ctx context.Context, start solitaire.Position, goal Goal, most int) []solitaire.Move {
	type node struct {
		table solitaire.Position
		way   []solitaire.Move
	}
	seen := map[string]bool{TableKey(start): true}
	for queue := []node{{table: start}}; len(queue) > 0 && len(seen) < mostInWaySearch; queue = queue[1:] {
		from := queue[0]
		for _, m := range from.table.LegalMoves() {
			if m == solitaire.Draw() || m.From.IsFoundation() || ctx.Err() != nil {
				continue
			}
			next := node{from.table.After(m), append(slices.Clip(from.way), m)}
			if goal.HoldAt(&next.table) {
				return next.way
			}
			if key := TableKey(next.table); !seen[key] && len(next.way) < most && !start.EndsTurn(next.table) {
				seen[key] = true
				queue = append(queue, next)
			}
		}
	}
	return nil
}

// TableKey is the same for two tables of one turn that differ only in the order of their rows.
func TableKey(p solitaire.Position) string {
	rows := make([]string, solitaire.NumRows)
	for i := range rows {
		rows[i] = string(p.Cards(solitaire.Row(i)))
	}
	slices.Sort(rows)
	return strings.Join(rows, "\xff") + strconv.Itoa(p.Len(solitaire.Waste))
}
