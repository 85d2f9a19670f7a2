package ui

import (
	"regexp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"diplomat/resources/cardart"
	"diplomat/ui/words"
)

var helpPages = []struct {
	file  string
	title words.Message
}{{"rules", "help.rules"}, {"strategy", "help.strategy"}, {"controls", "help.controls"}}

func (a *App) showHelp(page int) {
	var titles []string
	for _, p := range helpPages {
		titles = append(titles, a.words.Get(p.title))
	}
	a.showDialog("help.title", a.markdown(a.words.Page(helpPages[page].file)), primary(a.closer("dialog.close"))).
		enlarge(a.choice(titles, page, a.showHelp))
}

func (a *App) showAbout() {
	text := strings.ReplaceAll(a.words.Page("about"), "{{.Version}}", a.fyne.Metadata().Version)
	a.showDialog("about.title", a.markdown(text), primary(a.closer("dialog.close")))
}

// pictureLine asks for a picture of cards, in the notation of [cardart.Deck.Figure].
var pictureLine = regexp.MustCompile(`(?m)^<!-- cards: (.+) -->$`)

// markdown shows a page, with its pictures drawn from the player's own deck.
func (a *App) markdown(page string) fyne.CanvasObject {
	const cardWidth = 52
	pixels, _ := a.window.Canvas().PixelCoordinateForPosition(fyne.NewPos(cardWidth, 0))
	deck := cardart.NewDeck(a.settings.tableOptions(a.words).Style, pixels)
	body, pictures := container.NewVBox(), pictureLine.FindAllStringSubmatch(page, -1)
	for i, part := range pictureLine.Split(page, -1) {
		text := widget.NewRichTextFromMarkdown(part)
		text.Wrapping = fyne.TextWrapWord
		body.Add(text)
		if i < len(pictures) {
			figure := deck.Figure(pictures[i][1])
			picture, units := canvas.NewImageFromImage(figure), cardWidth/float32(pixels)
			picture.SetMinSize(fyne.NewSize(float32(figure.Rect.Dx())*units, float32(figure.Rect.Dy())*units))
			body.Add(container.NewCenter(picture))
		}
	}
	return body
}
