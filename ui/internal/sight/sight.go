//go:build probe || window

// Package sight is what the real-window tests can ask of a program that was built with the probe tag, and what it
// answers. Questions and answers are lines of JSON. All places are in pixels, from the window's upper left corner.
package sight

import (
	"image"

	"diplomat/solitaire"
)

// Question asks for an [Answer], and for those parts of one that cost something.
type Question struct {
	// Frames is how many frames the program lets pass before it answers.
	Frames int
	// Record is the text of a game whose moves are to be located.
	Record string
	// Clipboard asks for the text on the clipboard.
	Clipboard bool
}

// Answer is what the program shows.
type Answer struct {
	// Text is all that the open sheet says, or else the screen, with a line for each piece of text.
	Text    string
	Size    image.Point
	Buttons []Button
	// Menus is the menu bar without its separators. It is nil on a tablet, and before the first paint.
	Menus [][]MenuItem
	// Sheet is set while one of Diplomat's dialogs is open, and Toolkits while one of Fyne's dialogs or menus is.
	Sheet, Toolkits bool
	// Typing is set while a field has the keyboard.
	Typing bool
	Table  Table

	// Route locates each move of the question's record, as the cards will lie when its turn comes.
	Route     []Move
	Clipboard string
}

// Button is a button of the open sheet, or else of the screen.
type Button struct {
	Label   string
	Area    image.Rectangle
	Enabled bool
	// Below is set if the button must be scrolled into view.
	Below bool
	// Fresh is set while a tap on it could be taken for the rest of a double tap.
	Fresh bool
}

// MenuItem is a line of a menu.
type MenuItem struct {
	Label            string
	Enabled, Checked bool
}

// Table is the card table, in whichever mode.
type Table struct {
	Area image.Rectangle
	// Tops locates the top card of each pile, or its slot if it is empty.
	Tops [solitaire.NumPiles]Cards
	// Moves counts the moves that led to the position.
	Moves int
	// Hint is the move that is pointed out, if any.
	Hint *Move
	// AtRest is set while no card moves.
	AtRest      bool
	WasteSpread bool
}

// Cards locates the top cards of a pile.
type Cards struct {
	Area image.Rectangle
	// Grip is a point that takes hold of exactly these cards.
	Grip image.Point
}

// Move locates the cards that a move takes, and the card or slot that they go onto.
type Move struct {
	Move     solitaire.Move
	From, To Cards
}
