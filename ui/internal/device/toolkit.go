// Package device holds what differs by platform: files, keys, the window, and
// the ways round Fyne's faults.
package device

import (
	"bytes"
	"cmp"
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
	"time"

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
		useSystemZone()
	}
}

// useSystemZone must come before any other goroutine reads the local time.
func useSystemZone() {
	local, err := zone.System()
	if err != nil {
		fyne.LogError("the day may turn at the wrong hour", err)
		return
	}
	time.Local = local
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

// Show shows a window. Without a display, where Fyne would panic, it ends the program with a message.
func Show(window fyne.Window) {
	defer func() {
		cause := recover()
		if strings.HasPrefix(fmt.Sprint(cause), "NotInitialized") {
			fmt.Fprintln(os.Stderr, "diplomat: there is no display to open a window on; diplomat-cli works without one")
			os.Exit(1)
		} else if cause != nil {
			panic(cause)
		}
	}()
	zoomForScreens()
	window.Show()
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

// withoutNoise drops two of Fyne's warnings, each three lines of log.
type withoutNoise struct {
	out      io.Writer
	dropping int
}

func (w *withoutNoise) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte("failed to watch theme settings")) ||
		bytes.Contains(line, []byte("failed to initialise GLFW")) {
		w.dropping = 3
	}
	if w.dropping > 0 {
		w.dropping--
		return len(line), nil
	}
	return w.out.Write(line)
}
