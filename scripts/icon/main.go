// Command icon writes the app's icon to standard output as a PNG, or to a folder as iOS's icon set or
// Android's adaptive icon.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"diplomat/resources/cardart"
)

func main() {
	size := flag.Int("size", 1024, "in `pixels`")
	set := flag.String("ios", "", "write an icon set to this `folder`")
	layers := flag.String("android", "", "write the layers of an adaptive icon to this `folder`")
	flag.Parse()
	var err error
	switch {
	case *set != "":
		err = writeSet(*set)
	case *layers != "":
		err = writeLayers(*layers)
	default:
		err = png.Encode(os.Stdout, cardart.Icon(*size))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func writeSet(folder string) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var images []map[string]string
	for _, icon := range []struct {
		idiom         string
		points, scale float64
	}{
		{"iphone", 60, 2}, {"iphone", 60, 3},
		{"ipad", 76, 1}, {"ipad", 76, 2}, {"ipad", 83.5, 2},
		{"ios-marketing", 1024, 1},
	} {
		pixels := int(icon.points * icon.scale)
		name := fmt.Sprint(pixels, ".png")
		err := writePNG(filepath.Join(folder, name), opaque(pixels))
		if err != nil {
			return err
		}
		images = append(images, map[string]string{
			"filename": name,
			"idiom":    icon.idiom,
			"size":     fmt.Sprintf("%[1]gx%[1]g", icon.points),
			"scale":    fmt.Sprintf("%gx", icon.scale),
		})
	}
	// Maps of strings and numbers always encode.
	contents, _ := json.Marshal(map[string]any{
		"images": images,
		"info":   map[string]any{"author": "xcode", "version": 1},
	})
	return os.WriteFile(filepath.Join(folder, "Contents.json"), contents, 0o644)
}

// opaque fills the corners with the icon's green: iOS rounds them itself, and refuses an alpha channel.
func opaque(pixels int) image.Image {
	icon := cardart.Icon(pixels)
	square := image.NewRGBA(icon.Rect)
	draw.Draw(square, square.Rect, green(icon), image.Point{}, draw.Src)
	draw.Draw(square, square.Rect, icon, image.Point{}, draw.Over)
	return square
}

// green returns the colour of the icon's ground.
func green(icon *image.RGBA) *image.Uniform {
	pixels := icon.Rect.Dx()
	return image.NewUniform(icon.At(pixels/20, pixels*3/4))
}

// A layer of an adaptive icon is 108 dp wide, here at four pixels to a dp. The launcher cuts it to a shape
// of its choice, and promises to keep only a circle of 66 dp.
const (
	layerPixels   = 4 * 108
	picturePixels = 4 * 58 // At this size the cards' corners stay within that circle.
)

// writeLayers uses the file names that the Fyne tool looks for.
func writeLayers(folder string) error {
	icon := cardart.Icon(picturePixels)
	layer := image.Rect(0, 0, layerPixels, layerPixels)
	background := image.NewRGBA(layer)
	draw.Draw(background, layer, green(icon), image.Point{}, draw.Src)
	foreground := image.NewRGBA(layer)
	draw.Draw(foreground, layer.Inset((layerPixels-picturePixels)/2), icon, image.Point{}, draw.Src)
	return errors.Join(
		writePNG(filepath.Join(folder, "Icon-background.png"), background),
		writePNG(filepath.Join(folder, "Icon-foreground.png"), foreground),
	)
}

func writePNG(path string, picture image.Image) error {
	var data bytes.Buffer
	err := png.Encode(&data, picture)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o644)
}
