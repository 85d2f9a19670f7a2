package voice

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

// puppet is an engine that speaks until the test lets it finish. Its tests run on synctest's clock, where sleeping
// takes no time.
type puppet struct {
	calls   chan string
	finish  chan error
	missing atomic.Bool
	// stuck holds a value while hush must not return.
	stuck    chan struct{}
	failures chan error
}

func newPuppet() *puppet {
	return &puppet{
		calls:    make(chan string, 1000),
		finish:   make(chan error),
		stuck:    make(chan struct{}, 1),
		failures: make(chan error, 1000),
	}
}

func (p *puppet) open(t *testing.T) Voice {
	voice := newQueue(p.connect, usualLimits, func(err error) { p.failures <- err })
	t.Cleanup(voice.Close)
	synctest.Wait()
	return voice
}

func (p *puppet) connect() (engine, error) {
	p.calls <- "connect"
	if p.missing.Load() {
		return nil, errNoVoice
	}
	return p, nil
}

func (p *puppet) speak(ctx context.Context, utterance Utterance) error {
	p.calls <- utterance.Text
	select {
	case err := <-p.finish:
		return err
	case <-ctx.Done():
		return nil
	}
}

func (p *puppet) hush() error {
	p.calls <- "hush"
	p.stuck <- struct{}{}
	<-p.stuck
	return nil
}

func (p *puppet) close() {
	p.calls <- "close"
}

// drain returns what a channel holds once every other goroutine is at rest.
func drain[T any](channel chan T) []T {
	synctest.Wait()
	var values []T
	for len(channel) > 0 {
		values = append(values, <-channel)
	}
	return values
}

func TestAnUtteranceWaitsItsTurnUnlessTheVoiceIsHushed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPuppet()
		voice := p.open(t)
		voice.Say(Utterance{Text: "one"})
		voice.Say(Utterance{Text: "two"})
		voice.Say(Utterance{Text: "dropped"})
		require.Equal(t, []string{"connect", "one"}, drain(p.calls))
		p.finish <- nil
		require.Equal(t, []string{"two"}, drain(p.calls))
		voice.Hush()
		voice.Say(Utterance{Text: "urgent"})
		require.Equal(t, []string{"hush", "urgent"}, drain(p.calls))
		p.finish <- nil
		require.Empty(t, drain(p.calls))
	})
}

func TestHushDropsWhatWaitsAndCloseIsFinal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPuppet()
		voice := p.open(t)
		voice.Say(Utterance{Text: "one"})
		voice.Say(Utterance{Text: "dropped"})
		drain(p.calls)
		voice.Hush()
		require.Equal(t, []string{"hush"}, drain(p.calls))
		voice.Close()
		voice.Say(Utterance{Text: "too late"})
		require.Equal(t, []string{"hush", "close"}, drain(p.calls))
		require.Empty(t, drain(p.failures))
	})
}

func TestAFullQueueDropsTheOldest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPuppet()
		voice := p.open(t)
		voice.Say(Utterance{Text: "first"})
		drain(p.calls)
		for number := range maxWaiting + 10 {
			voice.Say(Utterance{Text: strconv.Itoa(number)})
		}
		close(p.finish)
		said := drain(p.calls)
		require.Len(t, said, maxWaiting)
		require.Equal(t, "10", said[0])
	})
}

func TestEachSpellOfFailureIsReportedOnceAndRetriedSlowly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPuppet()
		p.missing.Store(true)
		voice := p.open(t)
		require.Equal(t, []error{errNoVoice}, drain(p.failures))
		voice.Say(Utterance{Text: "too soon"})
		require.Equal(t, []string{"connect"}, drain(p.calls))

		time.Sleep(usualLimits.retry)
		voice.Say(Utterance{Text: "still missing"})
		require.Equal(t, []string{"connect"}, drain(p.calls))
		require.Empty(t, drain(p.failures))

		p.missing.Store(false)
		time.Sleep(usualLimits.retry)
		voice.Say(Utterance{Text: "back"})
		voice.Say(Utterance{Text: "dying"})
		died := errors.New("died")
		p.finish <- nil
		p.finish <- died
		require.Equal(t, []string{"connect", "back", "dying", "close"}, drain(p.calls))
		require.Equal(t, []error{died}, drain(p.failures))
	})
}

func TestASentenceThatNeverEndsIsAFailure(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPuppet()
		p.open(t).Say(Utterance{Text: strings.Repeat("long ", 100)})
		time.Sleep(time.Minute)
		require.Empty(t, drain(p.failures), "a long text takes long to say")
		time.Sleep(time.Hour)
		require.Equal(t, []error{errHung}, drain(p.failures))
		require.Contains(t, drain(p.calls), "close")
	})
}

func TestACallThatNeverReturnsIsLeftBehind(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newPuppet()
		voice := p.open(t)
		p.stuck <- struct{}{}
		voice.Hush()
		time.Sleep(usualLimits.answer + usualLimits.retry)
		require.Equal(t, []error{errHung}, drain(p.failures))
		voice.Say(Utterance{Text: "again"})
		require.Equal(t, []string{"connect", "hush", "connect", "again"}, drain(p.calls))
		<-p.stuck
		require.Equal(t, []string{"close"}, drain(p.calls))
	})
}
