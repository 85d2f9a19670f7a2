//go:build probe

package ui

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"strings"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/loop"
	"diplomat/ui/internal/sight"
	"diplomat/ui/internal/table"
)

// The probe tag is for the real-window tests. With it, the program answers each question on its standard input with
// what it shows and where that lies. No question changes anything, so all play still comes through the driver.
func init() {
	go func() {
		questions := json.NewDecoder(os.Stdin)
		for {
			var question sight.Question
			if questions.Decode(&question) != nil {
				return
			}
			device.Do(func() { afterFrames(question.Frames, func() { answer(question) }) })
		}
	}()
}

func afterFrames(frames int, f func()) {
	if frames == 0 {
		f()
		return
	}
	loop.Fyne{}.EachFrame(func() bool {
		frames--
		if frames == 0 {
			f()
		}
		return frames > 0
	})
}

func answer(question sight.Question) {
	window := fyne.CurrentApp().Driver().AllWindows()[0]
	p := probe{canvas: window.Canvas(), stage: window.Content().(*kit.Stage)}
	seen := sight.Answer{
		Text:     p.text(),
		Size:     image.Pt(p.canvas.PixelCoordinateForPosition(fyne.Position{}.Add(p.canvas.Size()))),
		Buttons:  p.buttons(),
		Menus:    menuItems(window.MainMenu()),
		Sheet:    p.stage.HasSheet(),
		Toolkits: p.canvas.Overlays().Top() != nil,
		Typing:   p.canvas.Focused() != nil,
		Table:    p.table().Look(),
		Route:    p.route(question.Record),
	}
	if question.Clipboard {
		seen.Clipboard = fyne.CurrentApp().Clipboard().Content()
	}
	_ = json.NewEncoder(os.Stdout).Encode(seen) // It fails only if the test has gone.
}

// probe looks at the window.
type probe struct {
	canvas fyne.Canvas
	stage  *kit.Stage
}

// pixel turns a place on the stage into a pixel of the window.
func (p probe) pixel(at fyne.Position) image.Point {
	return image.Pt(p.canvas.PixelCoordinateForPosition(at.Add(p.stage.Position())))
}

func (p probe) text() string {
	var all strings.Builder
	for _, text := range kit.Find[*kit.Text](p.stage.Top()) {
		fmt.Fprintln(&all, text)
	}
	return all.String()
}

func (p probe) buttons() (all []sight.Button) {
	for _, b := range kit.Find[*kit.Button](p.stage.Top()) {
		at, _ := kit.Locate(p.stage, b)
		area := image.Rectangle{Min: p.pixel(at), Max: p.pixel(at.Add(b.Size()))}
		all = append(all, sight.Button{
			Label: b.Label(), Area: area, Enabled: b.Enabled(), Below: p.isBelow(b), Fresh: p.stage.AwaitsEcho(b),
		})
	}
	return all
}

// isBelow reports whether a button hangs out of the bottom of something that holds it.
func (p probe) isBelow(b *kit.Button) bool {
	const slack = 4
	for _, holder := range kit.Find[fyne.Widget](p.stage.Top()) {
		at, inside := kit.Locate(holder, b)
		if inside && at.Y+b.Size().Height > holder.Size().Height+slack {
			return true
		}
	}
	return false
}

func menuItems(bar *fyne.MainMenu) (menus [][]sight.MenuItem) {
	if bar == nil {
		return nil
	}
	for _, menu := range bar.Items {
		var items []sight.MenuItem
		for _, item := range menu.Items {
			if !item.IsSeparator {
				items = append(items, sight.MenuItem{Label: item.Label, Enabled: !item.Disabled, Checked: item.Checked})
			}
		}
		menus = append(menus, items)
	}
	return menus
}

func (p probe) table() table.Probe {
	cards := kit.Find[*table.Table](p.stage)[0]
	corner, _ := kit.Locate(p.stage, cards)
	return table.Probe{Table: cards, Pixel: func(at fyne.Position) image.Point { return p.pixel(at.Add(corner)) }}
}

// route locates the moves of a record. It returns none if the text is not a record.
func (p probe) route(text string) (route []sight.Move) {
	record, err := solitaire.ReadRecord(strings.NewReader(text))
	if err != nil {
		return nil
	}
	cards := p.table()
	position := solitaire.Deal(record.Seed)
	for _, m := range record.Moves {
		route = append(route, cards.Locate(position, m))
		position, _ = position.Play(m) // Reading the record has checked its moves.
	}
	return route
}
