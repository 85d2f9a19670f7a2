package sharing

import (
	"errors"
	"io"
	"slices"
	"time"

	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/words"
)

const backupEnding = ".zip"

// Settings takes the player's choices in and out of a backup.
type Settings interface {
	// Export returns the choices that belong on any device.
	Export() []byte
	// Import makes those of the choices that the player has not made here, and reports whether any was new.
	Import([]byte) bool
}

// BackUp writes all that the player has earned to one file.
func (s Sheets) BackUp() { s.backUp(func() {}) }

func (s Sheets) backUp(saved func()) {
	name := "diplomat-backup-" + s.Loop.WallClock().Format(time.DateOnly) + backupEnding
	settings := s.Settings.Export()
	s.save(name, func(job device.Job, w io.Writer) error {
		return s.Game.Library.BackUp(job, w, settings, job.Report)
	}, saved)
}

var backupFaults = map[error]words.Message{
	store.ErrNotBackup: "backup.foreign", store.ErrBackupDamaged: "backup.damaged",
	store.ErrBackupTooBig: "backup.too_big", store.ErrBackupIsNewer: "backup.newer",
	store.ErrRestoreRunning: "backup.running", store.ErrSeveralBackups: "backup.several",
}

// Restore merges the backup that the player chooses.
func (s Sheets) Restore() { s.restore("command.restore", "") }

// UndoReset restores what the latest reset cleared.
func (s Sheets) UndoReset() { s.restore("stats.title", s.Game.Library.LastReset()) }

func (s Sheets) restore(title words.Message, path string) {
	if s.Jobs.Remind() {
		return
	}
	var restored store.Restored
	before := s.Game.Game()
	s.Stage.Close()
	s.Files.Open(device.Reading{
		Path: path, Title: s.Get("command.restore"), Endings: backupEnding + " .txt", Limit: store.MaxBackupBytes,
		Read: func(job device.Job, file io.Reader) (err error) {
			restored, err = s.Game.Library.Restore(job, file, job.Report)
			return err
		},
		Done: func(err error) {
			if err != nil {
				s.Tell(title, s.whyNotRestored(err))
				return
			}
			newSettings := s.Settings.Import(restored.Settings) // This comes first, since it may change the language.
			buttons := []*kit.Button{s.Closer("dialog.close").Primary()}
			if restored.Games > 0 {
				buttons = slices.Insert(buttons, 0, s.Button("command.my_games", s.Commands.Runner(mode.MyGames)))
			}
			s.Open(title, kit.Paragraph(s.whatWasRestored(restored, before, newSettings)), buttons...)
		},
	})
}

func (s Sheets) whyNotRestored(err error) string {
	for fault, message := range backupFaults {
		if errors.Is(err, fault) {
			return s.Fill(message, words.With{"Limit": s.Number(store.MaxBackupBytes >> 20)})
		}
	}
	cause := words.With{"Cause": s.FileError(err)}
	if errors.Is(err, store.ErrCannotStore) {
		return s.Fill("backup.cannot_store", cause)
	}
	return s.Fill("file.cannot_read", cause)
}

// whatWasRestored is also given the game that was on the table before.
func (s Sheets) whatWasRestored(restored store.Restored, before *play.Game, newSettings bool) string {
	text := s.Count("backup.added", restored.Added)
	if restored.Added == 0 {
		text = s.Get("backup.nothing_new")
	} else if restored.Known > 0 {
		text += " " + s.Count("backup.known", restored.Known)
	}
	if restored.Games > 0 {
		text += " " + s.Count("backup.games", restored.Games)
	}
	switch now := s.Game.Game(); {
	case now == before || now.Seed() != before.Seed():
	case now.ID() == before.ID():
		text += " " + s.Get("backup.further")
	default:
		text += " " + s.Get("backup.finished")
	}
	if newSettings {
		text += " " + s.Get("backup.settings")
	}
	return text
}

// Export writes the results for a spreadsheet, in one of the store's forms.
func (s Sheets) Export(name string, write func(io.Writer, []play.Result) error) {
	results := s.Game.Library.Results()
	s.save(name, func(_ device.Job, w io.Writer) error { return write(w, results) }, func() {})
}

// Reset clears the results after asking, and then offers to bring them back.
func (s Sheets) Reset() {
	question := kit.Column(kit.Gap,
		kit.Paragraph(s.Count("stats.reset_clears", len(s.Game.Library.Results()))),
		kit.Paragraph(s.Get("stats.reset_leaves")))
	s.Open("stats.reset_title", question,
		s.Closer("dialog.cancel").Primary(), s.Button("stats.reset_confirm", func() {
			s.Game.Library.Reset(func(err error) {
				if err != nil {
					s.cannotWrite(err)
					return
				}
				s.Open("stats.title", kit.Paragraph(s.Get("stats.reset_done")),
					s.Button("command.undo", s.UndoReset), s.Closer("dialog.close").Primary())
			})
		}))
}

// Quit calls quit, but first asks if a file is being worked on, or if something could not be saved.
func (s Sheets) Quit(quit func()) {
	if s.Jobs.AskToStop(func() { s.Quit(quit) }) {
		return
	}
	if s.Game.Flush() == nil {
		quit()
		return
	}
	s.Open("quit.title", kit.Paragraph(s.Get("quit.question")),
		s.Closer("leave.stay"),
		s.Button("quit.anyway", quit),
		s.Button("quit.elsewhere", func() { s.backUp(quit) }).Primary())
}
