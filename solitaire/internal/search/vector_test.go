package search

import (
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
)

// eachBoard visits boards from all through a game.
func eachBoard(seed solitaire.Seed, visit func(e *Explorer, id NodeID)) {
	e := Explorer{Judge: Trained()}
	deal, board := Known(solitaire.Deal(seed))
	e.PlayChoosing(deal, board, 50, func(best NodeID) NodeID {
		for id := range NodeID(min(e.Len(), 30)) {
			visit(&e, id)
		}
		return best
	})
}

func TestEveryProcessorGetsTheSameBits(t *testing.T) {
	net := TrainedNet()
	eachBoard(1, func(e *Explorer, id NodeID) {
		inputs := e.Inputs(nil, id)
		var levels [NumAmounts]float32
		for i := range levels {
			levels[i] = net.Level(inputs[i])
		}
		var want Hidden
		portableExcite(&want, &net.In, &levels, inputs[NumAmounts:])
		_, got := net.Odds(inputs)
		require.Equal(t, want, got)
		require.Equal(t, portableDot(&e.Judge.byStock[e.Board(id).stock], &e.survey.counts), e.nodes[id].worth)
	})
}

func TestWhatASurveyorRemembersChangesNothing(t *testing.T) {
	var used surveyor
	for seed := solitaire.Seed(1); seed <= 2; seed++ {
		eachBoard(seed, func(e *Explorer, id NodeID) {
			var want, got survey
			new(surveyor).take(&want, e.Deal, e.Board(id))
			used.take(&got, e.Deal, e.Board(id))
			require.Equal(t, want, got)
		})
	}
}

func BenchmarkOdds(b *testing.B) {
	deal, board := Seen(solitaire.Deal(1).View())
	e := Explorer{Deal: deal, Judge: Trained()}
	id := e.Plan(b.Context(), board, 100, 1000)
	for b.Loop() {
		e.Odds(TrainedNet(), id)
	}
}
