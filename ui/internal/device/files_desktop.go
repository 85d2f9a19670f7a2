//go:build !android && !ios && !picker

package device

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/ncruces/zenity"
)

func (f *Files) chooseToOpen(title, ending string, chosen func(open func() (io.ReadCloser, error))) {
	f.choosePath(func() (string, error) {
		return zenity.SelectFile(zenity.Title(title), zenity.FileFilters{{Name: "*" + ending, Patterns: []string{"*" + ending}}, {Name: "*", Patterns: []string{"*"}}})
	}, func(then func(string)) { f.openWithFyne(title, ending, then) }, func(path string) {
		if path == "" {
			chosen(nil)
			return
		}
		chosen(func() (io.ReadCloser, error) { return OpenFile(path) })
	})
}

func (f *Files) chooseToSave(title, suggestion string, chosen func(name string, store func([]byte) error)) {
	asked := "" // the name that the system's dialog has asked about replacing
	f.choosePath(func() (path string, err error) {
		asked, err = zenity.SelectFileSave(zenity.Title(title), zenity.Filename(suggestion), zenity.ConfirmOverwrite())
		return asked, err
	}, func(then func(string)) { f.saveWithFyne(title, suggestion, then) }, func(path string) {
		if path == "" {
			chosen("", nil)
			return
		}
		path = withEnding(path, filepath.Ext(suggestion))
		save := func() { chosen(filepath.Base(path), func(data []byte) error { return replaceFile(path, data) }) }
		if _, err := os.Stat(path); err != nil || path == asked {
			save()
			return
		}
		f.AskToReplace(filepath.Base(path), save)
		f.Busy(false)
	})
}

// choosePath gives an empty path if the player cancels.
func (f *Files) choosePath(bySystem func() (string, error), byFyne func(then func(path string)), then func(path string)) {
	if f.choosing { // the system's dialog does not block the window
		return
	}
	f.choosing = true
	var path string
	var err error
	f.Go(func() { path, err = bySystem() }, func() {
		if f.choosing = false; err != nil && !errors.Is(err, zenity.ErrCanceled) { // not every Linux desktop has the helper program
			byFyne(then)
		} else {
			then(path)
		}
	})
}
