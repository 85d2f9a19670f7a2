package search

import (
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
)

func TestARouteLeavesOutDetours(t *testing.T) {
	p := solitairetest.Table(t, []string{"8S 7H", "8D", "9C 8C", "3H 2H", "KS"}, "KH", 0, 0, 1)
	for long, short := range map[string]string{
		"r1-r6 r6-r1 w-r6":  "w-r6",
		"r1-r2 r2-r3":       "r1-r3 draw",
		"r4-f3 r1-r2 r4-f3": "r1-r2 r4-f3x2 draw",
	} {
		deal, board := Seen(p.View())
		e := Explorer{Deal: deal, nodes: []node{{Board: board, parent: NoNode}}}
		for i, m := range solitairetest.Moves(t, long) {
			deal.play(&board, move{m.From, m.To, uint8(m.Count)})
			e.nodes = append(e.nodes, node{Board: board, parent: NodeID(i)})
		}
		require.ElementsMatch(t, solitairetest.Moves(t, short), e.Route(NodeID(e.Len()-1)), long)
	}
}

func TestARouteLeadsToItsGoalByTheRules(t *testing.T) {
	e, p := Explorer{Judge: Trained()}, solitaire.Deal(6)
	for !p.Won() {
		var board Board
		e.Deal, board = Seen(p.View())
		goal := e.Plan(t.Context(), board, 2000, 20_000)
		require.NotEqual(t, NoNode, goal)
		found, _ := e.Line(goal, !e.Board(goal).Won())
		route := e.Route(goal)
		require.LessOrEqual(t, len(route), len(found))
		for _, m := range route {
			require.NoError(t, p.Check(m))
			p, _ = p.Play(m)
			if m != solitaire.Draw() {
				e.Deal.play(&board, move{m.From, m.To, uint8(m.Count)})
			}
		}
		require.Equal(t, e.Board(goal).normal(), board.normal())
	}
}
