package device

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestOnlyAVastScreenThatNothingEnlargesIsZoomed(t *testing.T) {
	for _, c := range []struct {
		name, system string
		screen       monitor
		want         float32
	}{
		{"full HD", "linux", monitor{1920, 1080, 530, 1}, 1},
		{"2560×1440", "linux", monitor{2560, 1440, 600, 1}, 1},
		{"a 4K television", "linux", monitor{3840, 2160, 1016, 1}, 2},
		{"4K of unknown size", "linux", monitor{3840, 2160, 0, 1}, 2},
		{"4K at 27 inches, which Fyne enlarges a little", "linux", monitor{3840, 2160, 600, 1}, 1.48},
		{"a 4K laptop", "linux", monitor{3840, 2160, 345, 1}, 1},
		{"4K at 100%", "windows", monitor{3840, 2160, 600, 1}, 2},
		{"4K at 150%", "windows", monitor{3840, 2160, 600, 1.5}, 1},
		{"4K at 200%", "wayland", monitor{3840, 2160, 600, 2}, 1},
		{"a Retina screen", "darwin", monitor{1920, 1080, 600, 2}, 1},
	} {
		require.InDelta(t, c.want, c.screen.zoom(c.system), 0.01, c.name)
	}
}
