//go:build !android || !cgo

package awake

import "fyne.io/fyne/v2"

func set(awake bool) { fyne.CurrentApp().Driver().SetDisableScreenBlanking(awake) }
