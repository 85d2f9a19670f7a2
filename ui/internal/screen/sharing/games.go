// Package sharing is what leaves the app and what comes into it: challenges,
// games, backups and exports.
package sharing

import (
	"errors"
	"fmt"
	"io"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode/game"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

const recordEnding = ".diplomat"

// Sheets asks for files, and says how it went.
type Sheets struct {
	*screen.Frame
	Game     *game.Mode
	Files    *device.Files
	Jobs     *Jobs
	Settings Settings
	// WithRoom begins a game, once there is room for it in My games.
	WithRoom func(begin func())
	Review   func(solitaire.Record)
}

// CopyChallenge puts a line for a friend on the clipboard.
func (s Sheets) CopyChallenge() {
	g := s.Modes.Present().Game()
	message := words.Message("challenge.won")
	switch {
	case g.UnderWay():
		message = "challenge.open"
	case g.Standing() != play.Counted: // It is not begun, or it is an opened game, which may be anybody's.
		message = "challenge.fresh"
	case g.Aids().Has(play.Hint):
		message = "challenge.assisted"
	}
	text := s.Fill(message, s.Score(g))
	if day := g.Origin().Day; day != 0 {
		text = s.Fill("challenge.daily", words.With{"Date": s.Day(day)}) + " " + text
	}
	fyne.CurrentApp().Clipboard().SetContent(fmt.Sprintf("%s%v: %s", words.ChallengeOpening, g.Seed(), text))
	s.Say(s.Get("challenge.copied"))
}

// SaveGame writes the record of the game that is shown.
func (s Sheets) SaveGame() {
	record := s.Modes.Present().Game().Record()
	s.save("diplomat-"+record.Seed.String()+recordEnding, func(_ device.Job, w io.Writer) error {
		_, err := io.WriteString(w, record.String())
		return err
	}, func() {})
}

func (s Sheets) save(suggestion string, write func(device.Job, io.Writer) error, then func()) {
	if s.Jobs.Remind() {
		return
	}
	s.Stage.Close()
	done := func(name string, err error) {
		if err != nil {
			s.cannotWrite(err)
			return
		}
		s.saySaved(name)
		then()
	}
	s.Files.Save(device.Writing{Title: s.Get("file.save_title"), Suggestion: suggestion, Write: write, Done: done})
}

func (s Sheets) saySaved(name string) {
	if name == "" {
		s.Say(s.Get("file.saved_unnamed"))
		return
	}
	s.Say(s.Fill("file.saved", words.With{"Name": name}))
}

func (s Sheets) cannotWrite(err error) {
	switch {
	case errors.Is(err, device.ErrNotConfirmed):
		s.Tell("file.save_failed", s.Get("file.not_confirmed"))
	case errors.Is(err, store.ErrBackupTooBig):
		s.Tell("file.save_failed", s.Get("backup.too_much"))
	default:
		s.Tell("file.save_failed", s.Fill("file.cannot_write", words.With{"Cause": s.FileError(err)}))
	}
}

// AskToReplace asks before a file is written over.
func (s Sheets) AskToReplace(name string, replace func()) {
	s.Open("file.replace", kit.Paragraph(s.Fill("file.exists", words.With{"Name": name})),
		s.Closer("dialog.cancel").Primary(), s.Button("file.replace", replace))
}

// OpenGame opens the file at a path or, without one, the file that the player chooses.
func (s Sheets) OpenGame(path string) {
	if s.Jobs.Remind() {
		return
	}
	var record solitaire.Record
	s.Files.Open(device.Reading{
		Path: path, Title: s.Get("file.open"), Endings: recordEnding, Limit: solitaire.MaxRecordBytes,
		Read: func(_ device.Job, file io.Reader) (err error) {
			record, err = solitaire.ReadRecord(file)
			return err
		},
		Done: func(err error) {
			if err != nil {
				s.Tell("file.open_failed", s.RecordError(record, err))
				return
			}
			s.openRecord(record)
		},
	})
}

// openRecord shows a won game in the review. Any other can be played on, while the player's own game waits.
func (s Sheets) openRecord(record solitaire.Record) {
	dealer := s.Game.Dealer
	playOn := func() {
		s.Modes.ReturnToGame()
		dealer.OpenRecord(record)
	}
	if dealer.GameIn(record) != nil {
		playOn()
		return
	}
	open := func() { s.WithRoom(playOn) }
	if end, _ := record.Replay(); end.Won() {
		open = func() { s.Review(record) }
	}
	if own := dealer.GameOf(record.Seed); own != nil && own.AtStake() && !own.Aids().Has(play.Hint) {
		s.Open("command.open", kit.Paragraph(s.Get("file.same_deal")),
			s.Closer("dialog.cancel"), s.Button("file.open", open).Primary())
		return
	}
	open()
}

// Block covers the window while the system's file dialog is open.
func (s Sheets) Block(cancel func()) (unblock func()) {
	s.Stage.Open(kit.Sheet{
		Key:   "choosing a file",
		Title: s.Get("file.choose"), Body: kit.Paragraph(s.Get("file.choosing")),
		Buttons: []*kit.Button{s.Button("dialog.cancel", cancel)}, Back: cancel,
	})
	return s.Stage.Close
}
