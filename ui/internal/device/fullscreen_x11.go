//go:build cgo && linux && !android && !mobile && !ci && (x11 || !wayland)

package device

/*
#cgo LDFLAGS: -lX11

#include <X11/Xatom.h>
#include <X11/Xlib.h>

// fullScreenState returns 1 or 0, or -1 if no window manager keeps the window's state.
static int fullScreenState(void *display, Window window) {
	Atom state = XInternAtom(display, "_NET_WM_STATE", False);
	Atom fullScreen = XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False);
	Atom type;
	int format;
	unsigned long count, unread;
	unsigned char *data = NULL;
	int status = XGetWindowProperty(display, window, state, 0, 64, False, XA_ATOM,
		&type, &format, &count, &unread, &data);
	if (status != Success || data == NULL) {
		return -1;
	}
	int found = 0;
	for (unsigned long i = 0; i < count; i++) {
		found |= ((Atom *)data)[i] == fullScreen;
	}
	XFree(data);
	return found;
}

static void askToLeaveFullScreen(void *display, Window window) {
	const long removeState = 0, fromApplication = 1;
	XEvent event = {ClientMessage};
	event.xclient.window = window;
	event.xclient.message_type = XInternAtom(display, "_NET_WM_STATE", False);
	event.xclient.format = 32;
	event.xclient.data.l[0] = removeState;
	event.xclient.data.l[1] = XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False);
	event.xclient.data.l[3] = fromApplication;
	XSendEvent(display, DefaultRootWindow(display), False, SubstructureNotifyMask | SubstructureRedirectMask, &event);
	XFlush(display);
}
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.4/glfw"
)

// systemFullScreen asks the window manager. Under Wayland, GLFW keeps the answer to itself.
func systemFullScreen(window *glfw.Window) (full, known bool) {
	if glfw.GetPlatform() != glfw.PlatformX11 {
		return false, false
	}
	state := C.fullScreenState(unsafe.Pointer(glfw.GetX11Display()), C.Window(window.GetX11Window()))
	return state == 1, state >= 0
}

// leaveSystemFullScreen ends a full screen that the window manager began, and reports whether it could ask.
// The window manager then gives back the window's size and place, which Fyne has forgotten.
func leaveSystemFullScreen(window *glfw.Window) bool {
	if glfw.GetPlatform() != glfw.PlatformX11 {
		return false
	}
	C.askToLeaveFullScreen(unsafe.Pointer(glfw.GetX11Display()), C.Window(window.GetX11Window()))
	return true
}
