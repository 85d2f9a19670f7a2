//go:build !android && !ios && !picker

package device

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/ncruces/zenity"
)

func (f *Files) chooseToOpen(title, ending string, chosen func(open func() (io.ReadCloser, error))) {
	f.choosePath(func(ctx context.Context, folder string) (string, error) {
		// It shows every file, since no pattern matches those without an ending.
		return zenity.SelectFile(zenity.Context(ctx), zenity.Title(title), zenity.Filename(folder+string(filepath.Separator)))
	}, func(then func(string)) { f.openWithFyne(title, ending, then) }, func(path string) {
		if path == "" {
			chosen(nil)
			return
		}
		chosen(func() (io.ReadCloser, error) { return openFile(path) })
	})
}

func (f *Files) chooseToSave(title, suggestion string, chosen func(name string, store func([]byte) error)) {
	asked := "" // the name that the system's dialog has asked about replacing
	f.choosePath(func(ctx context.Context, folder string) (path string, err error) {
		asked, err = zenity.SelectFileSave(zenity.Context(ctx), zenity.Title(title), zenity.Filename(filepath.Join(folder, suggestion)), zenity.ConfirmOverwrite())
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
func (f *Files) choosePath(bySystem func(ctx context.Context, folder string) (string, error), byFyne func(then func(path string)), then func(path string)) {
	if !zenity.IsAvailable() { // not every Linux desktop has the helper program
		byFyne(then)
		return
	}
	home, _ := os.UserHomeDir()
	folder := cmp.Or(f.folder, home)
	ctx, cancel := context.WithCancel(context.Background())
	var path string
	var err error
	closed := make(chan struct{})
	f.closeSystems = func() {
		if cancel(); runtime.GOOS != "windows" { // there the dialog is part of this process
			<-closed
		}
	}
	unblock := f.Block(cancel)
	f.Go(func() {
		defer close(closed)
		path, err = bySystem(ctx, folder)
	}, func() {
		unblock()
		switch {
		case ctx.Err() != nil || errors.Is(err, zenity.ErrCanceled):
			then("")
		case err != nil:
			byFyne(then)
		default:
			f.folder = filepath.Dir(path)
			then(path)
		}
		cancel()
	})
}
