// Diplomat is a patience for two packs.
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"os"

	"fyne.io/fyne/v2/app"

	"diplomat/resources"
	"diplomat/solitaire"
	"diplomat/ui"
)

// An installed binary does not find this file by itself.
//
//go:embed FyneApp.toml
var appFile string

func main() {
	var launch ui.Launch
	flag.Func("seed", "play the deal with this `number`", func(text string) (err error) {
		launch.Seed, err = solitaire.ParseSeed(text)
		return err
	})
	flag.StringVar(&launch.DataDir, "data", "", "keep the game and the results in this `folder`")
	flag.BoolVar(&launch.Speak, "speak", false, "turn speech on, for playing without sight")
	version := flag.Bool("version", false, "print the version")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: diplomat [-speak] [-data FOLDER] [-seed N | FILE.diplomat]")
		flag.PrintDefaults()
	}
	flag.Parse()
	launch.File = flag.Arg(0)
	if flag.NArg() > 1 || launch.File != "" && launch.Seed != 0 {
		flag.Usage()
		os.Exit(2)
	}

	metadata, err := resources.Metadata(appFile)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	if *version {
		fmt.Println(metadata.Name, metadata.Version)
		return
	}
	launch.PrepareToolkit()
	app.SetMetadata(metadata)
	ui.Run(app.NewWithID(metadata.ID), launch)
}
