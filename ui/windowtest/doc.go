// Package windowtest tests the whole app in a real window. Each test starts a private X server, runs the desktop's or
// the tablet's binary on it, and plays with xdotool. It learns the outcome from the screen's pixels, from the files
// that the program saves, and from the probe in ui/probe.go.
//
// The tests need Linux and the window tag:
//
//	go test -count=1 -tags window ./ui/windowtest
package windowtest
