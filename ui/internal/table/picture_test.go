package table

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/pointer"
)

func TestStorm(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	games := solitairetest.Vectors(t, "games.json")
	r := newRig(t, solitaire.Deal(1))
	point := func() fyne.Position {
		if random.IntN(5) == 0 {
			return fyne.NewPos(random.Float32()*1200-50, random.Float32()*900-50)
		}
		return r.layout.grip(r.position, solitaire.Pile(random.IntN(solitaire.NumPiles)), 1+random.IntN(3))
	}
	keys := []fyne.KeyName{
		"1", "2", "3", "4", "5", "6", "7", "8", "W", "F",
		"Space", "Return", "Escape", "Up", "Down", "Left", "Right",
	}
	events := solitairetest.Repeats(5_000, 30_000, 100_000)
	for event := range events {
		finger := pointer.ID(random.IntN(3))
		roll := random.IntN(1000)
		switch {
		case roll < 300:
			at := point()
			r.gestures.Down(finger, at)
			r.gestures.Up(finger, at)
		case roll < 400:
			r.gestures.Down(finger, point())
		case roll < 520:
			r.gestures.Move(finger, point())
		case roll < 680:
			r.gestures.Up(finger, point())
		case roll < 690:
			r.gestures.Lose(finger)
		case roll < 700:
			r.secondaryTap(point())
		case roll < 870:
			r.TypedKey(keys[random.IntN(len(keys))])
		case roll < 900:
			r.undo()
		case roll < 998:
			r.clock.Advance(time.Duration(random.IntN(60)) * time.Millisecond)
		default:
			r.options.LeftHanded = random.IntN(2) == 0
			r.options.StepRuns = random.IntN(2) == 0
			r.options.OneTap = random.IntN(2) == 0
			r.Resize(fyne.NewSize(300+random.Float32()*500, 300+random.Float32()*500))
		}
		requireNoHiddenFace(t, r)
		if event%500 == 499 {
			requireATapStillPlays(t, r, pointer.ID(random.IntN(4)))
			r.Interrupt()
			r.settle()
			record := games[random.IntN(len(games))].Record(t)
			record.Moves = record.Moves[:random.IntN(len(record.Moves))]
			start, _ := record.Replay()
			r.history = []solitaire.Position{start}
			r.Deal(start)
		}
	}
	require.Greater(t, len(r.played), 3*events/100, "the storm must really play")
}

// requireATapStillPlays follows the storm's lost lifts with a tap on the stock, which draws or is refused.
func requireATapStillPlays(t *testing.T, r *rig, finger pointer.ID) {
	tap := func(name string) (answers int) {
		r.gestures.Down(finger, r.point(name))
		r.gestures.Up(finger, r.point(name))
		r.clock.Advance(4 * stallTime)
		return len(r.played) + len(r.refused)
	}
	before := tap("felt") // This gathers a spread waste.
	require.True(t, tap("stock") == before+1 || r.position.Won())
}

// requireNoHiddenFace allows only a card that undo is just turning back.
func requireNoHiddenFace(t *testing.T, r *rig) {
	for _, s := range r.scene.sprites {
		if !s.spot.faceUp && s.image.Image != image.Image(r.art.back) && s.flip >= 0.5 {
			t.Fatalf("%v shows while face down", s.card)
		}
	}
}

func TestANewDealGivesNoCardAway(t *testing.T) {
	r := newRig(t, solitairetest.Wins(t)[0].Position(t))
	r.history = []solitaire.Position{solitaire.Deal(2)}
	r.Deal(r.current())
	for !r.clock.Idle() {
		for _, s := range r.scene.sprites {
			require.True(t, s.spot.faceUp || s.image.Image == image.Image(r.art.back))
		}
		r.clock.Advance(time.Millisecond)
	}
	r.settle()
}

func TestADealGoesAcrossTheRowsCardByCard(t *testing.T) {
	r := newRig(t, solitaire.Deal(1))
	r.options.Glide = time.Second // At this pace no two cards leave in one frame.
	r.history = []solitaire.Position{solitaire.Deal(2)}
	r.Deal(r.current())
	var order, want []solitaire.Pile
	left := map[solitaire.Card]bool{}
	for !r.clock.Idle() {
		before := len(order)
		for _, s := range r.scene.sprites {
			if s.airborne && !left[s.card] {
				left[s.card] = true
				order = append(order, s.spot.pile)
			}
		}
		require.LessOrEqual(t, len(order), before+1)
		r.clock.Advance(time.Millisecond)
	}
	for i := range 4 * solitaire.NumRows {
		want = append(want, solitaire.Row(i%solitaire.NumRows))
	}
	require.Equal(t, append(want, solitaire.Waste), order)
	r.settle()
}

