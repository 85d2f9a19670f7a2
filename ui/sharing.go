package ui

import (
	"fmt"
	"io"
	"slices"

	"diplomat/ui/internal/kit"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/ui/words"
)

const recordExtension = ".diplomat"

// copyChallenge starts its line the same way in every language, which is what
// [solitaire.ParseSeed] looks for.
func (a *App) copyChallenge() {
	boast := words.Message("challenge.fresh")
	switch {
	case a.game.UnderWay():
		boast = "challenge.open"
	case !a.earnedWin(): // not begun, or an opened game, which may be anybody's
	case a.game.Aids().Has(play.Hint):
		boast = "challenge.assisted"
	default:
		boast = "challenge.won"
	}
	a.fyne.Clipboard().SetContent(fmt.Sprintf("Diplomat #%v: %s", a.game.Seed(), a.words.Fill(boast, a.score())))
	a.screen.say(a.words.Get("challenge.copied"))
}

// earnedWin tells a win that counted from one in practice.
func (a *App) earnedWin() bool {
	return slices.ContainsFunc(a.store.Results(), func(r play.Result) bool { return r.Won && r.ID == a.game.ID() })
}

func (a *App) score() words.With {
	return words.With{
		"Time":    words.Clock(a.game.Clock().Elapsed()),
		"Moves":   a.words.Count("count.moves", a.game.Position().Moves()),
		"Singles": a.words.Count("count.single_moves", a.game.Position().SingleMoves()),
	}
}

func (a *App) saveGameFile() {
	record := a.game.Record()
	a.saveFile("diplomat-"+record.Seed.String()+recordExtension, func(w io.Writer) error {
		_, err := io.WriteString(w, record.String())
		return err
	})
}

// saveFile asks where to write, and says how it went.
func (a *App) saveFile(suggestion string, write func(io.Writer) error) {
	a.files.Save(a.words.Get("file.save_title"), suggestion, write, func(name string, err error) {
		switch {
		case err != nil:
			a.tell("file.save_failed", a.words.Fill("file.cannot_write", words.With{"Cause": err.Error()}))
		case name == "":
			a.screen.say(a.words.Get("file.saved_unnamed"))
		default:
			a.screen.say(a.words.Fill("file.saved", words.With{"Name": name}))
		}
	})
}

func (a *App) askToReplace(name string, replace func()) {
	a.showDialog("file.replace", kit.Paragraph(a.words.Fill("file.exists", words.With{"Name": name})),
		a.closer("dialog.cancel").Primary(), a.button("file.replace", replace))
}

func (a *App) chooseGameFile() {
	var record solitaire.Record
	a.files.Open(a.words.Get("file.open"), recordExtension, func(file io.Reader) (err error) {
		record, err = solitaire.ReadRecord(file)
		return err
	}, func(err error) { a.openGame(record, err) })
}

func (a *App) openGame(record solitaire.Record, err error) {
	if err != nil {
		a.tell("file.open_failed", a.words.RecordError(record, err))
		return
	}
	if onTable := a.game.Record(); record.Seed == onTable.Seed && slices.Equal(record.Moves, onTable.Moves) && len(record.Redo) <= len(onTable.Redo) {
		a.screen.say(a.words.Get("file.on_table")) // opening one's own game must not forfeit it
		return
	}
	a.confirmLeaving("command.open", "file.open", func() {
		if len(record.Moves)+len(record.Redo) == 0 { // only a seed: the game is all the player's own
			a.deal(record.Seed)
			return
		}
		a.replaceGame(play.Practise(record, a.loop.Now))
		a.screen.say(a.words.Get("file.practice"))
	})
}

// blockForFiles covers the window while the system's file dialog is open.
func (a *App) blockForFiles(cancel func()) (unblock func()) {
	a.stage.Open(kit.Sheet{
		Title: a.words.Get("file.choose"), Body: kit.Paragraph(a.words.Get("file.choosing")), Buttons: []*kit.Button{a.button("dialog.cancel", cancel)}, Back: cancel,
	})
	return a.stage.Close
}
