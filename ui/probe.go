//go:build probe && linux

package ui

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/signal"
	"syscall"

	"fyne.io/fyne/v2"

	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"
)

// The probe tag is for the real-window tests. At SIGUSR1 the program prints, as a line of
// JSON, what it shows and where its buttons lie. It still takes input only from the driver.
func init() {
	asked := make(chan os.Signal, 1)
	signal.Notify(asked, syscall.SIGUSR1)
	go func() {
		for range asked {
			device.Do(func() { _ = json.NewEncoder(os.Stdout).Encode(sight(fyne.CurrentApp().Driver().AllWindows()[0])) })
		}
	}()
}

type seenButton struct {
	Label string
	Area  image.Rectangle
	Below bool // it must be scrolled into view
}

func sight(window fyne.Window) (seen struct {
	Text            string
	Size            image.Point // of the canvas, in pixels
	Buttons         []seenButton
	Menus           [][]string // the items that are enabled
	Sheet, Toolkits bool       // one of our dialogs is open; one of Fyne's
	Typing          bool       // a field has the keyboard
},
) {
	stage := window.Content().(*kit.Stage)
	seen.Sheet, seen.Toolkits = stage.HasSheet(), window.Canvas().Overlays().Top() != nil
	seen.Size = image.Pt(window.Canvas().PixelCoordinateForPosition(fyne.Position{}.Add(window.Canvas().Size())))
	seen.Typing = window.Canvas().Focused() != nil
	for _, text := range kit.Find[*kit.Text](stage.Top()) {
		seen.Text += fmt.Sprintln(text)
	}
	pixel := func(at fyne.Position) image.Point {
		return image.Pt(window.Canvas().PixelCoordinateForPosition(at.Add(stage.Position())))
	}
	for _, b := range kit.Find[*kit.Button](stage.Top()) {
		if at, _ := kit.Locate(stage, b); b.Enabled() {
			seen.Buttons = append(seen.Buttons, seenButton{b.Label(), image.Rectangle{pixel(at), pixel(at.Add(b.Size()))}, isBelow(stage, b)})
		}
	}
	if bar := window.MainMenu(); bar != nil {
		seen.Menus = make([][]string, len(bar.Items))
		for i, menu := range bar.Items {
			for _, item := range menu.Items {
				if !item.Disabled && !item.IsSeparator {
					seen.Menus[i] = append(seen.Menus[i], item.Label)
				}
			}
		}
	}
	return seen
}

func isBelow(stage *kit.Stage, b *kit.Button) bool {
	for _, view := range kit.Find[fyne.Widget](stage.Top()) {
		if at, inside := kit.Locate(view, b); inside && at.Y+b.Size().Height > view.Size().Height+4 {
			return true
		}
	}
	return false
}
