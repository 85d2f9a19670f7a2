package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

const textSize = 15

var (
	barGround    = color.NRGBA{R: 0x12, G: 0x28, B: 0x1f, A: 0xff}
	dialogGround = color.NRGBA{R: 0x17, G: 0x2f, B: 0x25, A: 0xff}
	raised       = color.NRGBA{R: 0x27, G: 0x47, B: 0x39, A: 0xff}
	lit          = color.NRGBA{R: 0x39, G: 0x60, B: 0x4e, A: 0xff}
	shade        = color.NRGBA{A: 0x8c}
	brightInk    = color.NRGBA{R: 0xf4, G: 0xf1, B: 0xe6, A: 0xff}
	quietInk     = color.NRGBA{R: 0xb9, G: 0xcf, B: 0xc2, A: 0xff}
	dimInk       = color.NRGBA{R: 0x66, G: 0x82, B: 0x74, A: 0xff}
	brass        = color.NRGBA{R: 0xe7, G: 0xb9, B: 0x50, A: 0xff}
	coral        = color.NRGBA{R: 0xff, G: 0x9a, B: 0x8c, A: 0xff}
	mint         = color.NRGBA{R: 0x8f, G: 0xe0, B: 0xb0, A: 0xff}
)

// cardRoom is the theme: dark green and brass, whatever the system prefers,
// since the felt is green in both.
type cardRoom struct{}

func (cardRoom) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	switch name {
	case theme.ColorNameBackground, theme.ColorNameInputBackground, theme.ColorNameForegroundOnPrimary, theme.ColorNameDisabledButton:
		return barGround
	case theme.ColorNameOverlayBackground, theme.ColorNameMenuBackground:
		return dialogGround
	case theme.ColorNameButton, theme.ColorNameSeparator, theme.ColorNameHeaderBackground:
		return raised
	case theme.ColorNameInputBorder, theme.ColorNameSelection:
		return lit
	case theme.ColorNameForeground:
		return brightInk
	case theme.ColorNamePlaceHolder:
		return quietInk
	case theme.ColorNameDisabled:
		return dimInk
	case theme.ColorNamePrimary, theme.ColorNameWarning:
		return brass
	case theme.ColorNameFocus:
		return color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0x48}
	case theme.ColorNameError:
		return coral
	case theme.ColorNameSuccess:
		return mint
	}
	return theme.DefaultTheme().Color(name, theme.VariantDark)
}

func (cardRoom) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return textSize
	case theme.SizeNameCaptionText:
		return 13
	case theme.SizeNameSubHeadingText:
		return 19
	}
	return theme.DefaultTheme().Size(name)
}

func (cardRoom) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

func (cardRoom) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

// largeText makes a line of text fill a field that is tall enough for a finger.
type largeText struct{ cardRoom }

func (t largeText) Size(name fyne.ThemeSizeName) float32 {
	if name == theme.SizeNameText {
		return 21
	}
	return t.cardRoom.Size(name)
}
