package kit

import (
	"fyne.io/fyne/v2"
)

// shrinker is a part that can be set smaller than the player's text size.
type shrinker interface {
	// shrink takes a share of the part's natural size.
	shrink(share float32)
}

// shrinkStep is coarse, because Fyne remembers every size at which it has measured a word.
const shrinkStep = 0.07

type fitted struct {
	Base
	content Part
	least   float32
	share   float32
	crowds  bool
	largest float32 // the size that text is held to, or 0 if it is not crowded
}

// Fit gives a part a room that never grows. If the part is too tall for it, its text is set smaller, but never
// below a share of the ordinary size: 1 only takes back what the player's text size has added.
func Fit(content Part, least float32) Part {
	f := &fitted{content: content, least: least, share: 1}
	f.Extend(f, f.fit, content)
	return f
}

// Crowd is [Fit] for a message. If the ordinary size is still too large, and if it spares the player scrolling,
// lines are set close and the largest text gives way first, down to the size of a caption.
func Crowd(content Part) Part {
	f := &fitted{content: content, least: 1, share: 1, crowds: true}
	f.Extend(f, f.fit, content)
	return f
}

func (f *fitted) shrinkTo(share float32) { f.set(share, 0) }

func (f *fitted) set(share, largest float32) {
	f.share = share
	f.largest = largest
	shrinkAll(f.content, share)
	if largest == 0 {
		return
	}
	for _, text := range Find[*Text](f.content) {
		text.crowd(largest)
	}
}

func (f *fitted) fits(room fyne.Size) bool { return f.content.HeightAt(room.Width) <= room.Height+0.5 }

func (f *fitted) crowd(room fyne.Size) {
	f.set(f.share, captionSize)
	if !f.fits(room) {
		f.shrinkTo(f.share)
		return
	}
	f.set(f.share, headingSize)
	for !f.fits(room) {
		f.set(f.share, f.largest-1)
	}
}

func shrinkAll(root fyne.CanvasObject, share float32) {
	for _, part := range Find[shrinker](root) {
		part.shrink(share)
	}
}

func (f *fitted) fit(room fyne.Size) {
	least := f.least / Scaled(1)
	f.shrinkTo(1)
	for f.share > least && !f.fits(room) {
		f.shrinkTo(max(f.share-shrinkStep, least))
	}
	if f.crowds && !f.fits(room) {
		f.crowd(room)
	}
	f.content.Resize(room)
	if inner, ok := f.content.(rearranger); ok {
		inner.Rearrange()
	}
}

// Width is that of the content at its natural size.
func (f *fitted) Width() float32 {
	defer f.set(f.share, f.largest)
	f.shrinkTo(1)
	return f.content.Width()
}

// HeightAt is the height that the content would like at its natural size.
func (f *fitted) HeightAt(width float32) float32 {
	defer f.set(f.share, f.largest)
	f.shrinkTo(1)
	return f.content.HeightAt(width)
}

type ends struct {
	Base
	left, right Part
}

// Ends puts two parts at the two ends of a line. Where they do not fit, it claims the height of two lines.
func Ends(left, right Part) Part {
	e := &ends{left: left, right: right}
	e.Extend(e, func(size fyne.Size) {
		squeezed := min(1, size.Width/e.Width())
		rightWidth := right.Width() * squeezed
		Put(left, 0, 0, left.Width()*squeezed, size.Height)
		Put(right, size.Width-rightWidth, 0, rightWidth, size.Height)
	}, left, right)
	return e
}

func (e *ends) Width() float32 { return e.left.Width() + Gap/2 + e.right.Width() }

func (e *ends) HeightAt(width float32) float32 {
	left := e.left.HeightAt(e.left.Width())
	right := e.right.HeightAt(e.right.Width())
	if e.Width() > width {
		return left + right
	}
	return max(left, right)
}
