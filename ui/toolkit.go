package ui

import (
	"bytes"
	"cmp"
	"io"
	"log"
	"os"
	"path/filepath"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// PrepareToolkit must come before the Fyne app is made. It spares the player
// four things that Fyne does for features which Diplomat does not use.
func PrepareToolkit() {
	// It loads 8 MB of emoji. Its no_emoji tag cannot be asked of "go install".
	if emoji, ok := theme.DefaultEmojiFont().(*fyne.StaticResource); ok {
		emoji.StaticContent = theme.DefaultSymbolFont().Content()
	}
	// It warns if a new account has no cache folder.
	if cache, err := os.UserCacheDir(); err == nil {
		_ = os.MkdirAll(cache, 0o700)
	}
	// Its search for Wayland prints an error where X11 runs without a login session.
	if cmp.Or(os.Getenv("XDG_RUNTIME_DIR"), os.Getenv("WAYLAND_DISPLAY"), os.Getenv("FYNE_PLATFORM")) == "" && os.Getenv("DISPLAY") != "" {
		_ = os.Setenv("FYNE_PLATFORM", "x11")
	}
	// It warns if there is no session bus to tell it of a dark mode.
	log.SetOutput(&withoutThemeWarning{out: os.Stderr})
}

// newWindow parses the table's two fonts while it waits for the display, which
// takes about as long. Nothing else touches a font until it returns.
func newWindow(toolkit fyne.App) fyne.Window {
	var parsing sync.WaitGroup
	defer parsing.Wait()
	parsing.Go(func() {
		for _, font := range []fyne.Resource{theme.DefaultTextBoldFont(), theme.DefaultTextFont()} {
			toolkit.Driver().RenderedTextSize("0", textSize, fyne.TextStyle{}, font)
		}
	})
	return toolkit.NewWindow(toolkit.Metadata().Name)
}

// defaultDataDir lies one level below Fyne's preferences. Fyne watches their
// folder, and answers any change there by rewriting them on the UI thread.
func defaultDataDir(toolkit fyne.App) string {
	return filepath.Join(toolkit.Storage().RootURI().Path(), "games")
}

// exitBeforeLastSave ends the process when the app stops. Fyne would go on to
// rewrite preferences that are already saved, in a race with its own watcher
// that prints a warning and can leave the file empty.
func exitBeforeLastSave(toolkit fyne.App, finish func()) {
	toolkit.Lifecycle().SetOnStopped(func() {
		finish()
		os.Exit(0)
	})
}

// withoutThemeWarning drops that one warning, which is three lines of log.
type withoutThemeWarning struct {
	out      io.Writer
	dropping int
}

func (w *withoutThemeWarning) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("failed to watch theme settings")) {
		w.dropping = 3
	}
	if w.dropping > 0 {
		w.dropping--
		return len(line), nil
	}
	return w.out.Write(line)
}
