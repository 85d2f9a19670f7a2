//go:build !android && !ios && !picker

package device

import (
	"io"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage/repository"
)

func (f *Files) openWithFyne(title, ending string, then func(path string)) {
	chooser := dialog.NewFileOpen(func(file fyne.URIReadCloser, _ error) { then(pathOf(file)) }, f.Window)
	chooser.SetFilter(endingOrNone(ending))
	f.showFyne(chooser, title)
}

func (f *Files) saveWithFyne(title, suggestion string, then func(path string)) {
	chooser := dialog.NewFileSave(func(file fyne.URIWriteCloser, _ error) { then(pathOf(file)) }, f.Window)
	chooser.SetFileName(suggestion)
	f.showFyne(chooser, title)
	if name, ok := f.Window.Canvas().Focused().(fyne.Shortcutable); ok {
		name.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

func (f *Files) showFyne(chooser *dialog.FileDialog, title string) {
	if disk, err := repository.ForScheme("file"); err == nil {
		if _, replaced := disk.(namesOnly); !replaced {
			repository.Register("file", namesOnly{disk.(folders)})
		}
	}
	f.fallback = chooser
	chooser.SetTitleText(title)
	chooser.Show()
	chooser.SetOnClosed(func() { f.fallback = nil })
	chooser.Resize(f.Window.Canvas().Size().SubtractWidthHeight(40, 40).Min(fyne.NewSize(860, 600)))
}

type folders interface {
	repository.ListableRepository
	repository.HierarchicalRepository
	repository.WritableRepository
}

// namesOnly is the disk as Fyne's dialog may see it. Left to itself, the dialog reads every
// file for its icon, which never ends for a pipe, and empties a file as soon as it is chosen.
type namesOnly struct{ folders }

func (namesOnly) Reader(u fyne.URI) (fyne.URIReadCloser, error)  { return unopened{u}, nil }
func (namesOnly) Writer(u fyne.URI) (fyne.URIWriteCloser, error) { return unopened{u}, nil }

// Exists leaves the question about replacing a file to [Files], which asks it in the player's language.
func (n namesOnly) Exists(u fyne.URI) (bool, error) { return n.CanList(u) }

// unopened is a chosen file's name.
type unopened struct{ uri fyne.URI }

func (u unopened) URI() fyne.URI           { return u.uri }
func (unopened) Read([]byte) (int, error)  { return 0, io.EOF }
func (unopened) Write([]byte) (int, error) { return 0, io.ErrClosedPipe }
func (unopened) Close() error              { return nil }

func pathOf(file io.Closer) string {
	if chosen, ok := file.(unopened); ok {
		return filepath.FromSlash(chosen.uri.Path())
	}
	return ""
}

type endingOrNone string

func (e endingOrNone) Matches(file fyne.URI) bool {
	return file.Extension() == "" || slices.Contains(strings.Fields(string(e)), strings.ToLower(file.Extension()))
}
