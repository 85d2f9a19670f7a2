package device

import (
	"os"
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
	files := PreferenceFiles(t.TempDir())
	for damaged, want := range map[string]string{
		`{"windowSize":[800,"600"],"lastSeed":7}`: `{"lastSeed":7}`,
		`{"a":["b",null]}`:                        `{}`,
		`null`:                                    `{}`,
		`{"lastSeed":`:                            `{}`,
		``:                                        `{}`,
	} {
		require.NoError(t, os.WriteFile(files.main(), []byte(damaged), 0o600))
		require.True(t, files.Mend(), damaged)
		require.JSONEq(t, want, read(t, files.main()))
		require.Equal(t, damaged, read(t, files.main()+".damaged"))
		require.False(t, files.Mend())
	}
}

func TestPreferencesThatACrashHasEmptiedComeBack(t *testing.T) {
	files := PreferenceFiles(t.TempDir())
	preferences := NewPreferences(test.NewTempApp(t), files)
	preferences.Write(Values{"speech": []byte("true"), "textPercent": []byte("150")})
	require.NoError(t, preferences.WriteSpare())
	for _, damaged := range []string{``, `{"spee`, `{}`, "\x00\x00"} {
		require.NoError(t, os.WriteFile(files.main(), []byte(damaged), 0o600))
		require.False(t, files.Mend(), "nothing is lost")
		require.JSONEq(t, `{"speech": true, "textPercent": 150}`, read(t, files.main()))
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
