// Package resources holds the files that are built into the app.
package resources

import (
	"embed"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"
)

// Languages has a folder for each language: its messages, its help pages and
// its words for the toolkit's own dialogs.
//
//go:embed languages
var Languages embed.FS

//go:generate sh -c "go run ../scripts/icon > icon.png"
//go:embed icon.png
var icon []byte

// Metadata reads the app's name, ID and version from the text of FyneApp.toml.
func Metadata(appFile string) (fyne.AppMetadata, error) {
	var file struct {
		Details struct {
			ID, Name, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	_, err := toml.Decode(appFile, &file)
	d := file.Details
	return fyne.AppMetadata{
		ID: d.ID, Name: d.Name, Version: d.Version, Build: d.Build, Migrations: file.Migrations,
		Icon: fyne.NewStaticResource("icon.png", icon),
	}, err
}
