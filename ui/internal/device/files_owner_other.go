//go:build !windows && !android && !ios && !picker

package device

import (
	"fyne.io/fyne/v2"
	"github.com/ncruces/zenity"
)

// ownedBy has nothing to do where the dialog is a program of its own, which the system brings to the front.
func ownedBy(fyne.Window) []zenity.Option { return nil }
