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

var (
	barGround   = color.NRGBA{R: 0x12, G: 0x28, B: 0x1f, A: 0xff}
	sheetGround = color.NRGBA{R: 0x17, G: 0x2f, B: 0x25, A: 0xff}
	menuGround  = color.NRGBA{R: 0x21, G: 0x3e, B: 0x31, A: 0xff}
	raised      = color.NRGBA{R: 0x27, G: 0x47, B: 0x39, A: 0xff}
	lit         = color.NRGBA{R: 0x33, G: 0x58, B: 0x47, A: 0xff}
	shade       = color.NRGBA{A: 0x8c}
	dimInk      = color.NRGBA{R: 0x9c, G: 0xb3, B: 0xa6, A: 0xff}
	brightBrass = color.NRGBA{R: 0xf7, G: 0xd2, B: 0x7c, A: 0xff}
)

// These are the colours of text.
var (
	BrightInk = color.NRGBA{R: 0xf4, G: 0xf1, B: 0xe6, A: 0xff}
	QuietInk  = color.NRGBA{R: 0xcc, G: 0xde, B: 0xd3, A: 0xff}
	Brass     = color.NRGBA{R: 0xef, G: 0xc3, B: 0x5c, A: 0xff}
	Coral     = color.NRGBA{R: 0xff, G: 0xa8, B: 0x9c, A: 0xff}
	Sky       = color.NRGBA{R: 0x9c, G: 0xd8, B: 0xff, A: 0xff}
	Mint      = color.NRGBA{R: 0x8f, G: 0xe0, B: 0xb0, A: 0xff}
)

// Theme is dark green and brass, whatever the system prefers, since the felt is dark in both.
type Theme struct {
	// TextScale is 1 for text of the usual size.
	TextScale float32
}

// Scaled returns a length that grows with the size of text.
func Scaled(length float32) float32 {
	if t, ours := fyne.CurrentApp().Settings().Theme().(Theme); ours {
		return length * t.TextScale
	}
	return length
}

// Color implements [fyne.Theme].
func (Theme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameBackground, theme.ColorNameInputBackground,
		theme.ColorNameForegroundOnPrimary, theme.ColorNameDisabledButton:
		return barGround
	case theme.ColorNameOverlayBackground:
		return sheetGround
	case theme.ColorNameMenuBackground:
		return menuGround
	case theme.ColorNameButton, theme.ColorNameSeparator, theme.ColorNameHeaderBackground:
		return raised
	case theme.ColorNameInputBorder, theme.ColorNameSelection, theme.ColorNameFocus:
		return lit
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
