package screen

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/words"
)

const (
	barPad = 3
	// oneBarWidth is the least width at which a wide window has its readouts and its tools on one bar.
	oneBarWidth = 640
	// lowWindow is the height under which larger text does not make a bar taller, since the cards would pay for it.
	lowWindow = 620
	// leastBarText is the share of the ordinary text size that a crowded bar may shrink to.
	leastBarText = 0.7
)

// barPlaces is where the bars lie. It follows from the window's size and the text size alone,
// so the table keeps its size in every mode.
type barPlaces struct {
	height float32
	oneBar bool // Otherwise the tools have a bar of their own, at the bottom.
}

func barsFor(window fyne.Size) barPlaces {
	places := barPlaces{height: kit.Scaled(kit.TouchSize)}
	places.oneBar = window.Width > window.Height && window.Width >= oneBarWidth
	if window.Height < lowWindow {
		places.height = kit.TouchSize
	}
	return places
}

// tool is how a command looks on the toolbar just now.
type tool struct {
	id    mode.Command
	label words.Message
	icon  fyne.Resource
}

// bars are the readouts and the toolbar. They are built anew only when other ones are wanted,
// since a finger may be on them.
type bars struct {
	frame       *Frame
	top, bottom kit.Part // The bottom one is nil where there is one bar.

	builtFor barContent
	wanted   []Readout
	readouts []kit.Readout
	buttons  map[mode.Command]*kit.Button
}

// barContent is what cannot change without building the bars anew.
type barContent struct {
	oneBar   bool
	leavable bool
	widest   []string
	tools    []tool
}

func (c barContent) equals(other barContent) bool {
	sameTool := func(a, b tool) bool { return a.id == b.id && a.label == b.label }
	return c.oneBar == other.oneBar && c.leavable == other.leavable &&
		slices.Equal(c.widest, other.widest) && slices.EqualFunc(c.tools, other.tools, sameTool)
}

// show brings the bars up to date, and reports whether they must be arranged again.
func (b *bars) show(view View, oneBar bool) (rearrange bool) {
	before := b.wanted
	b.wanted = view.Readouts()
	content := barContent{oneBar: oneBar, leavable: !b.frame.Modes.InGame(), tools: b.tools(view)}
	for _, readout := range b.wanted {
		content.widest = append(content.widest, readout.Widest)
	}
	if b.top == nil || !content.equals(b.builtFor) {
		b.build(content)
		rearrange = true
	}
	for i, readout := range b.wanted {
		b.readouts[i].Set(readout.Caption, readout.Value, readout.Urgent)
	}
	for id, button := range b.buttons {
		button.SetEnabled(b.frame.Commands.Action(id).Enabled)
	}
	return rearrange || !slices.EqualFunc(before, b.wanted, func(a, b Readout) bool { return a.Caption == b.Caption })
}

var paceLabels = [...]words.Message{mode.Normal: "speed.normal", mode.Fast: "speed.fast", mode.Slow: "speed.slow"}

// tools returns the view's tools or, during a show, the show's.
func (b *bars) tools(view View) (tools []tool) {
	if show := view.Mode().Show(); show != nil {
		pause := tool{mode.PauseShow, "show.pause", theme.MediaPauseIcon()}
		if show.Paused() {
			pause = tool{mode.PauseShow, "show.go_on", theme.MediaPlayIcon()}
		}
		return []tool{
			pause,
			{mode.StepShow, "show.step", theme.MediaSkipNextIcon()},
			{mode.ChangePace, paceLabels[show.Pace()], theme.MediaFastForwardIcon()},
			{mode.Cancel, "show.stop", theme.MediaStopIcon()},
		}
	}
	for _, id := range view.Tools() {
		tools = append(tools, b.tool(id))
	}
	if b.frame.Touch {
		tools = append(tools, b.tool(mode.Menu))
	}
	return tools
}

func (b *bars) tool(id mode.Command) tool {
	c := b.frame.Commands.Find(id)
	return tool{id, cmp.Or(c.Short, c.Label), c.Icon}
}

func (b *bars) build(content barContent) {
	b.builtFor = content
	b.buttons = map[mode.Command]*kit.Button{}
	b.readouts = nil
	readouts := kit.Strip()
	if content.leavable {
		readouts.Add(b.button(b.tool(mode.Leave)))
	}
	for i, wanted := range b.wanted {
		var tap func()
		if wanted.Tap != nil {
			tap = func() { b.wanted[i].Tap() }
		}
		b.readouts = append(b.readouts, kit.NewReadout("", wanted.Widest, tap))
		readouts.Add(b.readouts[i].Button)
	}
	tools := kit.Strip()
	for _, t := range content.tools {
		tools.Add(b.button(t))
	}
	if content.oneBar {
		b.top = kit.Fit(kit.Ends(readouts, tools), leastBarText)
		b.bottom = nil
		return
	}
	b.top = kit.Fit(readouts, leastBarText)
	b.bottom = kit.Fit(tools, leastBarText)
}

// button is wide enough for most labels, so that it stands still when its label changes during a show.
func (b *bars) button(t tool) *kit.Button {
	button := kit.Tool(b.frame.Get(t.label), t.icon, b.frame.Commands.Runner(t.id)).AtLeast(kit.Scaled(54))
	b.buttons[t.id] = button
	return button
}
