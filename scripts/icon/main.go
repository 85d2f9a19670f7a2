// Command icon writes the app's icon to standard output as a PNG, or to a folder as iOS's icon set.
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
	flag.Parse()
	var err error
	if *set != "" {
		err = writeSet(*set)
	} else {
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
	}{{"iphone", 60, 2}, {"iphone", 60, 3}, {"ipad", 76, 1}, {"ipad", 76, 2}, {"ipad", 83.5, 2}, {"ios-marketing", 1024, 1}} {
		pixels := int(icon.points * icon.scale)
		var data bytes.Buffer
		name := fmt.Sprint(pixels, ".png")
		if err := errors.Join(png.Encode(&data, opaque(pixels)), os.WriteFile(filepath.Join(folder, name), data.Bytes(), 0o644)); err != nil {
			return err
		}
		images = append(images, map[string]string{
			"filename": name, "idiom": icon.idiom, "size": fmt.Sprintf("%[1]gx%[1]g", icon.points), "scale": fmt.Sprintf("%gx", icon.scale),
		})
	}
	contents, _ := json.Marshal(map[string]any{"images": images, "info": map[string]any{"author": "xcode", "version": 1}}) // maps of strings cannot fail
	return os.WriteFile(filepath.Join(folder, "Contents.json"), contents, 0o644)
}

// opaque fills the corners with the icon's green: iOS rounds them itself, and refuses an alpha channel.
func opaque(pixels int) image.Image {
	icon := cardart.Icon(pixels)
	square := image.NewRGBA(icon.Rect)
	draw.Draw(square, square.Rect, image.NewUniform(icon.At(pixels/20, pixels*3/4)), image.Point{}, draw.Src)
	draw.Draw(square, square.Rect, icon, image.Point{}, draw.Over)
	return square
}
