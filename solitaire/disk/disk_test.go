package disk

import (
	"errors"
	"io/fs"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestOnlyAPassingFaultIsWaitedFor(t *testing.T) {
	busy := errors.New("busy")
	for name, c := range map[string]struct {
		fault  error
		lasts  time.Duration
		want   error
		waited time.Duration
	}{
		"a reader that lets go": {busy, time.Second, nil, time.Second},
		"a reader that stays":   {busy, time.Hour, ErrInUse, 2 * time.Second},
		"any other fault":       {fs.ErrNotExist, time.Hour, fs.ErrNotExist, 0},
	} {
		var waited time.Duration
		try := func() error {
			if waited < c.lasts {
				return c.fault
			}
			return nil
		}
		err := patiently(try, []error{busy}, func(d time.Duration) { waited += d })
		require.ErrorIs(t, err, c.want, name)
		require.Equal(t, c.waited, waited, name)
	}
}
