// Command icon writes the app's icon to standard output as a PNG.
package main

import (
	"log"
	"os"

	"diplomat/resources"
)

func main() {
	if _, err := os.Stdout.Write(resources.Icon(1024).Content()); err != nil {
		log.Fatal(err)
	}
}
