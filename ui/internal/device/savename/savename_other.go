//go:build (android || ios || picker) && !(ios && cgo)

package savename

func set(string) {}
