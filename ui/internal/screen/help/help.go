// Package help is the manual inside the app.
package help

import (
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

// Sheets shows the help pages.
type Sheets struct{ *screen.Frame }

var (
	pages  = []string{"rules", "strategy", "controls"}
	titles = []words.Message{"help.rules", "help.strategy", "help.controls"}
)

// doubleTapMark ends a line that teaches the double tap, which steady taps turn off.
const doubleTapMark = " <!-- double tap -->"

var doubleTapLine = regexp.MustCompile(`(?m)^.*` + doubleTapMark + `\n`)

// Show opens the rules.
func (s Sheets) Show() { s.show(0) }

func (s Sheets) show(page int) {
	text, forKeys, _ := strings.Cut(s.Page(pages[page]), "<!-- keys -->")
	if !s.Touch { // A tablet never delivers these keys.
		text += forKeys
	}
	if s.Table.NoDoubleTap {
		text = doubleTapLine.ReplaceAllString(text, "")
	}
	text = strings.ReplaceAll(text, doubleTapMark, "")
	sheet := s.Tabbed("help.title", titles, page, s.show, s.markdown(text))
	sheet.Buttons = slices.Insert(sheet.Buttons, 0, s.Button("command.about", s.About))
	s.Stage.Open(sheet)
}

// About names the version and the original.
func (s Sheets) About() {
	text := strings.ReplaceAll(s.Page("about"), "{{.Version}}", fyne.CurrentApp().Metadata().Version)
	s.Open("about.title", s.markdown(text), s.Button("about.licences", s.licences), s.Closer("dialog.close").Primary())
}

// pictureLine asks for a picture of cards, in the notation of [cardart.Deck.Figure].
var pictureLine = regexp.MustCompile(`(?m)^<!-- cards: (.+) -->$`)

// markdown shows a page, with its pictures drawn from the player's own deck.
func (s Sheets) markdown(page string) kit.Part {
	deck := s.Deck(kit.Scaled(56))
	body := kit.Column(0)
	pictures := pictureLine.FindAllStringSubmatch(page, -1)
	for i, part := range pictureLine.Split(page, -1) {
		// Each section is a part of its own, because Fyne leaves no air above a heading.
		for section := range strings.SplitSeq(strings.ReplaceAll(part, "\n## ", "\f## "), "\f") {
			if strings.TrimSpace(section) == "" {
				continue
			}
			text := widget.NewRichTextFromMarkdown(section)
			text.Wrapping = fyne.TextWrapWord
			body.Add(kit.Wrap(text))
		}
		if i < len(pictures) {
			body.Add(s.Stage.Drawing(deck.Figure(pictures[i][1])))
		}
	}
	return body
}
