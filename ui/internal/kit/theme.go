package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

const (
	textSize    = 15
	captionSize = 13
	headingSize = 20
)

// Tint is the colour of the bars, the sheets and the buttons.
type Tint uint8

// The tints.
const (
	Green Tint = iota
	Blue
	Wine
	Charcoal
	Midnight
)

// palette is the grounds of one tint, from the darkest to the lightest.
type palette struct{ bar, sheet, menu, raised, lit color.NRGBA }

var palettes = [...]palette{
	Green:    {rgb(0x12281f), rgb(0x172f25), rgb(0x213e31), rgb(0x274739), rgb(0x335847)},
	Blue:     {rgb(0x122335), rgb(0x172a3f), rgb(0x203852), rgb(0x26415e), rgb(0x325174)},
	Wine:     {rgb(0x2e131b), rgb(0x381821), rgb(0x4b222e), rgb(0x572836), rgb(0x6e3546)},
	Charcoal: {rgb(0x050506), rgb(0x1b1d21), rgb(0x2b2e33), rgb(0x363a40), rgb(0x494e56)},
	Midnight: {rgb(0x080c16), rgb(0x0d1322), rgb(0x172036), rgb(0x1d2842), rgb(0x2a3859)},
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// grounds returns the palette of the present theme.
func grounds() palette {
	present, _ := fyne.CurrentApp().Settings().Theme().(Theme)
	return palettes[present.Tint]
}

var (
	shade       = color.NRGBA{A: 0x8c}
	dimInk      = color.NRGBA{R: 0xac, G: 0xb2, B: 0xae, A: 0xff}
	brightBrass = color.NRGBA{R: 0xf7, G: 0xd2, B: 0x7c, A: 0xff}
)

// These are the colours of text.
var (
	BrightInk = color.NRGBA{R: 0xf4, G: 0xf1, B: 0xe6, A: 0xff}
	QuietInk  = color.NRGBA{R: 0xd8, G: 0xdb, B: 0xd6, A: 0xff}
	Brass     = color.NRGBA{R: 0xef, G: 0xc3, B: 0x5c, A: 0xff}
	Coral     = color.NRGBA{R: 0xff, G: 0xa8, B: 0x9c, A: 0xff}
	Sky       = color.NRGBA{R: 0x9c, G: 0xd8, B: 0xff, A: 0xff}
	Mint      = color.NRGBA{R: 0x8f, G: 0xe0, B: 0xb0, A: 0xff}
)

// Theme is brass on a dark ground, whatever the system prefers, since the felt is always dark.
type Theme struct {
	// TextScale is 1 for text of the usual size.
	TextScale float32
	Tint      Tint
}

// Scaled returns a length that grows with the size of text.
func Scaled(length float32) float32 {
	if t, ours := fyne.CurrentApp().Settings().Theme().(Theme); ours {
		return length * t.TextScale
	}
	return length
}

// Color implements [fyne.Theme].
func (t Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	ground := palettes[t.Tint]
	switch name {
	case theme.ColorNameBackground, theme.ColorNameInputBackground,
		theme.ColorNameForegroundOnPrimary, theme.ColorNameDisabledButton:
		return ground.bar
	case theme.ColorNameOverlayBackground:
		return ground.sheet
	case theme.ColorNameMenuBackground:
		return ground.menu
	case theme.ColorNameButton, theme.ColorNameSeparator, theme.ColorNameHeaderBackground:
		return ground.raised
	case theme.ColorNameInputBorder, theme.ColorNameSelection, theme.ColorNameFocus:
		return ground.lit
	case theme.ColorNameForeground:
		return BrightInk
	case theme.ColorNamePlaceHolder:
		return QuietInk
	case theme.ColorNameDisabled:
		return dimInk
	case theme.ColorNamePrimary, theme.ColorNameWarning:
		return Brass
	case theme.ColorNameError:
		return Coral
	case theme.ColorNameSuccess:
		return Mint
	}
	return theme.DefaultTheme().Color(name, theme.VariantDark)
}

// Size implements [fyne.Theme].
func (t Theme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return textSize * t.TextScale
	case theme.SizeNameCaptionText:
		return captionSize * t.TextScale
	case theme.SizeNameSubHeadingText:
		return (headingSize - 2) * t.TextScale
	}
	return theme.DefaultTheme().Size(name)
}

// Font implements [fyne.Theme].
func (Theme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

// Icon implements [fyne.Theme].
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }
