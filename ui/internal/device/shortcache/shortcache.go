// Package shortcache makes Fyne let go of discarded widgets after seconds. Left alone, it keeps their renderers and
// textures for a minute, so memory grows with every sheet and message that was shown in that time.
//
// Fyne reads the setting as its packages are initialised. Go initialises packages in the order of their import paths,
// as soon as their own imports are ready, so this one comes first as long as it imports nothing but os.
package shortcache

import "os"

func init() {
	// At ten seconds or less, Fyne walks all widgets in every idle frame to keep them alive.
	_ = os.Setenv("FYNE_CACHE", "10.25s") // Without it, the program only uses more memory.
}
