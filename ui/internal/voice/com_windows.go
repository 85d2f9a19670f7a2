package voice

import (
	"errors"
	"fmt"
	"syscall"
	"unsafe"

	"golang.org/x/sys/windows"
)

var coCreateInstance = windows.NewLazySystemDLL("ole32.dll").NewProc("CoCreateInstance")

// methodRelease has the same place in the method table of every COM interface.
const methodRelease = 2

// comObject is the start of a COM object, in memory that Windows owns. Its table may be shorter than this array.
type comObject struct {
	methods *[64]uintptr
}

// startCOM prepares the calling thread. It joins the multithreaded apartment, which needs no message loop.
func startCOM() error {
	err := windows.CoInitializeEx(0, windows.COINIT_MULTITHREADED)
	alreadyStarted := errors.Is(err, syscall.Errno(windows.S_FALSE))
	if err != nil && !alreadyStarted {
		return fmt.Errorf("starting COM: %w", err)
	}
	return nil
}

func createObject(classID, interfaceID string) (*comObject, error) {
	class, err := windows.GUIDFromString(classID)
	if err != nil {
		return nil, err
	}
	wanted, err := windows.GUIDFromString(interfaceID)
	if err != nil {
		return nil, err
	}
	var object *comObject
	result, _, _ := coCreateInstance.Call(uintptr(unsafe.Pointer(&class)), 0, windows.CLSCTX_INPROC_SERVER,
		uintptr(unsafe.Pointer(&wanted)), uintptr(unsafe.Pointer(&object)))
	return object, hresult(result).err("CoCreateInstance")
}

// call calls a method by its place in the table. The directive keeps pointers that are passed as numbers valid.
//
//go:uintptrescapes
func (o *comObject) call(method int, arguments ...uintptr) hresult {
	all := append([]uintptr{uintptr(unsafe.Pointer(o))}, arguments...)
	result, _, _ := syscall.SyscallN(o.methods[method], all...)
	return hresult(result)
}

func (o *comObject) release() {
	o.call(methodRelease)
}

// An hresult is what a COM method returns. It is negative for a failure.
type hresult int32

func (h hresult) failed() bool {
	return h < 0
}

func (h hresult) err(method string) error {
	if h.failed() {
		return fmt.Errorf("%s failed with %#08x: %w", method, uint32(h), syscall.Errno(uint32(h)))
	}
	return nil
}
