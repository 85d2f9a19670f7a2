package table

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"diplomat/solitaire"
)

// A ghost makes its journey so many times, and then leaves an arrow.
const (
	ghostJourneys = 2
	ghostRest     = 450 * time.Millisecond
	// ghostSlowness is how many times as long as a real card it takes.
	ghostSlowness = 3
)

// ghost is a faint copy of the hinted cards, which glides to their place.
type ghost struct {
	images [solitaire.King]*canvas.Image
	flying bool
}

// drawGhost follows the hint's clock.
func (t *Table) drawGhost(objects []fyne.CanvasObject) []fyne.CanvasObject {
	if !t.ghost.flying {
		return objects
	}
	l := &t.layout
	m := t.hand.hint.Move
	glide := ghostSlowness * t.options.Glide
	done := min(float32(t.ghostAge()%(glide+ghostRest))/float32(glide), 1)
	eased := done * done * (3 - 2*done)
	to := l.fromTop(&t.position, m.To, 1).Position
	if m.To.IsRow() && t.position.Len(m.To) > 0 {
		to.Y += l.strip + l.extra
	}
	first := l.fromTop(&t.position, m.From, m.Count)
	for i := range m.Count {
		if t.ghost.images[i] == nil {
			t.ghost.images[i] = newImage()
			t.ghost.images[i].Translucency = 0.3
		}
		r := l.fromTop(&t.position, m.From, m.Count-i)
		r.Position = r.AddXY((to.X-first.X)*eased, (to.Y-first.Y)*eased)
		face := t.art.face(t.position.FromTop(m.From, m.Count-i))
		showPicture(t.ghost.images[i], face, r.grown(t.art.margin*r.Width))
		objects = append(objects, t.ghost.images[i])
	}
	return objects
}

func (t *Table) ghostAge() time.Duration { return t.loop.Now().Sub(t.hand.hint.since) }

// ghostFlies reports whether a ghost is on its way. With animation off there is only the arrow.
func (t *Table) ghostFlies() bool {
	hint := t.hand.hint
	hasWay := hint.Move.Count > 0 && hint.Move != solitaire.Draw() && hint.Played.Count == 0
	life := ghostJourneys * (ghostSlowness*t.options.Glide + ghostRest)
	return hasWay && t.options.Glide > 0 && t.art.pictures != nil && t.ghostAge() < life
}
