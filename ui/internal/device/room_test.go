package device

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheTitleBarIsReservedOnceOnADenseScreen(t *testing.T) {
	screen := screenArea{top: 25, width: 1440, height: 900, scale: 2}
	for system, want := range map[string]screenArea{
		"darwin":  {top: 73, width: 1440, height: 852, scale: 2},
		"wayland": {top: 73, width: 720, height: 402, scale: 2},
		"windows": {top: 121, width: 1440, height: 804, scale: 2},
		"linux":   {top: 121, width: 1440, height: 804, scale: 2},
	} {
		require.Equal(t, want, screen.belowTitleBar(system), system)
	}
}
