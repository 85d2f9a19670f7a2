package table

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
)

func BenchmarkDragEvent(b *testing.B) {
	r := newRig(b, solitaire.Deal(1))
	at := r.point("r3")
	r.gestures.Down(0, at)
	for i := 0; b.Loop(); i++ {
		r.gestures.Move(0, at.AddXY(float32(30+i%300), 40))
	}
}

func BenchmarkKeyThatMoves(b *testing.B) {
	r := newRig(b, solitaire.Deal(1))
	for b.Loop() {
		r.TypedKey(fyne.KeySpace)
		r.undo()
	}
}

func BenchmarkFrameWithEveryCardFlying(b *testing.B) {
	r := newRig(b, solitaire.Deal(1))
	r.Deal(solitaire.Deal(2))
	r.clock.Advance(40 * time.Millisecond)
	for b.Loop() {
		r.draw()
	}
}

func BenchmarkResize(b *testing.B) {
	r := newRig(b, solitaire.Deal(1))
	for i := 0; b.Loop(); i++ {
		r.Resize(fyne.NewSize(float32(800+i%400), 700))
	}
}
