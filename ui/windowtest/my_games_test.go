//go:build linux && window

package windowtest

import (
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAGameIsKeptForLaterAndContinuedAfterAKill(t *testing.T) {
	onBothDrivers(t, func(t *testing.T, d *desk) {
		d.prefer(`{"glideMilliseconds": 0}`)
		p := d.play(6)
		d.draw()
		d.command("command.new")
		d.press("new.another")
		d.press("grade.medium")
		d.closeSheet("leave.keep")
		d.await("the new deal", func() bool { return d.savedRecord().Seed != 6 })
		p.stop(syscall.SIGKILL)

		d.play(7)
		d.command("command.my_games")
		d.closeSheet("games.continue")
		d.awaitReadout("status.seed", 6)
		d.awaitMoves(1)
		require.NoFileExists(t, filepath.Join(d.data, "results.txt"))
	})
}
