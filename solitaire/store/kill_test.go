package store

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
)

const (
	victimFolder = "DIPLOMAT_TEST_VICTIM"
	drawsPerGame = 5
)

func TestMain(m *testing.M) {
	if dir := os.Getenv(victimFolder); dir != "" {
		saveUntilKilled(dir)
	}
	os.Exit(m.Run())
}

// saveUntilKilled plays seeds 1, 2, 3… for a few draws each, and prints the
// number of draws in all whenever they are safe.
func saveUntilKilled(dir string) {
	s, found := open(dir)
	g := found.Game
	for {
		if g == nil {
			g = play.New(solitaire.Seed(len(s.Results())+1), time.Now)
		}
		_ = g.Play(solitaire.Draw())
		draws := drawsSoFar(g)
		if g.Position().Moves() == drawsPerGame {
			s.Conclude(g)
			g = play.New(g.Seed()+1, time.Now)
		}
		s.Save(g)
		if s.Flush() == nil {
			fmt.Println(draws)
		}
	}
}

func drawsSoFar(g *play.Game) int { return int(g.Seed()-1)*drawsPerGame + g.Position().Moves() }

func TestAKillAtAnyMomentLosesNothingThatWasSaved(t *testing.T) {
	dir, random := t.TempDir(), rand.New(rand.NewPCG(5, 5))
	for range solitairetest.Repeats(10, 50, 500) {
		victim := exec.Command(os.Args[0])
		victim.Env = append(os.Environ(), victimFolder+"="+dir)
		output, err := victim.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, victim.Start())
		lines, safe := bufio.NewScanner(output), 0
		require.True(t, lines.Scan())
		// The sleep waits for nothing. It picks the moment of the kill, and the checks must hold at any moment.
		time.Sleep(time.Duration(random.IntN(8000)) * time.Microsecond)
		require.NoError(t, victim.Process.Kill())
		for more := true; more; more = lines.Scan() {
			_, err = fmt.Sscan(lines.Text(), &safe)
			require.NoError(t, err)
		}
		require.Error(t, victim.Wait())

		found, results := peek(t, dir)
		require.Zero(t, found.Trouble)
		for i, r := range results {
			require.Equal(t, solitaire.Seed(i+1), r.Seed, "each result exactly once")
		}
		reached := len(results) * drawsPerGame
		if !found.Finished {
			require.Equal(t, solitaire.Seed(len(results)+1), found.Game.Seed())
			reached = drawsSoFar(found.Game)
		}
		require.Contains(t, []int{safe, safe + 1}, reached)
	}
}
