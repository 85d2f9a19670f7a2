//go:build linux && window

package windowtest

import (
	"fmt"
	"image"
	"strings"

	"diplomat/solitaire"
	"diplomat/ui/internal/sight"
)

// The strings that this file's functions return are scripts for desk.xdotool, which can be joined.

func pointAt(at image.Point) string { return fmt.Sprint(" mousemove ", at.X, " ", at.Y, " ") }

func tapOn(at image.Point) string { return pointAt(at) + " mousedown 1 mouseup 1 " }

// drag makes a detour, so that even a short way is not taken for a tap.
func drag(from, to image.Point) string {
	return pointAt(from) + " mousedown 1 mousemove 500 400 " + pointAt(to) + " mouseup 1 "
}

func tapsFor(m sight.Move) string {
	if m.Move == solitaire.Draw() {
		return tapOn(m.From.Grip)
	}
	return tapOn(m.From.Grip) + tapOn(m.To.Grip)
}

func centre(area image.Rectangle) image.Point { return area.Min.Add(area.Max).Div(2) }

// actor makes a move in a position.
type actor func(solitaire.Position, sight.Move) string

func byTaps(_ solitaire.Position, m sight.Move) string { return tapsFor(m) }

func byTapsAndDrags(p solitaire.Position, m sight.Move) string {
	if p.Moves()%3 > 0 {
		return tapsFor(m)
	}
	return drag(m.From.Grip, m.To.Grip)
}

// byKeys goes to foundations by the cursor, since the line says which of a suit's two it means.
func byKeys(p solitaire.Position, located sight.Move) string {
	m := located.Move
	keys := strings.TrimPrefix(m.From.String(), "r") + " "
	switch {
	case m == solitaire.Draw():
		return "key space "
	case m.From.IsFoundation():
		keys = fmt.Sprint(m.From.Index()+1, " Escape Up Up Return ")
	case m.From.IsRow() && (m.To.IsFoundation() || p.Len(m.To) == 0):
		keys += strings.Repeat("Down ", p.Available(m.From)) + strings.Repeat("Up ", m.Count-1)
	}
	switch {
	case m.To.IsRow():
		keys += fmt.Sprint(m.To.Index() + 1)
	case p.MoveUp(m.From, m.Count) == m:
		keys += "f"
	default:
		column := min(int(m.From), solitaire.NumRows)
		keys += "Right Up " + strings.Repeat("Right ", (m.To.Index()-column+8)%9) + "Return"
	}
	return "key " + keys + " "
}

// script returns the script for all the moves of a game, and the position that they lead to.
func (d *desk) script(record solitaire.Record, act actor) (script string, end solitaire.Position) {
	end = solitaire.Deal(record.Seed)
	for _, m := range d.route(record) {
		script += act(end, m)
		end, _ = end.Play(m.Move)
	}
	return script, end
}
