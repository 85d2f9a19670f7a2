package voice

import (
	"context"
	"errors"
	"runtime"
	"time"
)

var errHung = errors.New("the voice does not answer")

// thread runs one engine on a thread of its own. COM requires that, and it lets the queue walk away from a call that
// never returns. After any error, the only method left to call is stop.
type thread struct {
	calls    chan func()
	patience time.Duration
	engine   engine
}

func startThread(patience time.Duration) *thread {
	t := &thread{calls: make(chan func()), patience: patience}
	go t.run()
	return t
}

func (t *thread) run() {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	for call := range t.calls {
		call()
	}
	if t.engine != nil {
		t.engine.close()
	}
}

func (t *thread) connect(connect func() (engine, error)) error {
	return t.await(t.start(func() error {
		var err error
		t.engine, err = connect()
		return err
	}))
}

// speak allows the utterance the given length of time before it starts to suspect a hang.
func (t *thread) speak(ctx context.Context, utterance Utterance, length time.Duration) error {
	result := t.start(func() error { return t.engine.speak(ctx, utterance) })
	select {
	case err := <-result:
		return err
	case <-ctx.Done():
	case <-time.After(length):
	}
	return t.await(result)
}

func (t *thread) hush() error {
	return t.await(t.start(func() error { return t.engine.hush() }))
}

// stop closes the engine as soon as its present call returns, and does not wait for that.
func (t *thread) stop() {
	close(t.calls)
}

func (t *thread) start(call func() error) <-chan error {
	result := make(chan error, 1)
	t.calls <- func() { result <- call() }
	return result
}

func (t *thread) await(result <-chan error) error {
	select {
	case err := <-result:
		return err
	case <-time.After(t.patience):
		return errHung
	}
}
