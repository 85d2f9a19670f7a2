// Command notices writes to standard output the licences of all that is built
// into Diplomat on any platform: Go, its modules, their C code and their fonts.
package main

import (
	"encoding/xml"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/tools/go/packages"

	"diplomat/scripts/internal/shipped"
)

// licenceFile captures what a name says beyond "licence", as in LICENSE_Inter.txt.
var licenceFile = regexp.MustCompile(`(?i)^(?:licen[cs]e|copying|notice)(?:[-_](.+?))?(?:\.txt|\.md)?$`)

// notices has the texts of each component.
type notices map[string][]string

func main() {
	goRoot := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	all, seen := notices{}, map[string]bool{}
	all.add("Go", string(must(os.ReadFile(filepath.Join(goRoot, "LICENSE")))))
	for _, target := range shipped.Targets {
		mode := packages.NeedName | packages.NeedFiles | packages.NeedImports | packages.NeedDeps |
			packages.NeedModule | packages.NeedEmbedFiles
		program := must(packages.Load(&packages.Config{Mode: mode, Env: target.Env()}, "diplomat"))
		if packages.PrintErrors(program) > 0 {
			log.Fatalf("%s does not load", target)
		}
		packages.Visit(program, nil, func(p *packages.Package) {
			all.addFonts(p.EmbedFiles)
			if m := p.Module; m != nil && !m.Main && !seen[m.Path] {
				seen[m.Path] = true
				all.addModule(m.Path, os.DirFS(m.Dir))
			}
		})
	}
	fmt.Println("Diplomat is built with the works below. Not every platform's package holds them all.")
	for _, name := range slices.Sorted(maps.Keys(all)) {
		fmt.Printf("\n==== %s\n\n%s\n", name, strings.Join(all[name], "\n\n"))
	}
}

func (n notices) add(name, text string) {
	text = strings.TrimSpace(regexp.MustCompile(`(?m)[ \t\r]+$`).ReplaceAllString(text, ""))
	if !slices.Contains(n[name], text) {
		n[name] = append(n[name], text)
	}
}

// addModule looks in every folder, since C code and fonts bring licences of their own.
func (n notices) addModule(module string, files fs.FS) {
	check(fs.WalkDir(files, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		component := path.Join(module, path.Dir(file))
		switch licence := licenceFile.FindStringSubmatch(entry.Name()); {
		case entry.IsDir() && (entry.Name() == "testdata" || entry.Name() == "cmd"):
			return fs.SkipDir
		case licence != nil:
			n.add(path.Join(component, licence[1]), string(must(fs.ReadFile(files, file))))
		case path.Base(component) == "wayland" && path.Ext(file) == ".xml": // GLFW compiles these protocols in
			var protocol struct {
				Copyright string `xml:"copyright"`
			}
			check(xml.Unmarshal(must(fs.ReadFile(files, file)), &protocol))
			n.add(component, protocol.Copyright)
		}
		return nil
	}))
	if n[module] == nil {
		log.Fatalf("%s has no licence file", module)
	}
}

// addFonts takes each font's own word, since a font's licence file may name no owner.
func (n notices) addFonts(files []string) {
	for _, file := range files {
		if ending := filepath.Ext(file); ending != ".ttf" && ending != ".otf" {
			continue
		}
		font := must(sfnt.Parse(must(os.ReadFile(file))))
		for _, field := range []sfnt.NameID{sfnt.NameIDCopyright, sfnt.NameIDLicense, sfnt.NameIDLicenseURL} {
			if text, err := font.Name(nil, field); err == nil {
				n.add(must(font.Name(nil, sfnt.NameIDFamily))+" (font)", text)
			}
		}
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
