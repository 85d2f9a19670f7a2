package main

import (
	"encoding/json"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheIOSIconsAreOpaqueAndCoverTheIPad(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, writeSet(folder))
	contents, err := os.ReadFile(filepath.Join(folder, "Contents.json"))
	require.NoError(t, err)
	var set struct {
		Images []struct{ Filename, Idiom, Size, Scale string }
	}
	require.NoError(t, json.Unmarshal(contents, &set))
	pixels := map[string]int{}
	for _, icon := range set.Images {
		file, err := os.Open(filepath.Join(folder, icon.Filename))
		require.NoError(t, err)
		header, err := png.DecodeConfig(file)
		require.NoError(t, err)
		require.NoError(t, file.Close())
		require.True(t, header.ColorModel == color.RGBAModel, "a PNG with an alpha channel reads as NRGBA")
		pixels[icon.Idiom+" "+icon.Size+" "+icon.Scale] = header.Width
	}
	require.Subset(t, pixels, map[string]int{"ipad 76x76 2x": 152, "ipad 83.5x83.5 2x": 167, "iphone 60x60 2x": 120, "ios-marketing 1024x1024 1x": 1024})
}
