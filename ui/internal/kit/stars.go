package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

const starSize = 30

type stars struct{ Base }

// Stars is a row of so many stars.
func Stars(count int) Part {
	s := &stars{}
	s.Extend(s, func(fyne.Size) {
		for i, star := range s.Children {
			Put(star, float32(i)*starSize, 0, starSize, starSize)
		}
	})
	for range count {
		s.Children = append(s.Children, canvas.NewImageFromResource(theme.NewPrimaryThemedResource(StarIcon)))
	}
	return s
}

func (s *stars) Width() float32 { return float32(len(s.Children)) * starSize }

func (s *stars) HeightAt(float32) float32 { return float32(min(len(s.Children), 1)) * starSize }
