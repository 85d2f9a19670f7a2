//go:build unix

package voice

import (
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

const voiceList = `Albert              en_US    # Hello! My name is Albert.
Bad News            en_US    # Hello! My name is Bad News.
Eddy (German (Germany)) de_DE    # Hallo! Ich heiße Eddy.
Majed               ar_001   # Hello.
Samantha            en_US    # Hello! My name is Samantha.
Sara (Enhanced)     da_DK    # Hej! Jeg hedder Sara.
Tessa               en_ZA    # Hello! My name is Tessa.
`

// standInSay connects to a script that lists voices, and otherwise runs the given commands. They may write to "$LOG".
func standInSay(t *testing.T, commands string) (say engine, log string) {
	folder := t.TempDir()
	log = filepath.Join(folder, "log")
	t.Setenv("LOG", log)
	t.Setenv("VOICES", voiceList)
	path := filepath.Join(folder, "say")
	writeScript(t, path, `if [ "$*" = "-v ?" ]; then echo "$VOICES"; exit; fi; `+commands)
	say, err := connectToSay(path, "en-GB")
	require.NoError(t, err)
	return say, log
}

func TestSayPrefersTheUsualVoices(t *testing.T) {
	want := map[string]string{"en": "Samantha", "da": "Sara (Enhanced)", "de": "Eddy (German (Germany))", "ar": "Majed"}
	require.Equal(t, want, chooseVoices(voiceList))
}

func TestSayGetsHarmlessTextAndKeepsThePlayersVoiceForItsLanguage(t *testing.T) {
	say, log := standInSay(t, `{ printf '%s|' "$@"; cat; echo; } >>"$LOG"`)
	require.NoError(t, say.speak(t.Context(), Utterance{Text: "-o x [[[volm 0]]", Language: "en"}))
	require.NoError(t, say.speak(t.Context(), Utterance{Text: "række 3", Language: "da", Rate: Fast}))
	written, err := os.ReadFile(log)
	require.NoError(t, err)
	require.Equal(t, "-f|-|-o x (((volm 0))\n-f|-|-v|Sara (Enhanced)|-r|260|række 3\n", string(written))
}

func TestSayIsKilledByAnInterruption(t *testing.T) {
	say, log := standInSay(t, `touch "$LOG"; exec sleep 600`)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	result := make(chan error, 1)
	go func() { result <- say.speak(ctx, Utterance{Text: "long"}) }()
	waitUntil(t, func() bool {
		_, err := os.Stat(log)
		return err == nil
	})
	interrupt()
	require.NoError(t, receive(t, result))
}

func TestAFailingOrMissingSayIsAnError(t *testing.T) {
	say, _ := standInSay(t, "exit 1")
	require.Error(t, say.speak(t.Context(), Utterance{Text: "one"}))
	_, err := connectToSay(filepath.Join(t.TempDir(), "say"), "en")
	require.Error(t, err)
}
