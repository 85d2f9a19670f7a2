package table

import (
	"image"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/loop/looptest"
	"diplomat/ui/internal/words"
)

// rig is a table with an owner that keeps what it is told.
type rig struct {
	*Table
	t       testing.TB
	clock   *looptest.Loop
	history []solitaire.Position
	played  []string
	refused []solitaire.Refusal
}

type rigOwner struct{ *rig }

func (o rigOwner) Play(m solitaire.Move) {
	next, err := o.current().Play(m)
	require.NoError(o.t, err)
	o.history = append(o.history, next)
	o.played = append(o.played, m.String())
	o.Table.Play(m)
}

func (o rigOwner) Refused(r solitaire.Refusal) { o.refused = append(o.refused, r) }
func (rigOwner) Touched()                      {}
func (rigOwner) Settled()                      {}

func newRig(t testing.TB, p solitaire.Position) *rig {
	test.NewTempApp(t)
	english := words.In("en")
	r := &rig{t: t, clock: &looptest.Loop{}, history: []solitaire.Position{p}}
	options := Options{Style: cardart.Style{Indices: english.Indices()}, Words: english, Glide: 200 * time.Millisecond}
	r.Table = New(p, options, rigOwner{r}, r.clock, true)
	r.Resize(fyne.NewSize(1000, 700))
	r.settle()
	return r
}

func rigWith(t testing.TB, waste string, rows ...string) *rig {
	return newRig(t, solitairetest.Table(t, rows, waste))
}

func (r *rig) current() solitaire.Position { return r.history[len(r.history)-1] }

func (r *rig) undo() {
	r.history = r.history[:max(len(r.history)-1, 1)]
	r.GlideTo(r.current())
}

func (r *rig) line() string { return strings.Join(r.played, " ") }

// grip is a point on the strip that shows of the countth card from the top.
func (l *layout) grip(p solitaire.Position, pile solitaire.Pile, count int) fyne.Position {
	return l.topRect(&p, pile, count).AddXY(l.card.Width/2, l.strip/2)
}

// point finds "r3", "r3x2" (its second card from the top), "stock" or "felt".
func (r *rig) point(name string) fyne.Position {
	name, depth, _ := strings.Cut(name, "x")
	count, _ := strconv.Atoi(depth)
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		if pile.String() == name {
			return r.layout.grip(r.position, pile, max(count, 1))
		}
	}
	return fyne.NewPos(r.Size().Width-2, r.Size().Height-2)
}

func (r *rig) taps(names string) {
	for name := range strings.FieldsSeq(names) {
		at := r.point(name)
		r.gestures.Down(0, at)
		r.gestures.Up(0, at)
	}
}

func (r *rig) dragTo(from, to fyne.Position) {
	r.gestures.Down(0, from)
	r.gestures.Move(0, to)
	r.gestures.Up(0, to)
}

func (r *rig) keys(names string) {
	for name := range strings.FieldsSeq(names) {
		r.TypedKey(fyne.KeyName(name))
	}
}

// settle lets all motion end, and checks that the picture equals the position.
func (r *rig) settle() {
	for i := 0; !r.clock.Idle(); i++ {
		require.Less(r.t, i, 1000, "something keeps ticking")
		r.clock.Advance(100 * time.Millisecond)
	}
	p := r.current()
	require.Equal(r.t, p, r.position)
	sprites := map[solitaire.Card]*sprite{}
	for _, s := range r.scene.sprites {
		sprites[s.card] = s
	}
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		for index, card := range p.Cards(pile) {
			s := sprites[card]
			picture := r.art.face(card)
			if index < p.FaceDown(pile) {
				picture = r.art.back
			}
			want := r.layout.cardRect(&p, pile, index).grown(r.art.margin * r.layout.card.Width)
			require.Equal(r.t, want, rect{s.image.Position(), s.image.Size()})
			require.True(r.t, s.image.Image == image.Image(picture), "%v shows the wrong picture", card)
			require.Equal(r.t, pile.IsRow() || index >= p.Len(pile)-2, s.image.Visible())
		}
	}
}
