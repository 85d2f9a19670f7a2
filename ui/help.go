package ui

import (
	"regexp"
	"strings"

	"diplomat/ui/internal/kit"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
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
	a.stage.Open(kit.Sheet{
		Title: a.words.Get("help.title"), Tabs: kit.Tabs(titles, page, a.showHelp), Wide: true,
		Body: a.markdown(a.helpPage(helpPages[page].file)), Buttons: []*kit.Button{a.closer("dialog.close").Primary()},
	})
}

func (a *App) showAbout() {
	text := strings.ReplaceAll(a.words.Page("about"), "{{.Version}}", a.fyne.Metadata().Version)
	a.showDialog("about.title", a.markdown(text), a.closer("dialog.close").Primary())
}

// pictureLine asks for a picture of cards, in the notation of [cardart.Deck.Figure].
var pictureLine = regexp.MustCompile(`(?m)^<!-- cards: (.+) -->$`)

// markdown shows a page, with its pictures drawn from the player's own deck.
func (a *App) markdown(page string) kit.Part {
	const cardWidth = 52
	pixels, _ := a.window.Canvas().PixelCoordinateForPosition(fyne.NewPos(cardWidth, 0))
	deck := cardart.NewDeck(a.settings.tableOptions(a.words).Style, pixels)
	body, pictures := kit.Column(0), pictureLine.FindAllStringSubmatch(page, -1)
	for i, part := range pictureLine.Split(page, -1) {
		text := widget.NewRichTextFromMarkdown(part)
		text.Wrapping = fyne.TextWrapWord
		body.Add(kit.Wrap(text))
		if i < len(pictures) {
			figure := deck.Figure(pictures[i][1])
			picture, units := canvas.NewImageFromImage(figure), cardWidth/float32(pixels)
			body.Add(kit.Picture(picture, fyne.NewSize(float32(figure.Rect.Dx())*units, float32(figure.Rect.Dy())*units)))
		}
	}
	return body
}

// helpPage leaves out what follows the mark for keys on a tablet, which never delivers them.
func (a *App) helpPage(name string) string {
	forAll, forKeys, _ := strings.Cut(a.words.Page(name), "<!-- keys -->")
	if a.touch() {
		return forAll
	}
	return forAll + forKeys
}
