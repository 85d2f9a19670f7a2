package ui

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"fyne.io/fyne/v2"
	filedialog "fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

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
func (a *App) saveFile(name string, write func(io.Writer) error) {
	chooser := filedialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if file != nil && err == nil {
			err = errors.Join(write(file), file.Close())
		}
		if err != nil {
			a.tell("file.save_failed", a.words.Fill("file.cannot_write", words.With{"Cause": err.Error()}))
		} else if file != nil {
			a.screen.say(a.words.Fill("file.saved", words.With{"Name": file.URI().Name()}))
		}
	}, a.window)
	chooser.SetFileName(name)
	chooser.SetTitleText(a.words.Get("file.save_title"))
	a.showChooser(chooser)
}

func (a *App) chooseGameFile() {
	chooser := filedialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
		if file != nil || err != nil {
			a.openGame(file, err)
		}
	}, a.window)
	chooser.SetTitleText(a.words.Get("file.open"))
	if !a.touch() { // a tablet filters by MIME type, and knows none for our files
		chooser.SetFilter(storage.NewExtensionFileFilter([]string{recordExtension}))
	}
	a.showChooser(chooser)
}

func (a *App) showChooser(chooser *filedialog.FileDialog) {
	a.closeDialog()
	chooser.Show()
	chooser.Resize(a.window.Canvas().Size().SubtractWidthHeight(40, 40).Min(fyne.NewSize(860, 600)))
}

// openGame reads a record from a file that was just opened, with that attempt's error.
func (a *App) openGame(file io.ReadCloser, err error) {
	var record solitaire.Record
	if err == nil {
		record, err = solitaire.ReadRecord(file)
		_ = file.Close()
	}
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
