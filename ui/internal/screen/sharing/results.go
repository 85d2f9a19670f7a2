package sharing

import (
	"errors"
	"io"
	"time"

	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"
	"diplomat/ui/words"
)

const backupEnding = ".zip"

// BackUp writes all that the player has earned to one file.
func (s Sheets) BackUp() { s.backUp(func() {}) }

func (s Sheets) backUp(saved func()) {
	name := "diplomat-backup-" + s.Loop.Now().Format(time.DateOnly) + backupEnding
	s.save(name, func(job device.Job, w io.Writer) error {
		return s.Game.Library.StreamBackup(job, w, job.Report)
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
	wasAtStake := s.Game.Game().AtStake()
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
			s.Tell(title, s.whatWasRestored(restored, wasAtStake && !s.Game.Game().AtStake()))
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

func (s Sheets) whatWasRestored(restored store.Restored, finishedElsewhere bool) string {
	text := s.Count("backup.added", restored.Added)
	if restored.Added == 0 {
		text = s.Get("backup.nothing_new")
	} else if restored.Known > 0 {
		text += " " + s.Count("backup.known", restored.Known)
	}
	if restored.Further != nil {
		text += " " + s.Get("backup.further")
	}
	if finishedElsewhere {
		text += " " + s.Get("backup.finished")
	}
	if restored.Waiting {
		text += " " + s.Get("backup.waiting")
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
	s.Open("stats.reset_title", kit.Paragraph(s.Count("stats.reset_question", len(s.Game.Library.Results()))),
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
