package device

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"
)

func read(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestPreferencesThatFyneCannotLoadAreMended(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it would use the player's own folder")
	}
	root := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", root)
	t.Setenv("TMPDIR", root)
	path := filepath.Join(preferencesFolder("id"), "preferences.json")
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	for damaged, want := range map[string]string{
		`{"windowSize":[800,"600"],"lastSeed":7}`: `{"lastSeed":7}`,
		`{"a":["b",null]}`:                        `{}`,
		`null`:                                    `{}`,
		`{"lastSeed":`:                            `{}`,
		``:                                        `{}`,
	} {
		require.NoError(t, os.WriteFile(path, []byte(damaged), 0o600))
		require.True(t, MendPreferences("id"), damaged)
		require.JSONEq(t, want, read(t, path))
		require.Equal(t, damaged, read(t, path+".damaged"))
		require.False(t, MendPreferences("id"))
	}
}

func TestOnATabletAHeldKeyIsKnownByItsPace(t *testing.T) {
	var now time.Time
	typed := map[fyne.KeyName]int{}
	canvas := test.NewCanvas()
	keyboard := Keyboard{Typed: func(key fyne.KeyName) { typed[key]++ }}
	keyboard.Listen(canvas, true, func() time.Time { return now })
	for key, gap := range map[fyne.KeyName]time.Duration{fyne.KeySpace: 50, fyne.KeyLeft: 50, fyne.KeyH: 150} {
		for range 10 {
			now = now.Add(gap * time.Millisecond)
			canvas.OnTypedKey()(&fyne.KeyEvent{Name: key})
		}
	}
	require.Equal(t, map[fyne.KeyName]int{fyne.KeySpace: 1, fyne.KeyLeft: 10, fyne.KeyH: 10}, typed)
}
