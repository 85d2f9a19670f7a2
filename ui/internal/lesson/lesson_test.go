package lesson

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
)

// eachStep tests every step from the position that following Solve leads to.
func eachStep(t *testing.T, test func(t *testing.T, s Step, start solitaire.Position)) {
	for _, l := range All() {
		var p solitaire.Position
		for i, s := range l.Steps {
			p = s.Start(p)
			t.Run(fmt.Sprint(l.Name, "/", i+1), func(t *testing.T) { test(t, s, p) })
			line, _ := s.Solve(t.Context(), p, nil)
			p = replay(t, p, line)
		}
	}
}

func replay(t *testing.T, p solitaire.Position, moves []solitaire.Move) solitaire.Position {
	for _, m := range moves {
		var err error
		p, err = p.Play(m)
		require.NoError(t, err)
	}
	return p
}

func TestNamesAreStable(t *testing.T) {
	var names []string
	for _, l := range All() {
		require.NotContains(t, names, l.Name)
		names = append(names, l.Name)
	}
	require.Subset(t, names, strings.Fields("foundations stock empty-row runs suits rows-first low-cards endgame"))
	require.Subset(t, names, strings.Fields("differences take-back"))
}

func TestEveryTextIsInEveryLanguage(t *testing.T) {
	languages, err := os.ReadDir("../../../resources/languages")
	require.NoError(t, err)
	for _, l := range All() {
		texts := []wording{l.title, l.praise}
		for _, s := range l.Steps {
			texts = append(texts, s.text)
			if s.lost != nil {
				texts = append(texts, s.lost)
			}
		}
		for _, text := range texts {
			for _, language := range languages {
				words := text[language.Name()]
				require.NotEmpty(t, words, "%s lacks %s for %q", l.Name, language.Name(), text["en"])
				require.False(t, strings.ContainsAny(words, "♠♥♣♦"), words)
			}
		}
	}
}

func TestEveryStepIsSolved(t *testing.T) {
	eachStep(t, func(t *testing.T, s Step, start solitaire.Position) {
		require.LessOrEqual(t, start.Len(solitaire.Stock), solitaire.Deal(1).Len(solitaire.Stock),
			"no real game has such a stock")
		line, _ := s.Solve(t.Context(), start, nil)
		t.Log(line)
		require.True(t, s.Reached(start, line))
		for done := range line {
			require.False(t, s.Reached(start, line[:done]))
			rest, _ := s.Solve(t.Context(), start, line[:done])
			require.Len(t, rest, len(line)-done, "asking again must not lead astray")
		}
	})
}

func TestTheLazyWayFails(t *testing.T) {
	eachStep(t, func(t *testing.T, s Step, start solitaire.Position) {
		replay(t, start, s.lazy)
		_, hopeless := s.Solve(t.Context(), start, s.lazy)
		require.Equal(t, len(s.lazy) > 0, hopeless)
	})
}

// ends returns the positions in which the goal is reached, by a plain search
// that shares no shortcut with Solve, and whether those are all of them.
func ends(s Step, from attempt, most int) (found []solitaire.Position, all bool) {
	type key struct {
		cards   string
		draws   int
		reached bool
	}
	seen := map[key]bool{}
	for open := []attempt{from}; len(open) > 0; open = open[1:] {
		if len(seen) > most {
			return found, false
		}
		for _, m := range open[0].position.LegalMoves() {
			next := s.play(open[0], m)
			k := key{layout(next.position), next.draws, next.reached}
			if seen[k] || next.draws > s.draws {
				continue
			}
			seen[k] = true
			if next.reached {
				found = append(found, next.position)
			} else {
				open = append(open, next)
			}
		}
	}
	return found, true
}

func layout(p solitaire.Position) string {
	var text []byte
	for pile := range solitaire.Stock {
		text = append(text, 0xFF, byte(p.FaceDown(pile)))
		for _, card := range p.Cards(pile) {
			text = append(text, byte(card))
		}
	}
	return string(text)
}

func TestAnyWayToAGoalLeavesTheNextInReach(t *testing.T) {
	for _, l := range All() {
		var starts []solitaire.Position
		for i, s := range l.Steps {
			if s.table != nil {
				starts = []solitaire.Position{*s.table}
			}
			var next []solitaire.Position
			for _, start := range starts {
				if s.Reached(start, nil) {
					next = append(next, start)
					continue
				}
				line, _ := s.Solve(t.Context(), start, nil)
				require.NotEmpty(t, line, "%s, step %d from %v", l.Name, i+1, start.State())
				if i+1 < len(l.Steps) && l.Steps[i+1].table == nil {
					found, all := ends(s, attempt{position: start}, 20_000)
					if !all {
						t.Logf("%s, step %d has too many ways to try them all", l.Name, i+1)
						found = append(found, strayEnds(t, s, start)...)
					}
					next = append(next, found...)
				}
			}
			starts = next
		}
	}
}

// strays returns the starts of some random attempts, up to a few moves long.
func strays(s Step, start solitaire.Position) (all [][]solitaire.Move) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 12 {
		var moves []solitaire.Move
		for a := (attempt{position: start}); len(moves) < 4; {
			choices := s.choices(&a)
			if len(choices) == 0 {
				break
			}
			m := choices[random.IntN(len(choices))]
			a = s.play(a, m)
			if a.reached {
				break
			}
			moves = append(slices.Clip(moves), m)
			all = append(all, moves)
		}
	}
	return all
}

// strayEnds returns the positions in which Solve reaches the goal after stray moves.
func strayEnds(t *testing.T, s Step, start solitaire.Position) (found []solitaire.Position) {
	for _, moves := range strays(s, start) {
		line, _ := s.Solve(t.Context(), start, moves)
		if line != nil {
			found = append(found, replay(t, start, slices.Concat(moves, line)))
		}
	}
	return found
}

func TestSolveAnswersTrulyAfterStrayMoves(t *testing.T) {
	eachStep(t, func(t *testing.T, s Step, start solitaire.Position) {
		for _, moves := range strays(s, start) {
			line, hopeless := s.Solve(t.Context(), start, moves)
			if hopeless {
				found, _ := ends(s, s.follow(start, moves), 500)
				require.Empty(t, found, "after %v", moves)
			} else {
				require.True(t, s.Reached(start, slices.Concat(moves, line)), "no answer after %v", moves)
			}
		}
	})
}

func TestADrawTooManyLosesTheStep(t *testing.T) {
	s := All()[0].Steps[0]
	start := s.Start(solitaire.Position{})
	line, _ := s.Solve(t.Context(), start, nil)
	draw := []solitaire.Move{solitaire.Draw()}
	_, hopeless := s.Solve(t.Context(), start, draw)
	require.True(t, hopeless)
	require.False(t, s.Reached(start, append(draw, line...)))
	require.True(t, s.Reached(start, append(line, draw...)), "a goal that is reached stays so")
}

func TestACancelledSearchIsNotHopeless(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	eachStep(t, func(t *testing.T, s Step, start solitaire.Position) {
		_, hopeless := s.Solve(ctx, start, nil)
		require.False(t, hopeless)
	})
}
