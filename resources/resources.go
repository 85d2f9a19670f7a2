// Package resources holds the files that are built into the app.
package resources

import (
	"bytes"
	"embed"
	"image/png"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"

	"diplomat/resources/cardart"
)

// Languages has a folder for each language: its messages, its help pages and
// its words for the toolkit's own dialogs.
//
//go:embed languages
var Languages embed.FS

//go:generate sh -c "go run ../scripts/icon > icon.png"

// Icon draws the app's icon as a PNG. The packages take theirs from icon.png.
func Icon(pixels int) fyne.Resource {
	var data bytes.Buffer
	_ = png.Encode(&data, cardart.Icon(pixels)) // a buffer cannot fail
	return fyne.NewStaticResource("icon.png", data.Bytes())
}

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
	}, err
}
