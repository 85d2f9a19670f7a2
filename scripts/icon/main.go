// Command icon writes the app's icon to standard output as a PNG.
package main

import (
	"flag"
	"log"
	"os"

	"diplomat/resources"
)

func main() {
	size := flag.Int("size", 1024, "in `pixels`")
	flag.Parse()
	if _, err := os.Stdout.Write(resources.Icon(*size).Content()); err != nil {
		log.Fatal(err)
	}
}
