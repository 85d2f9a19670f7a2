package store

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"diplomat/solitaire/deals"
	"diplomat/solitaire/disk"
	"diplomat/solitaire/play"
)

// gameFile is what a game's file turned out to hold.
type gameFile struct {
	data                                []byte
	game                                *play.Game // as much as could be read, or nil
	missing, unreadable, newer, damaged bool
}

// isOurs reports whether this version may change the file.
func (f gameFile) isOurs() bool { return !f.missing && !f.unreadable && !f.newer }

func readGameFile(path string, now func() time.Time) gameFile {
	data, err := disk.ReadFile(path)
	if err != nil {
		missing := errors.Is(err, fs.ErrNotExist)
		return gameFile{missing: missing, unreadable: !missing}
	}
	file := parseGameFile(data, now)
	if file.game != nil && file.game.LastPlayed().IsZero() {
		if info, err := os.Stat(path); err == nil {
			file.game.SetLastPlayed(info.ModTime().Truncate(time.Second))
		}
	}
	return file
}

func parseGameFile(data []byte, now func() time.Time) gameFile {
	record, fault := decodeGame(data)
	file := gameFile{data: data, newer: errors.Is(fault, errNewerFile)}
	var err error
	if record.Seed != 0 {
		file.game, err = play.Restore(record, now)
		recogniseDailyDeal(file.game, now())
	}
	file.damaged = !file.newer && (fault != nil || err != nil)
	return file
}

// recogniseDailyDeal goes by the seed, in a game from before version 1.3, whose record says neither what it is
// nor when it was played.
func recogniseDailyDeal(g *play.Game, now time.Time) {
	if g.LastPlayed().IsZero() {
		origin := g.Origin()
		origin.Day = deals.DayBegunBy(g.Seed(), now)
		g.SetOrigin(origin)
	}
}
