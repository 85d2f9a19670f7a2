package device

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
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
	// Wait is told when a file is being read or written.
	Wait func() (over func())
	// AskToReplace asks about a file that the dialog did not ask about, since its name had no ending yet.
	AskToReplace func(name string, replace func())

	folder       string // where the system's dialog was last
	closeSystems func()
	fallback     *dialog.FileDialog // Fyne's, while it is open
}

// ErrNotAFile refuses a pipe or a device, which could keep a reader waiting for ever.
var ErrNotAFile = fmt.Errorf("it is not an ordinary file: %w", os.ErrInvalid)

func openFile(path string) (io.ReadCloser, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, ErrNotAFile
	}
	return os.Open(path)
}

// Open reads the file at a path or, without one, the file that the player chooses: one
// with one of the given endings, or with none, as an iPad saves them. It calls read in the
// background, and then done, unless the player cancels.
func (f *Files) Open(path, title, ending string, read func(io.Reader) error, done func(error)) {
	readWith := func(open func() (io.ReadCloser, error)) {
		var err error
		f.work(func() {
			var file io.ReadCloser
			if file, err = open(); err == nil {
				err = read(file)
				_ = file.Close()
			}
		}, func() { done(err) })
	}
	if path != "" {
		readWith(func() (io.ReadCloser, error) { return openFile(path) })
		return
	}
	f.Busy(true)
	f.chooseToOpen(strings.TrimSuffix(title, "…"), ending, func(open func() (io.ReadCloser, error)) {
		if f.Busy(false); open != nil {
			readWith(open)
		}
	})
}

// Save lets the player choose where to put a file. It calls write in the background, and
// then done, unless the player cancels. The name is empty where the system does not tell it.
func (f *Files) Save(title, suggestion string, write func(io.Writer) error, done func(name string, err error)) {
	f.Busy(true)
	f.chooseToSave(strings.TrimSuffix(title, "…"), suggestion, func(name string, store func([]byte) error) {
		if f.Busy(false); store == nil {
			return
		}
		var err error
		f.work(func() {
			var data bytes.Buffer
			if err = write(&data); err == nil {
				err = store(data.Bytes())
			}
		}, func() { done(name, cause(err)) })
	})
}

func (f *Files) work(work, done func()) {
	over := f.Wait()
	f.Go(work, func() {
		over()
		done()
	})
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
	if f.closeSystems != nil {
		f.closeSystems()
	}
}

// cause drops the operation and the path, which may be that of a temporary file.
func cause(err error) error {
	if number, found := errors.AsType[syscall.Errno](err); found {
		return number
	}
	return err
}

func withEnding(path, ending string) string {
	if strings.EqualFold(filepath.Ext(path), ending) {
		return path
	}
	return path + ending
}

// replaceFile writes beside a file and renames, so that a failure leaves the old one whole.
func replaceFile(path string, data []byte) error {
	mode := os.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		info, err := os.Stat(target)
		if err != nil || !info.Mode().IsRegular() {
			return ErrNotAFile
		}
		path, mode = target, info.Mode()
	}
	if mode&0o200 == 0 {
		return os.ErrPermission
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".diplomat-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(data)
	_ = file.Chmod(mode) // some disks know no modes
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
