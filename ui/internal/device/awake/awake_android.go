package awake

/*
#cgo LDFLAGS: -landroid

#include <stdbool.h>
#include <stdint.h>

void diplomatKeepAwake(uintptr_t vm, uintptr_t env, uintptr_t activity, bool awake);
*/
import "C"

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
)

// set does not use Fyne's SetDisableScreenBlanking, which changes the window from a thread that Android refuses.
func set(awake bool) {
	err := driver.RunNative(func(context any) error {
		android := context.(*driver.AndroidContext)
		C.diplomatKeepAwake(C.uintptr_t(android.VM), C.uintptr_t(android.Env), C.uintptr_t(android.Ctx), C.bool(awake))
		return nil
	})
	if err != nil {
		fyne.LogError("the screen may go dark", err)
	}
}
