//go:build android || ios || picker

package device

import (
	"bytes"
	"errors"
	"io"
	"path"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"
)

// The system's picker leaves Fyne's dialog without a widget, so nothing but Show may be called on it. It filters by
// MIME type, and knows none for our files. It answers on the Java or UIKit thread, and an iPad frees the file when
// the answer returns. So the file is read or written, and closed, inside the answer, and only bytes leave it.

func (f *Files) chooseToOpen(r Reading, chosen func(open func() (io.ReadCloser, error))) {
	dialog.ShowFileOpen(func(file fyne.URIReadCloser, err error) {
		if file == nil && err == nil {
			Do(func() { chosen(nil) })
			return
		}
		var data []byte
		if err == nil {
			data, err = readAndClose(file, r.Limit)
		}
		open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), err }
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
			w.Done(Saved{}, err)
			return
		}
		f.pickAndWrite(w, data.Bytes())
	})
}

func (f *Files) pickAndWrite(w Writing, data []byte) {
	f.Busy(true)
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		cancelled := file == nil && err == nil
		var saved Saved
		if !cancelled && err == nil {
			saved = nameOf(file.URI())
			err = writeAndCheck(file, data)
		}
		Do(func() {
			f.Busy(false)
			if !cancelled {
				w.Done(saved, err)
			}
		})
	}, f.Window)
	picker.SetFileName(w.Suggestion)
	picker.Show()
}

// nameOf gives only the name that an iPad imposes, since Android's may be a document number.
func nameOf(address fyne.URI) Saved {
	name := path.Base(address.Path())
	if strings.HasPrefix(name, "filename") {
		return Saved{Name: name, NameImposed: true}
	}
	return Saved{}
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
