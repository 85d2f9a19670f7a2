// Package lessons holds the lessons' data files. It stands apart from package
// resources so that they can be read without Fyne.
package lessons

import "embed"

// Files has a file NN-name.toml for each lesson. docs/lessons.md gives the format.
//
//go:embed *.toml
var Files embed.FS
