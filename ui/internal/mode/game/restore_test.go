package game

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
)

func (r *rig) backUp() []byte {
	var backup bytes.Buffer
	require.NoError(r.t, r.Library.BackUp(r.t.Context(), &backup, nil, func(float64) {}))
	return backup.Bytes()
}

func (r *rig) restore(backup []byte) (waiting bool) {
	_, err := r.Library.Restore(r.t.Context(), bytes.NewReader(backup), func(float64) {})
	require.NoError(r.t, err)
	r.time.Advance(time.Second)
	return len(r.Library.Waiting()) > 0
}

// onTwoDevices has the same game on both tables, after 20 moves of a win.
func onTwoDevices(t *testing.T) (old, next *rig) {
	win := solitairetest.Wins(t)[0].Record(t)
	old = launch(t, win.Seed)
	next = launch(t, 1)
	old.play(win.Moves[:20]...)
	require.True(t, next.restore(old.backUp()))
	next.continueOther()
	require.Zero(t, next.game.Aids())
	return old, next
}

func TestAGameThatWasWonOnAnotherDeviceKeepsItsMoves(t *testing.T) {
	win := solitairetest.Wins(t)[0].Record(t)
	old, next := onTwoDevices(t)
	stale := old.game
	next.play(win.Moves[20:]...)
	old.restore(next.backUp())
	require.Equal(t, play.Practice, old.game.Standing())
	require.Equal(t, 20, old.moves())

	old.Library.Conclude(stale) // Another window would do this.
	require.NoError(t, old.Flush())
	require.Len(t, old.Library.Results(), 1)
	archived, err := old.Library.Archived(stale.ID())
	require.NoError(t, err)
	require.Equal(t, win.Moves, archived.Moves)
}

func TestAGameThatWentFurtherOnAnotherDeviceGoesOnFromThere(t *testing.T) {
	old, next := onTwoDevices(t)
	next.play(solitairetest.Wins(t)[0].Record(t).Moves[20:40]...)
	require.False(t, next.restore(old.backUp()), "an earlier state adds nothing")
	require.Equal(t, 40, next.moves())
	old.Witness(library.Advised)
	require.False(t, old.restore(next.backUp()))
	old = old.relaunch(0)
	require.Equal(t, next.game.Position(), old.game.Position())
	require.Equal(t, play.Hint, old.game.Aids())
	require.Empty(t, old.Library.Results())
	require.Empty(t, old.Library.Waiting())
}

func TestTwoWaysOnFromOneGameShareWhatWasSeen(t *testing.T) {
	old, next := onTwoDevices(t)
	next.play(solitairetest.Wins(t)[0].Record(t).Moves[20:40]...)
	old.playLine("draw draw draw draw draw draw draw draw")
	require.True(t, old.restore(next.backUp()))
	old.Witness(library.Advised)
	old.continueOther()
	require.Equal(t, 40, old.moves())
	require.Equal(t, play.Repeat|play.Hint, old.game.Aids())
}

func TestABackupGivesNoFreeLookAhead(t *testing.T) {
	r := launch(t, 5)
	r.playLine("draw")
	backup := r.backUp()
	r.playLine("draw draw draw")
	r.quit()
	require.NoError(t, os.WriteFile(filepath.Join(r.dir, "current.diplomat"), nil, 0o600))
	r = r.beside(9)
	require.True(t, r.restore(backup))
	r.continueOther()
	require.Equal(t, play.Repeat, r.game.Aids())
}

func TestMovesThatWereRedoneOnAnotherDeviceStand(t *testing.T) {
	old, next := onTwoDevices(t)
	old.do(mode.Undo)
	require.False(t, old.restore(next.backUp()))
	require.Equal(t, 20, old.moves())
	require.Equal(t, play.Undo, old.game.Aids())
}
