package voice

import (
	"context"
	"sync"
	"time"
	"unicode/utf8"
)

const maxWaiting = 64

// closingTime is the longest that a voice which has hung can hold up the end of the program.
const closingTime = time.Second

// limits are the times that a queue allows, which tests shorten.
type limits struct {
	// answer is how long an engine may take over anything but the speech itself.
	answer time.Duration
	// character is how long it may take to say one character. A digit in a long number takes longest.
	character time.Duration
	// retry is the least time between a failure and the next attempt to connect.
	retry time.Duration
}

var usualLimits = limits{answer: 15 * time.Second, character: 400 * time.Millisecond, retry: 3 * time.Second}

// queue is the Voice of every system. It hands its engine one utterance at a time, because the systems' own queues
// have no bound, and because only a sentence that never ends shows that a synthesiser has hung.
type queue struct {
	connect func() (engine, error)
	limits  limits
	failed  func(error)
	wake    chan struct{}
	stopped chan struct{}

	mutex    sync.Mutex
	waiting  []Utterance
	mustHush bool
	closed   bool
	cutOff   context.CancelFunc
	retryAt  time.Time

	// Only the goroutine that runs the queue uses these.
	thread  *thread
	failing bool
}

// A task is what the engine does next: it hushes if it must, and then speaks if there is any text.
type task struct {
	hush      bool
	utterance Utterance
	last      bool
}

func newQueue(connect func() (engine, error), limits limits, failed func(error)) *queue {
	q := &queue{
		connect: connect, limits: limits, failed: failed, cutOff: func() {},
		wake: make(chan struct{}, 1), stopped: make(chan struct{}),
	}
	go q.run()
	return q
}

func (q *queue) Say(utterance Utterance) {
	utterance = utterance.cleaned()
	q.mutex.Lock()
	defer q.mutex.Unlock()
	if q.closed || time.Now().Before(q.retryAt) {
		return
	}
	if utterance.Text == "" {
		return
	}
	if len(q.waiting) == maxWaiting {
		q.waiting = q.waiting[1:]
	}
	q.waiting = append(q.waiting, utterance)
	q.signal()
}

func (q *queue) Hush() {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	q.interrupt()
}

func (q *queue) Close() {
	q.mutex.Lock()
	q.closed = true
	q.interrupt()
	q.mutex.Unlock()
	select {
	case <-q.stopped:
	case <-time.After(closingTime):
	}
}

// interrupt is called with the mutex held.
func (q *queue) interrupt() {
	q.waiting = nil
	q.mustHush = true
	q.cutOff()
	q.signal()
}

func (q *queue) signal() {
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

func (q *queue) run() {
	defer close(q.stopped)
	defer q.disconnect()
	// Connecting before there is anything to say tells the player at once if the voice is missing.
	q.check(q.ensureConnected())
	for {
		ctx, cancel := context.WithCancel(context.Background())
		next := q.awaitTask(cancel)
		q.check(q.perform(ctx, next))
		cancel()
		if next.last {
			return
		}
	}
}

// awaitTask takes the next task, and arranges for an interruption to call cutOff from then on.
func (q *queue) awaitTask(cutOff context.CancelFunc) task {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for !q.mustHush && len(q.waiting) == 0 {
		q.mutex.Unlock()
		<-q.wake
		q.mutex.Lock()
	}
	next := task{hush: q.mustHush, last: q.closed}
	if len(q.waiting) > 0 {
		next.utterance = q.waiting[0]
		q.waiting = q.waiting[1:]
	}
	q.mustHush = false
	q.cutOff = cutOff
	return next
}

func (q *queue) perform(ctx context.Context, next task) error {
	if next.hush && q.thread != nil {
		err := q.thread.hush()
		if err != nil {
			return err
		}
	}
	if next.utterance.Text == "" {
		return nil
	}
	err := q.ensureConnected()
	if err != nil {
		return err
	}
	// A newer utterance may have come while the engine was hushing or connecting.
	if ended(ctx) {
		return nil
	}
	length := time.Duration(utf8.RuneCountInString(next.utterance.Text)) * q.limits.character
	err = q.thread.speak(ctx, next.utterance, length)
	if err == nil && !ended(ctx) {
		q.failing = false
	}
	return err
}

func ended(ctx context.Context) bool {
	return ctx.Err() != nil
}

func (q *queue) ensureConnected() error {
	if q.thread != nil {
		return nil
	}
	q.thread = startThread(q.limits.answer)
	return q.thread.connect(q.connect)
}

func (q *queue) disconnect() {
	if q.thread != nil {
		q.thread.stop()
		q.thread = nil
	}
}

// check gives up the engine after an error, and reports the first error of a spell.
func (q *queue) check(err error) {
	if err == nil {
		return
	}
	q.disconnect()
	q.mutex.Lock()
	q.waiting = nil
	q.retryAt = time.Now().Add(q.limits.retry)
	closed := q.closed
	q.mutex.Unlock()
	if !q.failing && !closed && q.failed != nil {
		q.failed(err)
	}
	q.failing = true
}
