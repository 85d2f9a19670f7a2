//go:build linux && window

package windowtest

import (
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/ui/internal/sight"
	"diplomat/ui/internal/words"
)

// awaitSaved waits for the word that a file is saved.
func (d *desk) awaitSaved(path string) {
	d.t.Helper()
	if d.driver == tablet {
		d.awaitMessage("file.saved_unnamed")
		return
	}
	d.awaitText(d.words.Fill("file.saved", words.With{"Name": filepath.Base(path)}))
}

func TestSavingThroughFynesDialog(t *testing.T) {
	d := onOneDriver(t, desktop)
	require.NoError(t, syscall.Mkfifo(filepath.Join(d.home, "pipe"), 0o600))
	d.play(1)
	save := func(keys string) {
		d.xdotool("key ctrl+s")
		d.awaitSight("the dialog", func(s sight.Answer) bool { return s.Toolkits })
		d.xdotool("key " + keys)
		d.awaitSight("the dialog to close", func(s sight.Answer) bool { return !s.Toolkits })
	}
	save("Escape")
	save("d a y Return")
	d.awaitText("Saved as day.diplomat.")
	save("d a y Return")
	d.awaitText("There is already a file called day.diplomat.")
}

func TestSavingFromTheReviewOfAnotherGameSavesThatGame(t *testing.T) {
	onBothDrivers(t, func(t *testing.T, d *desk) {
		d.prefer(`{"glideMilliseconds": 0}`)
		d.play(1)
		d.draw()
		d.draw()
		d.await("the saved draws", func() bool { return d.saved().Moves() == 2 })
		earlier := d.savedRecord()
		d.command("command.new")
		d.press("new.another")
		d.press("grade.easy")
		d.closeSheet("leave.give_up")
		d.awaitMoves(0)
		d.draw()
		d.await("the next game", func() bool { return d.saved().Moves() == 1 })
		own := d.saved()

		d.command("command.statistics")
		d.press("stats.history")
		d.closeSheet("review.title")
		d.awaitReadout("status.seed", earlier.Seed)
		path := d.willChoose("reviewed.diplomat")
		d.command("command.save")
		d.awaitSaved(path)
		require.Equal(t, earlier.Seed, recordIn(path).Seed)
		require.Equal(t, earlier.Moves, recordIn(path).Moves)
		require.Equal(t, own, d.saved())
	})
}

func TestATabletsPickerMayLoseAFile(t *testing.T) {
	d := onOneDriver(t, tablet)
	d.play(1)
	d.command("command.back_up")
	d.awaitMessage("file.saved_unnamed")
	d.command("command.restore")
	d.awaitMessage("backup.nothing_new")
	d.closeSheet("dialog.close")

	writeFile(t, filepath.Join(d.home, "full"), "")
	d.command("command.back_up")
	d.awaitMessage("file.not_confirmed")
}
