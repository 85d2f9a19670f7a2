package device

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"

	"diplomat/solitaire/disk"
)

// Files lets the player choose a file: in the system's own dialog where there
// is one, and in Fyne's elsewhere. Its callbacks come on the UI thread.
type Files struct {
	Window fyne.Window
	// Go runs work in the background, and then done.
	Go func(work, done func())
	// Busy is told when a dialog opens and closes.
	Busy func(bool)
	// Block covers the window while the system's dialog is open, which does not do so itself.
	Block func(cancel func()) (unblock func())
	// Run reads or writes in the background, as a job that the player can follow and stop.
	Run func(work func(Job) error, done func(error))
	// AskToReplace asks about a file that the dialog did not ask about, since its name had no ending yet.
	AskToReplace func(name string, replace func())

	folder            string // where the system's dialog was last
	closeSystemDialog func()
	fallback          *dialog.FileDialog // Fyne's, while it is open
}

// ErrNotAFile refuses a pipe or a device, which could keep a reader waiting for ever.
var ErrNotAFile = fmt.Errorf("it is not an ordinary file: %w", os.ErrInvalid)

func openFile(path string) (io.ReadCloser, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, ErrNotAFile
	}
	return os.Open(path)
}

// ErrNotConfirmed says that a file did not read back as it was written.
var ErrNotConfirmed = errors.New("the file does not read back as it was written")

// Job is reading or writing under way. Its context ends if the player stops it.
type Job struct {
	context.Context
	// Report takes the share that is done, from 0 to 1.
	Report func(share float64)
}

// Reading is a file to be read.
type Reading struct {
	// Path is the file. If it is empty, the player chooses one.
	Path  string
	Title string
	// Endings are those to offer, with spaces between them. Files without any are offered too.
	Endings string
	// Limit is the size of the largest file that Read accepts.
	Limit int
	// Read runs in the background.
	Read func(Job, io.Reader) error
	// Done follows, unless the player chooses no file.
	Done func(error)
}

// Open reads a file.
func (f *Files) Open(r Reading) {
	if r.Path != "" {
		f.read(r, func() (io.ReadCloser, error) { return openFile(r.Path) })
		return
	}
	r.Title = strings.TrimSuffix(r.Title, "…")
	f.Busy(true)
	f.chooseToOpen(r, func(open func() (io.ReadCloser, error)) {
		f.Busy(false)
		if open != nil {
			f.read(r, open)
		}
	})
}

func (f *Files) read(r Reading, open func() (io.ReadCloser, error)) {
	f.Run(func(job Job) error {
		file, err := open()
		if err != nil {
			return err
		}
		defer file.Close()
		return r.Read(job, file)
	}, r.Done)
}

// Writing is a file to be written where the player chooses.
type Writing struct {
	Title      string
	Suggestion string // for its name
	// Write runs in the background.
	Write func(Job, io.Writer) error
	// Done follows, unless the player chooses no place. The file's name is empty on a tablet.
	Done func(name string, err error)
}

// Save writes a file.
func (f *Files) Save(w Writing) {
	w.Title = strings.TrimSuffix(w.Title, "…")
	f.save(w)
}

// Dismiss closes Fyne's dialog, or else the question over it, and reports whether there was one.
func (f *Files) Dismiss() bool {
	overlays := f.Window.Canvas().Overlays()
	switch {
	case f.fallback == nil:
		return false
	case len(overlays.List()) > 1:
		overlays.Remove(overlays.Top())
	default:
		f.fallback.Dismiss()
	}
	return true
}

// Close takes away the system's dialog, which could outlive the program.
func (f *Files) Close() {
	if f.closeSystemDialog != nil {
		f.closeSystemDialog()
	}
}

func withEnding(path, ending string) string {
	if strings.EqualFold(filepath.Ext(path), ending) {
		return path
	}
	return path + ending
}

// replaceChosenFile follows a link, and refuses what is no ordinary file or is protected from writing.
func replaceChosenFile(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		info, err := os.Stat(target)
		if err != nil || !info.Mode().IsRegular() {
			return ErrNotAFile
		}
		if info.Mode()&0o200 == 0 {
			return os.ErrPermission
		}
		path = target
	}
	return disk.ReplaceBy(path, write)
}
