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

func (f *Files) chooseToOpen(r Reading, chosen func(open func() (io.ReadCloser, error))) {
	bySystem := func(folder string, options ...zenity.Option) (string, error) {
		// It shows every file, since no pattern matches those without an ending.
		return zenity.SelectFile(append(options, zenity.Filename(folder+string(filepath.Separator)))...)
	}
	byFyne := func(then func(string)) { f.openWithFyne(r.Title, r.Endings, then) }
	f.choosePath(r.Title, bySystem, byFyne, func(path string) {
		if path == "" {
			chosen(nil)
			return
		}
		chosen(func() (io.ReadCloser, error) { return openFile(path) })
	})
}

// save asks for a place, and then writes straight to the disk.
func (f *Files) save(w Writing) {
	asked := "" // This is the name that the system's dialog has asked about replacing.
	bySystem := func(folder string, options ...zenity.Option) (path string, err error) {
		options = append(options, zenity.Filename(filepath.Join(folder, w.Suggestion)), zenity.ConfirmOverwrite())
		asked, err = zenity.SelectFileSave(options...)
		return asked, err
	}
	byFyne := func(then func(string)) { f.saveWithFyne(w.Title, w.Suggestion, then) }
	f.Busy(true)
	f.choosePath(w.Title, bySystem, byFyne, func(path string) {
		defer f.Busy(false)
		if path == "" {
			return
		}
		path = withEnding(path, filepath.Ext(w.Suggestion))
		if _, err := os.Stat(path); err == nil && path != asked {
			f.AskToReplace(filepath.Base(path), func() { f.writeTo(path, w) })
			return
		}
		f.writeTo(path, w)
	})
}

func (f *Files) writeTo(path string, w Writing) {
	f.Run(func(job Job) error {
		return replaceChosenFile(path, func(file io.Writer) error { return w.Write(job, file) })
	}, func(err error) { w.Done(filepath.Base(path), err) })
}

// systemDialog shows the system's own dialog in a folder, and waits for the player.
type systemDialog func(folder string, options ...zenity.Option) (path string, err error)

// choosePath gives an empty path if the player cancels.
func (f *Files) choosePath(
	title string, bySystem systemDialog, byFyne func(then func(string)), then func(path string),
) {
	if !zenity.IsAvailable() { // Not every Linux desktop has the helper program.
		byFyne(then)
		return
	}
	home, _ := os.UserHomeDir()
	folder := cmp.Or(f.folder, home)
	ctx, cancel := context.WithCancel(context.Background())
	var path string
	var err error
	closed := make(chan struct{})
	f.closeSystemDialog = func() {
		cancel()
		if runtime.GOOS != "windows" { // On Windows the dialog is part of this process.
			<-closed
		}
	}
	options := append(ownedBy(f.Window), zenity.Context(ctx), zenity.Title(title))
	unblock := f.Block(cancel)
	f.Go(func() {
		defer close(closed)
		path, err = bySystem(folder, options...)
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
