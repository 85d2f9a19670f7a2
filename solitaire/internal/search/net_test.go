package search

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/solitairetest"
)

// This fails if the inputs or the judge change and the net is not trained again.
func TestTheNetWinsMoreThanTheJudgeAlone(t *testing.T) {
	const patience = 100
	deals := solitairetest.Repeats(80, 400, 800)
	wins := func(trust float32) (total int) {
		for _, won := range parallel.Map(deals, func(i int) bool {
			e := Explorer{Judge: Trained()}
			deal, board := Known(solitaire.Deal(solitaire.Seed(300_000_000 + i)))
			won, _ := e.PlayChoosing(deal, board, patience, func(best NodeID) NodeID {
				return e.Shortlist(TrainedNet(), trust, best, 40)[0].ID
			})
			return won
		}) {
			total += int(count(won))
		}
		return total
	}
	alone, helped := wins(0), wins(FullTrust)
	t.Logf("of %d deals, the judge wins %d alone and %d with the net", deals, alone, helped)
	require.Greater(t, helped, alone+deals/25)
}

func TestChanceIsTheLogisticFunction(t *testing.T) {
	for _, odds := range []float64{-1e6, -8, -1, 0, 0.5, 4, 1e6} {
		require.InDelta(t, 1/(1+math.Exp(-odds)), Chance(float32(odds)), 1e-4)
	}
}
