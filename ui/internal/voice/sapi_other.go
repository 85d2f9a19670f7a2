//go:build !windows

package voice

func connectToSAPI() (engine, error) {
	return nil, errNoVoice
}
