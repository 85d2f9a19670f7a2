//go:build unix

package voice

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/ui/internal/voice/voicetest"
)

// patience is generous because a test that passes never waits it out.
const patience = 30 * time.Second

func receive[T any](t *testing.T, channel <-chan T) T {
	t.Helper()
	var value T
	select {
	case value = <-channel:
	case <-time.After(patience):
		t.Fatal("nothing arrived")
	}
	return value
}

func waitUntil(t *testing.T, condition func() bool) {
	t.Helper()
	require.Eventually(t, condition, patience, 5*time.Millisecond)
}

func writeScript(t *testing.T, path, body string) {
	t.Helper()
	require.NoError(t, os.WriteFile(path, []byte("#!/bin/sh\n"+body), 0o700))
}

func openDispatcher(t *testing.T, address string) (Voice, <-chan error) {
	t.Setenv("SPEECHD_ADDRESS", address)
	failures := make(chan error, 10)
	voice := newQueue(connectToDispatcher, usualLimits, func(err error) { failures <- err })
	t.Cleanup(voice.Close)
	return voice, failures
}

func TestThePlayersOwnVoiceAndRateAreKeptWhereTheyFit(t *testing.T) {
	server := voicetest.Start(t)
	voice, _ := openDispatcher(t, server.Address())
	say := func(language string, rate Rate) {
		before := len(server.Heard())
		voice.Say(Utterance{Text: "one", Language: language, Rate: rate})
		waitUntil(t, func() bool { return len(server.Heard()) > before })
	}
	say("en", Normal)
	require.Empty(t, server.Changes())
	say("da", Fast)
	say("da", Fastest)
	say("en", Normal)
	require.Equal(t, []string{"LANGUAGE da", "RATE 85", "RATE 100", "LANGUAGE en-GB", "RATE 50"}, server.Changes())
}

func TestTheDispatcherHasBeenHushedWhenCloseReturns(t *testing.T) {
	server := voicetest.Start(t)
	voice, _ := openDispatcher(t, server.Address())
	voice.Say(Utterance{Text: "one"})
	waitUntil(t, func() bool { return len(server.Heard()) == 1 })
	voice.Close()
	require.Equal(t, 1, server.Cancels())
}

func TestTheDispatcherHearsTextAsData(t *testing.T) {
	server := voicetest.Start(t)
	voice, failures := openDispatcher(t, server.Address())
	for _, text := range []string{".", "..two", "a\r\n.\r\nCANCEL self", "<b>række</b>"} {
		voice.Say(Utterance{Text: text, Language: "da"})
	}
	waitUntil(t, func() bool { return len(server.Heard()) == 4 })
	require.Equal(t, []string{".", "..two", "a  .  CANCEL self", "<b>række</b>"}, server.Heard())
	require.Zero(t, server.Cancels())

	voice.Hush()
	voice.Say(Utterance{Text: "Undone", Language: "en"})
	waitUntil(t, func() bool { return len(server.Heard()) == 5 })
	require.Equal(t, 1, server.Cancels())
	require.Empty(t, failures)
}

func TestADispatcherThatDiesIsReported(t *testing.T) {
	server := voicetest.Start(t)
	voice, failures := openDispatcher(t, server.Address())
	voice.Say(Utterance{Text: "one"})
	waitUntil(t, func() bool { return len(server.Heard()) == 1 })
	server.Stop()
	voice.Say(Utterance{Text: "two"})
	require.Error(t, receive(t, failures))
}

// answerAlways starts a server that gives one answer to every line, and returns its address.
func answerAlways(t *testing.T, answer string) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() {
		client, err := listener.Accept()
		if err != nil {
			return
		}
		defer client.Close()
		lines := bufio.NewScanner(client)
		for lines.Scan() {
			fmt.Fprint(client, answer)
		}
	}()
	return "inet_socket:" + listener.Addr().String()
}

func TestAServerThatCannotSpeakIsReported(t *testing.T) {
	for answer, want := range map[string]string{
		"250 OK\r\n":              errNoVoice.Error(),
		"250-dummy\r\n250 OK\r\n": errNoVoice.Error(),
		"300 ERR INTERNAL\r\n":    "300 ERR INTERNAL",
		"?\r\n":                   errDisconnected.Error(),
	} {
		_, failures := openDispatcher(t, answerAlways(t, answer))
		require.ErrorContains(t, receive(t, failures), want)
	}
}

func TestAddresses(t *testing.T) {
	t.Setenv("XDG_RUNTIME_DIR", "/runtime")
	for value, want := range map[string]address{
		"":                    {"unix", "/runtime/speech-dispatcher/speechd.sock"},
		"unix_socket":         {"unix", "/runtime/speech-dispatcher/speechd.sock"},
		"unix_socket:/a:b":    {"unix", "/a:b"},
		"inet_socket":         {"tcp", "127.0.0.1:6560"},
		"inet_socket:host":    {"tcp", "host:6560"},
		"inet_socket:host:77": {"tcp", "host:77"},
	} {
		got, err := parseAddress(value)
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
	_, err := parseAddress("pigeon")
	require.ErrorContains(t, err, "SPEECHD_ADDRESS")

	t.Setenv("XDG_RUNTIME_DIR", "")
	cache, err := os.UserCacheDir()
	require.NoError(t, err)
	got, err := parseAddress("")
	require.NoError(t, err)
	require.Equal(t, cache+"/speech-dispatcher/speechd.sock", got.place)
}

func TestTheServerIsSpawnedOnlyWithoutAnAddress(t *testing.T) {
	server := voicetest.Start(t)
	socket := strings.TrimPrefix(server.Address(), "unix_socket:")
	folder := filepath.Dir(socket)
	t.Setenv("XDG_RUNTIME_DIR", folder)
	t.Setenv("SOCKET", socket)
	programs := t.TempDir()
	t.Setenv("PATH", programs+":"+os.Getenv("PATH"))
	writeScript(t, filepath.Join(programs, "speech-dispatcher"), `[ "$*" = --spawn ] || exit 1
		mkdir "$XDG_RUNTIME_DIR/speech-dispatcher"
		ln -s "$SOCKET" "$XDG_RUNTIME_DIR/speech-dispatcher/speechd.sock"`)

	_, failures := openDispatcher(t, "unix_socket")
	require.Error(t, receive(t, failures))
	require.NoDirExists(t, filepath.Join(folder, "speech-dispatcher"))

	voice, _ := openDispatcher(t, "")
	voice.Say(Utterance{Text: "Speech on"})
	waitUntil(t, func() bool { return len(server.Heard()) == 1 })
}

func TestAMissingDispatcherIsReported(t *testing.T) {
	t.Setenv("XDG_RUNTIME_DIR", t.TempDir())
	t.Setenv("PATH", t.TempDir())
	_, failures := openDispatcher(t, "")
	require.ErrorContains(t, receive(t, failures), "starting speech-dispatcher")
}
