//go:build !picker

package device

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/ncruces/zenity"
)

// ownedBy keeps a dialog above a window. Without an owner it would open under one that fills the screen.
func ownedBy(window fyne.Window) (options []zenity.Option) {
	if native, ok := window.(driver.NativeWindow); ok {
		native.RunNative(func(context any) {
			if system, ok := context.(driver.WindowsWindowContext); ok {
				options = append(options, zenity.Attach(system.HWND))
			}
		})
	}
	return options
}
