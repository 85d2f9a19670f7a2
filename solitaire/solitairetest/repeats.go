package solitairetest

import (
	"os"
	"testing"
)

// Repeats says how often a test should repeat a check. It returns short under go test -short, soak when the
// environment variable DIPLOMAT_SOAK is set, as "make soak" does, and normal otherwise. Call it from within a test,
// because the flags are not yet parsed while package variables are set.
func Repeats(short, normal, soak int) int {
	switch {
	case testing.Short():
		return short
	case os.Getenv("DIPLOMAT_SOAK") != "":
		return soak
	}
	return normal
}
