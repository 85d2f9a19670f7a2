//go:build android || ios || picker

package device

import (
	"bytes"
	"errors"
	"io"
	"runtime"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"diplomat/ui/internal/device/savename"
)

// The system's picker leaves Fyne's dialog without a widget, so nothing but Show may be called on it. It filters by
// MIME type, and knows none for our files. It answers on the Java or UIKit thread.

// filesDieWithAnswer is true on an iPad, which frees the file when the picker's answer returns, so that it must be used
// there and then. On Android it is used in the background, since a slow cloud folder would hang the Java thread.
const filesDieWithAnswer = runtime.GOOS != "android"

func (f *Files) chooseToOpen(r Reading, chosen func(open func() (io.ReadCloser, error))) {
	dialog.ShowFileOpen(func(file fyne.URIReadCloser, err error) {
		if file == nil && err == nil {
			Do(func() { chosen(nil) })
			return
		}
		open := sync.OnceValues(func() (io.ReadCloser, error) {
			if err != nil {
				return nil, err
			}
			data, err := readAndClose(file, r.Limit)
			return io.NopCloser(bytes.NewReader(data)), err
		})
		if filesDieWithAnswer {
			_, _ = open() // It gives the same again when it is asked.
		}
		Do(func() { chosen(open) })
	}, f.Window)
}

// readAndClose reads one byte past the limit, so that the caller can tell a file that is too big.
func readAndClose(file io.ReadCloser, limit int) ([]byte, error) {
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, int64(limit)+1))
}

// save makes the bytes before it asks where they are to go.
func (f *Files) save(w Writing) {
	var data bytes.Buffer
	f.Run(func(job Job) error { return w.Write(job, &data) }, func(err error) {
		if err != nil {
			w.Done("", err)
			return
		}
		f.pickAndWrite(w, data.Bytes())
	})
}

func (f *Files) pickAndWrite(w Writing, data []byte) {
	f.Busy(true)
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		if file == nil && err == nil {
			Do(func() { f.Busy(false) })
			return
		}
		write := sync.OnceValue(func() error {
			if err != nil {
				return err
			}
			return writeAndCheck(file, data)
		})
		if filesDieWithAnswer {
			_ = write() // It gives the same again when it is asked.
		}
		Do(func() {
			f.Busy(false)
			f.Run(func(Job) error { return write() }, func(err error) { w.Done("", err) })
		})
	}, f.Window)
	picker.SetFileName(w.Suggestion)
	savename.Set(w.Suggestion)
	picker.Show()
}

// writeAndCheck reads the file back, since neither system's writer reports a failure.
func writeAndCheck(file fyne.URIWriteCloser, data []byte) error {
	address := file.URI()
	_, err := file.Write(data)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	written, err := storage.Reader(address)
	if written == nil || err != nil {
		return ErrNotConfirmed
	}
	found, err := readAndClose(written, len(data))
	if err != nil || !bytes.Equal(found, data) {
		return ErrNotConfirmed
	}
	return nil
}
