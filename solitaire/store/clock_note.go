package store

import (
	"fmt"
	"hash/crc32"
	"os"
	"strings"
	"time"

	"diplomat/solitaire/play"
)

// clockNote is a game's clock between moves. Syncing the game five times a
// second would wear a tablet's storage, so this line is overwritten in place
// and left to the system. That outlives a kill; if it is lost or torn all the
// same, the clock of the last move stands.
type clockNote struct {
	game    play.ID
	elapsed time.Duration
}

// line has a fixed length, so the file never needs emptying.
func (n clockNote) line() string {
	text := fmt.Sprintf("%v %015d", n.game, n.elapsed.Milliseconds())
	return fmt.Sprintf("%s %08x\n", text, crc32.ChecksumIEEE([]byte(text)))
}

func (n clockNote) catchUp(g *play.Game) {
	if n.game == g.ID() {
		g.Clock().CatchUp(n.elapsed)
	}
}

func (n clockNote) write(path string) {
	if file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666); err == nil {
		_, _ = file.WriteString(n.line())
		_ = file.Close()
	}
}

// readClockNote returns the zero note unless the file starts with a whole one.
func readClockNote(path string) (n clockNote) {
	data, _ := os.ReadFile(path)
	var game, milliseconds uint64
	_, _ = fmt.Sscanf(string(data), "%x %d", &game, &milliseconds) // the comparison finds any fault
	n = clockNote{play.ID(game), time.Duration(milliseconds) * time.Millisecond}
	if !strings.HasPrefix(string(data), n.line()) {
		return clockNote{}
	}
	return n
}
