package pointer

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"github.com/stretchr/testify/require"
)

type lifts struct {
	Listener
	ids []ID
}

func (*lifts) Down(ID, fyne.Position)      {}
func (l *lifts) Up(id ID, _ fyne.Position) { l.ids = append(l.ids, id) }

func TestAFingerWhoseIDIsForgottenIsFoundByItsPlace(t *testing.T) {
	heard := &lifts{}
	surface := NewSurface(heard, true).(mobile.Touchable)
	touch := func(id int, x float32) *mobile.TouchEvent {
		return &mobile.TouchEvent{ID: id, PointEvent: fyne.PointEvent{Position: fyne.NewPos(x, 0)}}
	}
	for id := range 3 {
		surface.TouchDown(touch(id, 100*float32(id)))
	}
	for _, x := range []float32{0, 195, 104, 50} { // iOS calls each of them 0; the last is no finger of ours
		surface.TouchUp(touch(0, x))
	}
	require.Equal(t, []ID{0, 2, 1}, heard.ids)
}

// The values are those of tapYOffset in Fyne's mobile driver.
func TestOnlyATabletsTouchesAreShifted(t *testing.T) {
	for goos, want := range map[string]float32{"android": 8, "ios": 8, "linux": 0, "darwin": 0, "windows": 0} {
		require.Equal(t, want, touchShift(goos), goos)
	}
}