func TestADrawnCardTurnsHalfwayThoughTheDriverAsksForALayout(t *testing.T) {
	r := newRig(t, solitaire.Deal(1))
	r.taps("stock")
	renderer{r.Table}.Layout(r.Size())
	r.clock.Advance(r.options.Glide / 2)
	drawn := r.scene.sprites[solitaire.NumCards-1]
	require.InDelta(t, (r.layout.slots[solitaire.Stock].Y+r.layout.topRect(&r.position, solitaire.Waste, 1).Y)/2,
		drawn.at.Y, 1)
	require.InDelta(t, 2, drawn.image.Size().Width, 1, "on edge, yet wide enough to get a texture")
	r.settle()
}

func TestTheFinishTakesAFewSeconds(t *testing.T) {
	record := solitairetest.Wins(t)[0].Record(t)
	last := record.Moves[len(record.Moves)-1]
	record.Moves = record.Moves[:len(record.Moves)-1]
	p, _ := record.Replay()
	r := newRig(t, p)
	r.try(last)
	r.clock.Advance(300 * time.Millisecond)
	require.False(t, r.scene.shown.Won(), "it is animated")
	r.clock.Advance(3 * time.Second)
	require.True(t, r.clock.Idle() && r.scene.shown.Won())
}

func TestARunCanBeShownCardByCard(t *testing.T) {
	r := sampleRig(t)
	r.options.StepRuns = true
	r.taps("r1x3 r2")
	require.Equal(t, 1, r.scene.shown.EmptyRows(), "the first card rests in an empty row")
	require.Len(t, r.scene.queue, 4)
	r.settle()
}

// uploadCounter is an app whose canvas counts the images that lose their texture.
type uploadCounter struct {
	fyne.App
	driver countingDriver
}

type countingDriver struct {
	fyne.Driver
	canvas *countingCanvas
}

type countingCanvas struct {
	fyne.Canvas
	refreshed map[fyne.CanvasObject]int
}

func (a uploadCounter) Driver() fyne.Driver                            { return a.driver }
func (d countingDriver) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return d.canvas }
func (c *countingCanvas) Refresh(object fyne.CanvasObject)             { c.refreshed[object]++ }

func TestDragsAndGlidesUploadNoTexture(t *testing.T) {
	r := sampleRig(t)
	counter := &countingCanvas{test.NewCanvas(), map[fyne.CanvasObject]int{}}
	fyne.SetCurrentApp(uploadCounter{fyne.CurrentApp(), countingDriver{fyne.CurrentApp().Driver(), counter}})
	uploads := func() (n int) {
		r.settle()
		for _, object := range r.objects {
			if _, isImage := object.(*canvas.Image); isImage {
				n += counter.refreshed[object]
			}
		}
		return n
	}
	r.dragTo(r.point("r1"), r.point("r3"))
	r.taps("r4x3 r4x3")
	require.Zero(t, uploads())
	r.taps("stock")
	require.Equal(t, 2, uploads(), "a flip uploads its face once, and the chip of the card under it")
	drawn := r.art.pictures
	r.Resize(fyne.NewSize(1400, 1000))
	require.Same(t, drawn, r.art.pictures, "resizing does not wait for faces")
}

func TestTheLastMoveKeepsItsMark(t *testing.T) {
	r := sampleRig(t)
	r.taps("r1x3 r2")
	require.Equal(t, []selection{{pile: 1, count: 3}}, r.lastMoved)
	r.undo()
	require.Equal(t, []selection{{pile: 0, count: 3}}, r.lastMoved)
	r.taps("stock")
	require.Equal(t, []selection{{pile: solitaire.Waste, count: 1}}, r.lastMoved)

	r = newRig(t, solitaire.Deal(100406))
	r.taps("w f3")
	require.Equal(t, []selection{{pile: solitaire.Foundation(2), count: 1}, {pile: solitaire.Waste, count: 1}},
		r.lastMoved, "the next card is drawn by itself")
}

func TestACountWaitsForItsCard(t *testing.T) {
	r := newRig(t, solitaire.Deal(1))
	plate := r.felt.waste.plate.Position()
	r.taps("stock")
	r.clock.Advance(50 * time.Millisecond)
	require.Equal(t, "70 1", r.felt.stock.text.Text+" "+r.felt.waste.text.Text)
	require.Equal(t, plate, r.felt.waste.plate.Position())
	r.settle()
	require.Equal(t, "2", r.felt.waste.text.Text)
}
