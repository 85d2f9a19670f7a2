// Command emptywindow is the yardstick for Diplomat's launch time, memory and
// idle cost: a Fyne window of the same size with nothing in it.
package main

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
)

func main() {
	app.SetMetadata(fyne.AppMetadata{ID: "games.diplomat.emptywindow", Migrations: map[string]bool{"fyneDo": true}})
	window := app.NewWithID("games.diplomat.emptywindow").NewWindow("Empty")
	window.Resize(fyne.NewSize(1024, 720))
	window.ShowAndRun()
}
