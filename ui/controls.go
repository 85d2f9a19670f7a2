package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"diplomat/ui/words"
)

// touchSize is the least width and height of anything that takes a tap.
const touchSize = 44

// button is big enough for a finger, takes slow taps, and keeps no key for itself.
type button struct {
	widget.Button
	otherKey func(*fyne.KeyEvent)
}

func (a *App) button(label words.Message, tapped func()) *button {
	return a.buttonWithText(a.words.Get(label), tapped)
}

func (a *App) buttonWithText(text string, tapped func()) *button {
	b := &button{Button: widget.Button{Text: text, OnTapped: tapped}, otherKey: a.typedKey}
	b.ExtendBaseWidget(b)
	return b
}

func primary(b *button) *button {
	b.Importance = widget.HighImportance
	return b
}

func (b *button) MinSize() fyne.Size { return b.Button.MinSize().Max(fyne.NewSquareSize(touchSize)) }

func (b *button) TappedSecondary(e *fyne.PointEvent) { b.Tapped(e) }

func (b *button) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeySpace || isEnter(e.Name) {
		b.Tapped(nil)
	} else {
		b.otherKey(e)
	}
}

func isEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// choice is a row of buttons of which one is lit.
func (a *App) choice(labels []string, chosen int, choose func(int)) fyne.CanvasObject {
	row := container.NewGridWithRows(1)
	for i, label := range labels {
		b := a.buttonWithText(label, func() { choose(i) })
		if i == chosen {
			primary(b)
		}
		row.Add(b)
	}
	return row
}

// buttonRow gives buttons equal widths, two abreast if there are many.
func buttonRow(buttons []*button) fyne.CanvasObject {
	columns := len(buttons)
	if columns > 3 {
		columns = 2
	}
	row := container.NewGridWithColumns(max(columns, 1))
	for _, b := range buttons {
		row.Add(b)
	}
	return row
}

func paragraph(text string) *widget.Label {
	return &widget.Label{Text: text, Wrapping: fyne.TextWrapWord}
}

func footnote(text string) *widget.Label {
	label := paragraph(text)
	label.SizeName = theme.SizeNameCaptionText
	return label
}

func heading(text string) *widget.Label {
	return &widget.Label{Text: text, SizeName: theme.SizeNameSubHeadingText, TextStyle: fyne.TextStyle{Bold: true}}
}

func inset(by float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(by, by, by, by), content)
}

func put(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

// heightAt measures an object at a width; wrapped text knows its height only then.
func heightAt(object fyne.CanvasObject, width float32) float32 {
	object.Resize(fyne.NewSize(width, object.MinSize().Height))
	return object.MinSize().Height
}
