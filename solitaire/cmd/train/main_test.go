package main

import (
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/internal/search"
)

func TestTrainingIsRepeatableOnAnyNumberOfCores(t *testing.T) {
	judgeStages := []stage{{rounds: 1, patience: 10, rate: 4}}
	netStages := []stage{{rounds: 2, patience: 5, rate: 0.002}}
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
