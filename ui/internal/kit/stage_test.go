package kit

import (
	"image/color"
	"math"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"diplomat/ui/internal/loop/looptest"
)

// rig is a stage with two buttons, which notes what is pressed.
type rig struct {
	*Stage
	pressed []string
	time    time.Time
}

func newRig(t *testing.T) *rig {
	test.NewTempApp(t).Settings().SetTheme(Theme{TextScale: 1})
	r := &rig{}
	window := test.NewTempWindow(t, nil)
	r.Stage = NewStage(window.Canvas(), true, func() time.Time { return r.time })
	r.SetScreen(Column(100, r.button("top"), r.button("below")))
	window.SetPadded(false)
	window.SetContent(r.Stage)
	window.Resize(fyne.NewSize(400, 400))
	return r
}

func (r *rig) button(name string) *Button {
	return NewButton(name, func() { r.pressed = append(r.pressed, name) })
}

func (r *rig) openLongSheet() {
	body := Column(Gap)
	for _, name := range strings.Fields("a b c d e f g h i j k l") {
		body.Add(r.button(name))
	}
	r.Open(Sheet{Title: "Long", Body: body, Buttons: []*Button{r.button("cancel"), r.button("ok").Primary()}})
}

func (r *rig) at(name string) fyne.Position {
	for _, b := range Find[*Button](r.Top()) {
		at, _ := Locate(r.Stage, b)
		if b.Label() == name {
			return at.AddXY(30, 3)
		}
	}
	panic(name)
}

func (r *rig) touch(path ...fyne.Position) {
	r.router.Down(0, path[0])
	for _, at := range path {
		r.router.Move(0, at)
	}
	r.router.Up(0, path[len(path)-1])
}

func TestAButtonActsOnlyOnATouchThatBeganOnIt(t *testing.T) {
	r := newRig(t)
	r.touch(fyne.NewPos(30, 90), r.at("top"))
	r.touch(r.at("below"), r.at("top"))
	require.Empty(t, r.pressed)

	r.router.Down(1, r.at("top"))
	r.openLongSheet()
	r.router.Up(1, r.at("a"))
	require.Empty(t, r.pressed, "neither the covered button nor the one that came under the finger")
}

func TestAWobbleIsATapAndASwipeScrolls(t *testing.T) {
	r := newRig(t)
	r.openLongSheet()
	b := r.at("b")
	r.touch(b, b.AddXY(6, 12), b.AddXY(-4, -9))
	require.Equal(t, []string{"b"}, r.pressed)
	r.touch(b, b.AddXY(0, -25), b.AddXY(0, -60))
	require.Equal(t, []string{"b"}, r.pressed)
	require.Equal(t, b.AddXY(0, -60), r.at("b"))
}

func TestASwipeScrollsAPartWhereverItLies(t *testing.T) {
	r := newRig(t)
	body := Column(Gap)
	for _, name := range strings.Fields("a b c d e f g h i j k l") {
		body.Add(r.button(name))
	}
	plate := NewPlate(panelOf(body, r.button("foot")))
	screen := &Base{}
	screen.Extend(screen, func(fyne.Size) { Put(plate, 250, 0, 150, 400) }, plate)
	r.SetScreen(screen)
	c := r.at("c")
	foot := r.at("foot")
	r.touch(c, c.AddXY(0, -25), c.AddXY(0, -60))
	require.Equal(t, c.AddXY(0, -60), r.at("c"))
	require.Equal(t, foot, r.at("foot"))
}

func TestAButtonThatMovesUnderTheFingerStillActs(t *testing.T) {
	r := newRig(t)
	r.openLongSheet()
	at := r.at("ok")
	r.router.Down(0, at)
	r.Resize(fyne.NewSize(400, 900)) // This happens when a tablet's keyboard closes.
	r.router.Up(0, at)
	require.Equal(t, []string{"ok"}, r.pressed)
	require.False(t, r.HasSheet())
}

func TestAButtonThatHasJustAppearedIgnoresTheRestOfADoubleTap(t *testing.T) {
	r := newRig(t)
	r.SetScreen(Column(0, NewButton("next", func() { r.SetScreen(Column(0, r.button("skip"))) })))
	at := r.at("next")
	r.touch(at)
	r.touch(at)
	require.Empty(t, r.pressed)
	r.time = r.time.Add(doubleTapTime)
	r.touch(at)
	r.touch(at)
	require.Equal(t, []string{"skip", "skip"}, r.pressed, "a button that was there takes every tap")
}

func TestKeysReachEveryButtonOfASheet(t *testing.T) {
	r := newRig(t)
	r.openLongSheet()
	for _, key := range []fyne.KeyName{fyne.KeyLeft, fyne.KeyLeft, fyne.KeyLeft, fyne.KeySpace} {
		r.TypedKey(key)
	}
	require.Less(t, r.at("l").Y, r.at("ok").Y, "it has scrolled into view")
	r.TypedKey(fyne.KeyUp)
	r.TypedKey(fyne.KeySpace)
	r.TypedKey(fyne.KeyEscape)
	r.openLongSheet()
	r.TypedKey(fyne.KeyReturn)
	require.Equal(t, []string{"l", "k", "ok"}, r.pressed)
}

func TestTextWrapsInsideItsWidth(t *testing.T) {
	newRig(t)
	text := Paragraph("A few short words\n" + strings.Repeat("long", 30))
	var lines []string
	for _, line := range text.wrap(100) {
		require.LessOrEqual(t, line.width, float32(101))
		lines = append(lines, line.text)
	}
	require.Equal(t, []string{"A few short", "words"}, lines[:2])
	require.Equal(t, strings.Repeat("long", 30), strings.Join(lines[2:], ""))
}

// slowClock can let time pass without a frame.
type slowClock struct {
	looptest.Loop
	stalled time.Duration
}

func (c *slowClock) Now() time.Time { return c.Loop.Now().Add(c.stalled) }

func TestSteadyTapsIgnoreABounce(t *testing.T) {
	r := newRig(t)
	clock := &slowClock{}
	r.Steady = clock
	for _, gap := range []time.Duration{0, 150, 200, 100} {
		clock.Advance(gap * time.Millisecond)
		r.touch(r.at("top"))
	}
	clock.stalled = 300 * time.Millisecond
	r.touch(r.at("top"))
	r.touch(r.at("below"))
	require.Equal(t, []string{"top", "top", "below"}, r.pressed)
}

func TestAllTextCanBeRead(t *testing.T) {
	light := func(c color.NRGBA) (sum float64) {
		for i, level := range []uint8{c.R, c.G, c.B} {
			sum += []float64{0.2126, 0.7152, 0.0722}[i] * math.Pow((float64(level)/255+0.055)/1.055, 2.4)
		}
		return sum + 0.05
	}
	for _, p := range palettes {
		for _, ground := range []color.NRGBA{p.bar, p.sheet, p.menu, p.raised, p.lit} {
			for _, ink := range []color.NRGBA{BrightInk, QuietInk, Brass, Mint} {
				require.GreaterOrEqual(t, light(ink)/light(ground), 4.5, "%v on %v", ink, ground)
			}
		}
		require.GreaterOrEqual(t, light(dimInk)/light(p.raised), 4.5)
		require.GreaterOrEqual(t, light(Coral)/light(p.sheet), 4.5)
	}
}

func panelOf(body, foot Part) Part {
	panel := NewPanel()
	panel.SetBody(body)
	panel.SetFoot(Row(foot))
	return panel
}
