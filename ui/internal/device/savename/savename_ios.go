package savename

/*
#cgo LDFLAGS: -framework Foundation

void diplomatNameNextFile(char *name);
*/
import "C"

func set(name string) { C.diplomatNameNextFile(C.CString(name)) }
