//go:build cgo && !android && !darwin && !mobile && !ci && (!linux || (wayland && !x11))

package device

import "github.com/go-gl/glfw/v3.4/glfw"

// systemFullScreen has nobody to ask. On Windows only the program itself makes its window full screen.
func systemFullScreen(*glfw.Window) (full, known bool) { return false, false }

func leaveSystemFullScreen(*glfw.Window) bool { return false }
