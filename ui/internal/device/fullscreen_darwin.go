//go:build cgo && !ios && !mobile && !ci

package device

/*
#cgo LDFLAGS: -lobjc

#include <objc/message.h>
#include <objc/runtime.h>
#include <stdbool.h>

static bool isFullScreen(void *window) {
	const unsigned long fullScreenStyle = 1 << 14; // This is NSWindowStyleMaskFullScreen.
	unsigned long (*send)(void *, SEL) = (unsigned long (*)(void *, SEL))objc_msgSend;
	return (send(window, sel_registerName("styleMask")) & fullScreenStyle) != 0;
}
*/
import "C"

import "github.com/go-gl/glfw/v3.4/glfw"

// systemFullScreen asks Cocoa, since Fyne does not hear of the window's green button.
func systemFullScreen(window *glfw.Window) (full, known bool) {
	return bool(C.isFullScreen(window.GetCocoaWindow())), true
}

// leaveSystemFullScreen leaves the work to Fyne, which on a Mac can end a full screen that it did not begin.
func leaveSystemFullScreen(*glfw.Window) bool { return false }
