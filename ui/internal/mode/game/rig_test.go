package game

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/solver"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/loop/looptest"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/modetest"
)

// rig is one running copy, without a window.
type rig struct {
	*Mode
	t      *testing.T
	time   *looptest.Loop
	dir    string
	shared mode.Shared
	news   []mode.News
	quit   func()
}

func launch(t *testing.T, seed solitaire.Seed) *rig {
	return start(t, t.TempDir(), Launch{Asked: seed})
}

func start(t *testing.T, dir string, launch Launch) *rig {
	return startAt(t, &looptest.Loop{}, dir, launch)
}

func startAt(t *testing.T, loop *looptest.Loop, dir string, launch Launch) *rig {
	r := &rig{t: t, time: loop, dir: dir}
	r.shared = mode.Shared{Loop: r.time, Pace: new(mode.Pace)}
	r.shared.Library, launch.Found = library.Open(r.time, dir)
	r.Mode = New(r.shared, launch)
	r.Listen(func(e mode.Event) {
		news, isNews := e.(mode.News)
		if isNews {
			r.news = append(r.news, news)
		}
	})
	r.quit = sync.OnceFunc(func() {
		r.Close()
		require.NoError(t, r.Library.Close())
	})
	t.Cleanup(r.quit)
	return r
}

func (r *rig) do(c mode.Command) { modetest.Do(r.t, r, c) }

func (r *rig) relaunch(asked solitaire.Seed) *rig {
	r.quit()
	return r.beside(asked)
}

// beside starts another copy on the same folder.
func (r *rig) beside(asked solitaire.Seed) *rig {
	_ = r.Library.Flush() // The library may be closed already.
	return start(r.t, r.dir, Launch{Asked: asked, Last: r.game.Seed()})
}

// Play waits for the tutor, as the table does.
func (r *rig) Play(move solitaire.Move) {
	r.Mode.Play(move)
	for r.IsJudging() {
		r.time.Advance(time.Millisecond)
	}
}

func (r *rig) playLine(line string) {
	for _, m := range solitairetest.Moves(r.t, line) {
		r.Play(m)
	}
}

// deal plays a seed, while the game on the table waits.
func (r *rig) deal(seed solitaire.Seed) { r.Dealer.Play(seed, play.Origin{}) }

// replaceWith gives up the game on the table, and plays a seed.
func (r *rig) replaceWith(seed solitaire.Seed) {
	r.Dealer.GiveUp(r.game)
	r.deal(seed)
}

// continueOther goes on with the one game that waits.
func (r *rig) continueOther() {
	require.Len(r.t, r.Library.Waiting(), 1)
	r.Dealer.Continue(r.Library.Waiting()[0].Game)
}

func (r *rig) unfinishedSeeds() (seeds []solitaire.Seed) {
	for _, g := range r.Dealer.Games() {
		seeds = append(seeds, g.Seed())
	}
	return seeds
}

// comeToFront learns what other windows have done, as the app does when its window gets the keyboard.
func (r *rig) comeToFront() {
	r.Library.Reread(func() {})
	r.time.Advance(time.Second)
}

func (r *rig) moves() int { return r.game.Position().Moves() }

// clockAfter lets time pass, and reads the clock in seconds.
func (r *rig) clockAfter(wait time.Duration) float64 {
	r.time.Advance(wait)
	return r.game.Clock().Elapsed().Seconds()
}

// aDeadEnd is a game that is lost by drawing every card.
func aDeadEnd(t *testing.T) solitairetest.Vector {
	loss := solitairetest.Vector{Seed: 2, Line: strings.Repeat("draw ", 71)}
	for !solver.DeadEnd(t.Context(), loss.Position(t).View()) {
		loss.Seed++
	}
	return loss
}

func TestMain(m *testing.M) { solitairetest.Main(m) }
