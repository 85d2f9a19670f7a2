//go:build android || ios || picker

package device

import (
	"errors"
	"io"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
)

// The system's picker leaves Fyne's dialog without a widget, so nothing but Show may
// be called on it. It answers on the Java or UIKit thread. It filters by MIME type, and
// knows none for our files.

func (f *Files) chooseToOpen(_, _ string, chosen func(open func() (io.ReadCloser, error))) {
	dialog.ShowFileOpen(func(file fyne.URIReadCloser, err error) {
		Do(func() {
			if file == nil && err == nil {
				chosen(nil)
				return
			}
			chosen(func() (io.ReadCloser, error) { return file, err })
		})
	}, f.Window)
}

// chooseToSave gives no name, since Android's may be a document number.
func (f *Files) chooseToSave(_, suggestion string, chosen func(name string, store func([]byte) error)) {
	picker := dialog.NewFileSave(func(file fyne.URIWriteCloser, err error) {
		Do(func() {
			if file == nil && err == nil {
				chosen("", nil)
				return
			}
			chosen("", func(data []byte) error {
				if err != nil {
					return err
				}
				written, err := file.Write(data)
				if err == nil && written < len(data) { // an iPad reports no error
					err = io.ErrShortWrite
				}
				return errors.Join(err, file.Close())
			})
		})
	}, f.Window)
	picker.SetFileName(suggestion)
	picker.Show()
}
