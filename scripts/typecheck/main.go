// Command typecheck type-checks Diplomat for the platforms whose C toolchains
// are not at hand. "go vet" gives up there, since Fyne's cgo cannot be compiled;
// this loads all that it can and reports the errors in our own packages.
package main

import (
	"fmt"
	"log"
	"os"

	"golang.org/x/tools/go/packages"
)

func main() {
	failed := false
	for _, system := range []string{"windows", "darwin", "android", "ios"} {
		cgo := "CGO_ENABLED=0"
		if system == "ios" { // Go lists no program for iOS without it
			cgo = "CGO_ENABLED=1"
		}
		loaded, err := packages.Load(&packages.Config{
			Mode: packages.LoadAllSyntax,
			Env:  append(os.Environ(), "GOOS="+system, "GOARCH=arm64", cgo),
		}, ".", "./resources/...", "./solitaire/...", "./ui/...")
		if err != nil || len(loaded) == 0 {
			log.Fatalf("%s: loaded %d packages: %v", system, len(loaded), err)
		}
		faults := 0
		for _, p := range loaded {
			for _, fault := range p.Errors {
				fmt.Printf("%s: %v\n", system, fault)
				faults++
			}
		}
		fmt.Printf("%s: %d packages, %d errors\n", system, len(loaded), faults)
		failed = failed || faults > 0
	}
	if failed {
		os.Exit(1)
	}
}
