//go:build !ios || !cgo

package sound

// maySound has nobody to ask.
func maySound() bool { return true }
