// Package awake keeps a tablet's screen lit.
package awake

// Set keeps the screen lit, or lets it go dark again.
func Set(awake bool) { set(awake) }
