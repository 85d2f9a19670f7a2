package sound

import (
	"bytes"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	// Repeats of an effect that come closer than spacing would buzz, so they are dropped.
	spacing = 60 * time.Millisecond
	// The device rests only after a silence of linger, so that its buffer has played out.
	linger = 250 * time.Millisecond
)

// speaker is the process's one device. All calls that may block on it are made by run.
type speaker struct {
	device   *oto.Context
	requests chan Effect
	clips    [numEffects][]byte
	started  [numEffects]time.Time
	voices   []*oto.Player // held until they end, or the collector would cut them off
}

// deviceOptions leave the buffer to oto, whose makers have tried its size on each system. On Apple's that size
// is in bytes, and holds 128 ms of stereo; in mono every sound would come twice as late.
var deviceOptions = oto.NewContextOptions{
	SampleRate: sampleRate, ChannelCount: channels, Format: oto.FormatSignedInt16LE,
}

var openSpeaker = sync.OnceValues(func() (*speaker, error) {
	hushDriver()
	for !maySound() {
		time.Sleep(time.Second)
	}
	device, ready, err := oto.NewContext(&deviceOptions)
	if err != nil {
		return nil, err
	}
	<-ready
	if err := device.Err(); err != nil {
		return nil, err
	}
	s := &speaker{device: device, requests: make(chan Effect, 16)}
	for effect := range numEffects {
		s.clips[effect] = effect.wave().pcm()
	}
	go s.run()
	return s, nil
})

// run keeps the device awake only while it sounds, since oto would otherwise
// write silence for ever. The device keeps its errors for TurnOn to report.
func (s *speaker) run() {
	for {
		_ = s.device.Suspend()
		effect := <-s.requests
		if maySound() {
			s.start(effect)
			_ = s.device.Resume()
			s.playUntilSilent()
		}
	}
}

func (s *speaker) playUntilSilent() {
	tick := time.NewTicker(linger)
	defer tick.Stop()
	for {
		select {
		case effect := <-s.requests:
			s.start(effect)
		case <-tick.C:
			if len(s.voices) == 0 || s.device.Err() != nil {
				s.voices = nil
				return
			}
			s.dropEnded()
		}
	}
}

func (s *speaker) start(effect Effect) {
	if time.Since(s.started[effect]) < spacing {
		return
	}
	s.started[effect] = time.Now()
	s.dropEnded()
	voice := s.device.NewPlayer(bytes.NewReader(s.clips[effect]))
	// Each effect is softened, so that many together are about as loud as one. Win is not: it follows
	// a flurry of cards, and must be heard over it.
	if effect != Win {
		voice.SetVolume(1 / math.Sqrt(float64(1+len(s.voices))))
	}
	voice.Play()
	s.voices = append(s.voices, voice)
}

func (s *speaker) dropEnded() {
	s.voices = slices.DeleteFunc(s.voices, func(voice *oto.Player) bool { return !voice.IsPlaying() })
}
