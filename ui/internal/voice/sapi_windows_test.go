package voice

import (
	"errors"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/windows"
)

func TestSAPISpeaksBothLanguagesAndHushes(t *testing.T) {
	speaker := startThread(usualLimits.answer)
	defer speaker.stop()
	err := speaker.connect(connectToSAPI)
	if errors.Is(err, errNoVoice) {
		t.Skip(err)
	}
	require.NoError(t, err)
	for _, language := range []string{"en", "da"} {
		utterance := Utterance{Text: "<1", Language: language, Rate: Slow}
		err = speaker.speak(t.Context(), utterance, 0)
		if errors.Is(err, syscall.Errno(windows.E_NOTIMPL)) {
			t.Skipf("Wine lists a voice that cannot speak: %v", err)
		}
		require.NoError(t, err)
		require.NoError(t, speaker.hush())
	}
}
