package ui

import (
	"strings"

	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/words"
)

const lastSeedKey = "lastSeed"

// firstGame is the saved game, unless it is over or a seed can replace it at no cost.
func (a *App) firstGame(found store.Found, asked solitaire.Seed) *play.Game {
	last := a.fyne.Preferences().Int(lastSeedKey)
	switch saved := found.Game; {
	case saved != nil && (asked == 0 || asked == saved.Seed() || saved.UnderWay()):
		return saved
	case asked != 0:
		return a.newGame(asked)
	case !found.Finished && last >= 1 && last <= int(solitaire.MaxSeed):
		return a.newGame(solitaire.Seed(last))
	}
	return a.newGame(solitaire.RandomSeed())
}

// greet tells what the store found, and does what is left of the command line.
func (a *App) greet(found store.Found, launch Launch) {
	a.notices.gameWaiting = found.Waiting
	a.showTrouble(found.Trouble)
	if launch.Seed != 0 && launch.Seed != a.game.Seed() {
		a.askToPlay(launch.Seed)
	}
	if launch.File != "" {
		var record solitaire.Record
		file, err := device.OpenFile(launch.File)
		if err == nil {
			record, err = solitaire.ReadRecord(file)
			_ = file.Close()
		}
		a.openGame(record, err)
	}
}

func (a *App) closeStore() {
	a.files.Close()
	a.game.Pause()
	a.store.Save(a.game)
	if err := a.store.Close(); err != nil {
		fyne.LogError("the game is not saved", err)
	}
}

// notices is what the strip above the table has to say.
type notices struct {
	trouble     store.Trouble
	gameWaiting bool
}

// showTrouble keeps one-time news until the player closes it, and "not saved"
// for as long as it is true.
func (a *App) showTrouble(latest store.Trouble) {
	n := &a.notices
	n.trouble = n.trouble&^store.NotSaved | latest
	var lines []string
	for _, kind := range []struct {
		trouble store.Trouble
		message words.Message
	}{
		{store.NotSaved, "notice.not_saved"}, {store.GameDamaged, "notice.game_damaged"},
		{store.ResultsDamaged, "notice.results_damaged"}, {store.NewerFiles, "notice.newer"},
	} {
		if n.trouble&kind.trouble != 0 {
			lines = append(lines, a.words.Get(kind.message))
		}
	}
	var buttons []*kit.Button
	if n.gameWaiting {
		lines, buttons = append(lines, a.words.Get("notice.waiting")), append(buttons, a.button("notice.switch", a.switchGame))
	}
	if n.gameWaiting || n.trouble&^store.NotSaved != 0 {
		buttons = append(buttons, a.button("dialog.close", func() {
			*n = notices{trouble: n.trouble & store.NotSaved}
			a.showTrouble(n.trouble)
		}))
	}
	if lines == nil {
		a.screen.closeNotice()
	} else {
		a.screen.showNotice(strings.Join(lines, "\n"), buttons...)
	}
}

// switchGame waits for the disk: a move made meanwhile would be saved over the other game.
func (a *App) switchGame() {
	a.game.Pause()
	a.changed()
	other, err := a.store.Switch()
	if err != nil || other == nil {
		a.screen.say(a.words.Get("notice.cannot_switch"))
		return
	}
	a.notices.gameWaiting = a.game.UnderWay()
	a.showTrouble(a.notices.trouble)
	a.table.Deal(other.Position())
	a.begin(other)
}
