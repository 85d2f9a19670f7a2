// Package shipped names the systems and processors that scripts/package builds for.
package shipped

import (
	"os"
	"strings"
)

// Target is a GOOS and a GOARCH, with a slash between.
type Target string

// Targets are all that a package may hold. Linux is built for the builder's processor.
var Targets = []Target{
	"linux/amd64", "linux/arm64", "windows/amd64", "darwin/amd64", "darwin/arm64",
	"android/arm64", "android/arm", "ios/arm64",
}

// Env is the environment in which the go command sees the target's files.
func (t Target) Env() []string {
	system, processor, _ := strings.Cut(string(t), "/")
	return append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=1")
}
