package main

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/internal/search"
)

func TestTrainingIsRepeatableOnAnyNumberOfCores(t *testing.T) {
	judgeStages, netStages := []stage{{rounds: 1, patience: 10, rate: 4}}, []stage{{rounds: 3, patience: 5, rate: 0.002}}
	weights, net := trainJudge(judgeStages), trainNet(netStages)
	require.NotEqual(t, search.ParseWeights(startingWeights), weights)
	require.Positive(t, net.Out[0].Worth, "the net learns that the judge's score bodes well")
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	require.Equal(t, weights, search.ParseWeights(trainJudge(judgeStages).String()))
	require.Equal(t, net.Bytes(), trainNet(netStages).Bytes())
}
