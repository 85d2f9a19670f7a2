// Package words puts the app's messages into the player's language.
package words

import (
	"io/fs"
	"path"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"
	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"diplomat/resources"
	"diplomat/solitaire"
)

// Language is the name of a folder under resources/languages, such as "da".
type Language string

const english Language = "en"

// Message is the key of a message, such as "command.undo".
type Message string

// With holds the values of a message's placeholders.
type With map[string]string

// Words speaks one language.
type Words struct {
	language  Language
	localizer *i18n.Localizer
	cardNames *cardNames // is made when it is first needed
}

// Languages lists the languages that the app speaks.
func Languages() (all []Language) {
	for _, folder := range must(fs.ReadDir(resources.Languages, "languages")) {
		all = append(all, Language(folder.Name()))
	}
	return all
}

// In returns the words of the chosen language or, failing that, the system's.
func In(chosen Language) *Words {
	w := &Words{language: closest(string(chosen), lang.SystemLocale().LanguageString())}
	bundle := i18n.NewBundle(language.Make(string(w.language)))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	bundle.MustParseMessageFileBytes(w.file("messages.toml"), string(w.language)+".toml")
	w.localizer = i18n.NewLocalizer(bundle)
	return w
}

func closest(wishes ...string) Language {
	for _, wish := range wishes {
		for _, l := range Languages() {
			if wish == string(l) || strings.HasPrefix(wish, string(l)+"-") {
				return l
			}
		}
	}
	return english
}

// TeachToolkit makes Fyne's own file dialogs and text menus speak this
// language. Fyne only follows the system's, so the words are filed under that.
func (w *Words) TeachToolkit() {
	system := fyne.Locale(lang.SystemLocale().LanguageString())
	if err := lang.AddTranslationsForLocale(w.file("toolkit.json"), system); err != nil {
		fyne.LogError("translating the toolkit", err)
	}
}

// Language returns the tag of the language that is spoken.
func (w *Words) Language() string { return string(w.language) }

// Get returns a message.
func (w *Words) Get(m Message) string { return w.Fill(m, nil) }

// Fill returns a message with its placeholders filled.
func (w *Words) Fill(m Message, values With) string {
	return w.localize(&i18n.LocalizeConfig{MessageID: string(m), TemplateData: values})
}

// Count returns the form of a message that suits the number n.
func (w *Words) Count(m Message, n int) string {
	return w.localize(&i18n.LocalizeConfig{MessageID: string(m), PluralCount: n, TemplateData: With{"N": w.Number(n)}})
}

func (w *Words) localize(config *i18n.LocalizeConfig) string {
	text, err := w.localizer.Localize(config)
	if err != nil {
		fyne.LogError("translating", err)
		return config.MessageID
	}
	return text
}

// Indices returns what the cards show for their ranks, from the ace up.
func (w *Words) Indices() (indices [solitaire.King]string) {
	copy(indices[:], strings.Fields(w.Get("card.indices")))
	return indices
}

// Page returns a help page's Markdown.
func (w *Words) Page(name string) string { return string(w.file(name + ".md")) }

func (w *Words) file(name string) []byte {
	return must(fs.ReadFile(resources.Languages, path.Join("languages", string(w.language), name)))
}

// must is for embedded files, which the tests have all read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
