package sharing

import (
	"errors"
	"io"
	"time"

	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/kit"
	"diplomat/ui/words"
)

const backupEnding = ".zip"

// BackUp writes all that the player has earned to one file.
func (s Sheets) BackUp() { s.backUp(func() {}) }

func (s Sheets) backUp(saved func()) {
	s.save("diplomat-backup-"+s.Loop.Now().Format(time.DateOnly)+backupEnding, s.Game.BackUp, saved)
}

var backupFaults = map[error]words.Message{
	store.ErrNotBackup: "backup.foreign", store.ErrBackupDamaged: "backup.damaged",
	store.ErrBackupTooBig: "backup.too_big", store.ErrBackupIsNewer: "backup.newer",
}

// Restore merges the backup that the player chooses.
func (s Sheets) Restore() { s.restore("command.restore", "") }

// UndoReset restores what the latest reset cleared.
func (s Sheets) UndoReset() { s.restore("stats.title", s.Game.LastReset()) }

func (s Sheets) restore(title words.Message, path string) {
	var restored store.Restored
	wasAtStake := s.Game.AtStake()
	s.Stage.Close()
	s.Files.Open(path, s.Get("command.restore"), backupEnding+" .txt", func(file io.Reader) (err error) {
		restored, err = s.Game.Restore(file)
		return err
	}, func(err error) {
		text := s.Count("backup.added", restored.Added)
		if err != nil {
			text = s.Fill("file.cannot_read", words.With{"Cause": s.FileError(err)})
		} else if restored.Known > 0 {
			text += " " + s.Count("backup.known", restored.Known)
		}
		if restored.Further != nil {
			text += " " + s.Get("backup.further")
		}
		if wasAtStake && !s.Game.AtStake() {
			text += " " + s.Get("backup.finished")
		}
		if restored.Waiting {
			text += " " + s.Get("backup.waiting")
		}
		for fault, message := range backupFaults {
			if errors.Is(err, fault) {
				text = s.Fill(message, words.With{"Limit": s.Number(store.MaxBackupBytes >> 20)})
			}
		}
		s.Tell(title, text)
	})
}

// Export writes the results for a spreadsheet, in one of the store's forms.
func (s Sheets) Export(name string, write func(io.Writer, []play.Result) error) {
	results := s.Game.Results()
	s.save(name, func(w io.Writer) error { return write(w, results) }, func() {})
}

// Reset clears the results after asking, and then offers to bring them back.
func (s Sheets) Reset() {
	s.Open("stats.reset_title", kit.Paragraph(s.Count("stats.reset_question", len(s.Game.Results()))),
		s.Closer("dialog.cancel").Primary(), s.Button("stats.reset_confirm", func() {
			s.Game.Reset(func(err error) {
				if err != nil {
					s.cannotWrite(err)
					return
				}
				s.Open("stats.title", kit.Paragraph(s.Get("stats.reset_done")),
					s.Button("command.undo", s.UndoReset), s.Closer("dialog.close").Primary())
			})
		}))
}

// Quit calls quit, but first asks if something could not be saved.
func (s Sheets) Quit(quit func()) {
	if s.Game.Flush() == nil {
		quit()
		return
	}
	s.Open("quit.title", kit.Paragraph(s.Get("quit.question")),
		s.Closer("leave.stay"), s.Button("quit.anyway", quit), s.Button("quit.elsewhere", func() { s.backUp(quit) }).Primary())
}
