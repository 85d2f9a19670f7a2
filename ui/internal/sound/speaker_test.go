package sound

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestTheDeviceHasOtosOwnBufferAndPlaysItOutBeforeItRests(t *testing.T) {
	require.Zero(t, deviceOptions.BufferSize)

	// Apple's is the longest: four buffers of 12,288 bytes, with four bytes to a sample.
	const samples = 4 * 12288 / 4
	buffer := samples * time.Second / time.Duration(deviceOptions.ChannelCount*deviceOptions.SampleRate)
	require.Less(t, buffer, linger)
}
