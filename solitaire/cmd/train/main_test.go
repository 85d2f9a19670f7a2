package main

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/internal/search"
)

func TestTrainingIsRepeatableOnAnyNumberOfCores(t *testing.T) {
	brief := []stage{{rounds: 1, patience: 10, rate: 4}}
	weights := train(brief)
	require.NotEqual(t, search.ParseWeights(startingWeights), weights)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	require.Equal(t, weights, search.ParseWeights(train(brief).String()))
}
