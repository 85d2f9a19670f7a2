// Package device holds what differs by platform: files, keys, the window, and
// the ways round Fyne's faults.
package device

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"syscall"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	_ "diplomat/ui/internal/device/shortcache" // It must run before Fyne starts.

	"diplomat/ui/internal/device/awake"
	"diplomat/ui/internal/device/zone"
)

// Prepare must come before the Fyne app is made.
func Prepare() {
	// The launch needs both cores, so no garbage is collected unless it reads a very long game.
	debug.SetGCPercent(-1)
	memoryLimit = debug.SetMemoryLimit(64 << 20)
	starting.Add(1)
	started = sync.OnceFunc(starting.Done)
	// Fyne loads 8 MB of emoji. Its no_emoji tag cannot be asked of "go install".
	if emoji, ok := theme.DefaultEmojiFont().(*fyne.StaticResource); ok {
		emoji.StaticContent = theme.DefaultSymbolFont().Content()
	}
	// Fyne warns if a new account has no cache folder.
	if cache, err := os.UserCacheDir(); err == nil {
		_ = os.MkdirAll(cache, 0o700)
	}
	// Fyne's search for Wayland prints an error where X11 runs without a login session.
	if cmp.Or(os.Getenv("XDG_RUNTIME_DIR"), os.Getenv("WAYLAND_DISPLAY"), os.Getenv("FYNE_PLATFORM")) == "" {
		_ = os.Setenv("FYNE_PLATFORM", "x11")
	}
	// Fyne warns if there is no session bus to tell it of a dark mode.
	log.SetOutput(&withoutNoise{out: os.Stderr})
	if runtime.GOOS == "ios" || runtime.GOOS == "android" {
		ReadTimeZone()
	}
}

// ReadTimeZone asks the system for its zone, which a journey may have changed. It may be called from any goroutine.
func ReadTimeZone() {
	if err := zone.Read(); err != nil {
		fyne.LogError("the day may turn at the wrong hour", err)
	}
}

var (
	starting    sync.WaitGroup
	started     = func() {}
	memoryLimit = int64(math.MaxInt64)
)

// gcPercent is below Go's usual 100, since most of the heap is fonts and pictures that stay, and would be doubled.
const gcPercent = 30

// TidyUp collects the garbage of the launch, and from then on.
func TidyUp() {
	debug.SetGCPercent(gcPercent)
	debug.SetMemoryLimit(memoryLimit)
	runtime.GC() // What lies in a sync.Pool outlives one collection.
	debug.FreeOSMemory()
}

// Do calls f on the UI thread. It waits for Fyne's loop to start: until then
// the mobile driver would run f at once, on the calling goroutine.
func Do(f func()) {
	starting.Wait()
	fyne.Do(f)
}

// NewWindow parses the two fonts while it waits for the display, which takes
// about as long. Nothing else touches a font until it returns.
func NewWindow(toolkit fyne.App) fyne.Window {
	var parsing sync.WaitGroup
	defer parsing.Wait()
	parsing.Go(func() {
		for _, font := range []fyne.Resource{theme.DefaultTextBoldFont(), theme.DefaultTextFont()} {
			toolkit.Driver().RenderedTextSize("0", theme.TextSize(), fyne.TextStyle{}, font)
		}
	})
	acceptEveryContentAddress()
	toolkit.Lifecycle().SetOnStarted(started)
	return toolkit.NewWindow(toolkit.Metadata().Name)
}

// These say why there is no window.
var (
	errNoDisplay = errors.New("there is no display to open a window on; diplomat-cli works without one")
	ErrNoOpenGL  = errors.New("OpenGL is missing")
)

// Show shows a window. Fyne itself would panic without a display, and without OpenGL go on for ever with no window.
func Show(window fyne.Window) (err error) {
	defer func() {
		cause := recover()
		if strings.HasPrefix(fmt.Sprint(cause), "NotInitialized") {
			err = errNoDisplay
		} else if cause != nil {
			panic(cause)
		}
	}()
	zoomForScreens()
	window.Show()
	if !isMade(window) {
		return ErrNoOpenGL
	}
	return nil
}

// KeepAwake keeps a tablet's screen lit, or lets it go dark again.
func KeepAwake(lit bool) {
	if fyne.CurrentDevice().IsMobile() {
		awake.Set(lit)
	}
}

// DataDir lies one level below Fyne's preferences. Fyne watches their
// folder, and answers any change there by rewriting them on the UI thread.
func DataDir(toolkit fyne.App) string {
	return filepath.Join(toolkit.Storage().RootURI().Path(), "games")
}

// TakeSignals calls exit on the UI thread when the system asks the program to end. It removes
// the handler that Fyne sets as its loop starts, and so must come well after that.
func TakeSignals(exit func()) {
	asked := make(chan os.Signal, 1)
	signal.Reset(os.Interrupt, syscall.SIGTERM)
	signal.Notify(asked, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-asked
		Do(exit)
	}()
}

// withoutNoise drops three of Fyne's warnings, each three lines of log.
type withoutNoise struct {
	out      io.Writer
	dropping int
}

func (w *withoutNoise) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("failed to watch theme settings")) ||
		bytes.Contains(line, []byte("failed to initialise GLFW")) ||
		bytes.Contains(line, []byte("window creation error")) {
		w.dropping = 3
	}
	if w.dropping > 0 {
		w.dropping--
		return len(line), nil
	}
	return w.out.Write(line)
}
