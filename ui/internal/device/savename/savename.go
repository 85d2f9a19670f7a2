//go:build android || ios || picker

// Package savename names the files that an iPad saves. Fyne calls them all "filename", so that a game could replace a
// backup.
package savename

// Set gives the next file its name. It must come just before the picker is shown, on the same goroutine.
func Set(name string) { set(name) }
