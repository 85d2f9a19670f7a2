// Command icon writes the app's icon to standard output as a PNG.
package main

import (
	"image/png"
	"log"
	"os"

	"diplomat/resources/cardart"
)

func main() {
	if err := png.Encode(os.Stdout, cardart.Icon(512)); err != nil {
		log.Fatal(err)
	}
}
