package screen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/ui/internal/controller"
	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"
	"diplomat/ui/table"
	"diplomat/ui/words"
)

// ShowState is what a show's controls look like. Its zero value stands for no show.
type ShowState struct {
	show   *controller.Show
	paused bool
	pace   controller.Pace
}

// StateOf returns the state of a show, which may be nil.
func StateOf(show *controller.Show) ShowState {
	if show == nil {
		return ShowState{}
	}
	return ShowState{show, show.Paused(), show.Pace()}
}

// ShowTools takes the toolbar's place during a show, where its buttons stand still.
func (f *Frame) ShowTools(show *controller.Show, stop func()) *kit.Box {
	pause := kit.Tool(f.Get("show.pause"), theme.MediaPauseIcon(), show.TogglePause)
	if show.Paused() {
		pause = kit.Tool(f.Get("show.go_on"), theme.MediaPlayIcon(), show.TogglePause)
	}
	pace := [...]words.Message{controller.Normal: "speed.normal", controller.Fast: "speed.fast", controller.Slow: "speed.slow"}[show.Pace()]
	strip := kit.Strip()
	for _, tool := range []*kit.Button{
		pause, kit.Tool(f.Get("show.step"), theme.MediaSkipNextIcon(), show.Step),
		kit.Tool(f.Get(pace), theme.MediaFastForwardIcon(), show.NextPace), kit.Tool(f.Get("show.stop"), theme.MediaStopIcon(), stop),
	} {
		strip.Add(tool.AtLeast(kit.Scaled(60)))
	}
	return strip
}

// SteerShow reports whether a key was one of a show's own.
func SteerShow(show *controller.Show, key fyne.KeyName) bool {
	switch {
	case show == nil:
		return false
	case key == fyne.KeyP:
		show.TogglePause()
	case key == fyne.KeyRight:
		show.Step()
	case key == fyne.KeyUp:
		show.NextPace()
	default:
		return false
	}
	return true
}

// KeepAwake stops the screen from going dark while a show plays.
func (f *Frame) KeepAwake(state ShowState) {
	if playing := state.show != nil && !state.paused; playing != f.awake {
		f.awake = playing
		device.KeepAwake(playing)
	}
}

// Concerns lists the cards that a piece of advice, which may be nil, speaks of.
func Concerns(a *coach.Advice) []table.Subject {
	switch {
	case a == nil:
		return nil
	case a.Aim.Depth > 0:
		return append(ends(a.Move), table.Subject{Pile: a.Aim.Pile, Count: 1, Under: a.Aim.Depth - 1})
	}
	return ends(a.Move)
}

// ends are the cards that a move takes, and its destination.
func ends(m solitaire.Move) []table.Subject {
	return []table.Subject{{Pile: m.From, Count: m.Count}, {Pile: m.To, Count: 1}}
}
