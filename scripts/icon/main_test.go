package main

import (
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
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
	require.Subset(t, pixels, map[string]int{
		"ipad 76x76 2x": 152, "ipad 83.5x83.5 2x": 167, "iphone 60x60 2x": 120, "ios-marketing 1024x1024 1x": 1024,
	})
}

func TestNoLauncherCutsTheAndroidIconsPicture(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, writeLayers(folder))
	icon := image.NewRGBA(image.Rect(0, 0, layerPixels, layerPixels))
	for _, name := range []string{"Icon-background.png", "Icon-foreground.png"} {
		file, err := os.Open(filepath.Join(folder, name))
		require.NoError(t, err)
		layer, err := png.Decode(file)
		require.NoError(t, err)
		require.NoError(t, file.Close())
		draw.Draw(icon, icon.Rect, layer, image.Point{}, draw.Over)
	}
	require.True(t, icon.Opaque())

	const centre, safeRadius = layerPixels / 2, layerPixels * 33 / 108
	ground := icon.RGBAAt(0, 0)
	var reach float64
	for y := range layerPixels {
		for x := range layerPixels {
			if math.Abs(float64(icon.RGBAAt(x, y).R)-float64(ground.R)) > 8 {
				reach = max(reach, math.Hypot(float64(x-centre), float64(y-centre)))
			}
		}
	}
	require.LessOrEqual(t, reach, float64(safeRadius))
	require.Greater(t, reach, 0.9*safeRadius)
}
