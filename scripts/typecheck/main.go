// Command typecheck type-checks Diplomat for the shipped targets besides Linux. "go vet"
// gives up where Fyne's cgo cannot be compiled; this loads all that it can and
// reports the errors in our own packages.
package main

import (
	"fmt"
	"log"
	"os"
	"strings"

	"golang.org/x/tools/go/packages"

	"diplomat/scripts/internal/shipped"
)

func main() {
	failed := false
	for _, target := range shipped.Targets {
		env := target.Env()
		switch target {
		case "linux/amd64", "linux/arm64": // Linux is compiled for real
			continue
		case "ios/arm64", "android/arm": // Go lists no program for these without cgo
		default:
			env = append(env, "CGO_ENABLED=0")
		}
		loaded, err := packages.Load(&packages.Config{Mode: packages.LoadAllSyntax, Env: env},
			".", "./resources/...", "./solitaire/...", "./ui/...")
		if err != nil || len(loaded) == 0 {
			log.Fatalf("%s: loaded %d packages: %v", target, len(loaded), err)
		}
		faults := 0
		for _, p := range loaded {
			for _, fault := range p.Errors {
				if strings.Contains(fault.Msg, "could not import C") { // The Go around the calls is still checked.
					continue
				}
				fmt.Printf("%s: %v\n", target, fault)
				faults++
			}
		}
		fmt.Printf("%s: %d packages, %d errors\n", target, len(loaded), faults)
		failed = failed || faults > 0
	}
	if failed {
		os.Exit(1)
	}
}
