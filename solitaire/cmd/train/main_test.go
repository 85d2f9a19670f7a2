package main

import (
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/internal/search"
	"diplomat/solitaire/solitairetest"
)

func TestTrainingIsRepeatableOnAnyNumberOfCores(t *testing.T) {
	deals := solitairetest.Repeats(10, 60, 500)
	judgeStages := []stage{{rounds: 1, deals: deals, patience: 10, rate: 4}}
	netStages := []stage{{rounds: 2, deals: deals, patience: 5, rate: 0.002}}
	weights, net := trainJudge(judgeStages), trainNet(netStages)
	require.NotEqual(t, search.ParseWeights(startingWeights), weights)
	learnt := slices.ContainsFunc(net.In[search.NumInputs-100:], func(h search.Hidden) bool {
		return h != search.Hidden{}
	})
	require.True(t, learnt, "the net learns from inputs that the narrow one lacked")
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	require.Equal(t, weights, search.ParseWeights(trainJudge(judgeStages).String()))
	require.Equal(t, net.Bytes(), trainNet(netStages).Bytes())
}
