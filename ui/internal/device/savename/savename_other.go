//go:build !ios || !cgo

package savename

func set(string) {}
