//go:build linux && window

package table

import (
	"fmt"
	"strings"

	"diplomat/solitaire"
)

const tap = " mousedown 1 mouseup 1 "

// actor turns a move into xdotool commands.
type actor func(p solitaire.Position, m solitaire.Move, v *view) string

func byTaps(p solitaire.Position, m solitaire.Move, v *view) string {
	if m == solitaire.Draw() {
		return v.pointAt(p, m.From, 1) + tap
	}
	return v.pointAt(p, m.From, m.Count) + tap + v.pointAt(p, m.To, 1) + tap
}

func byTapsAndDrags(p solitaire.Position, m solitaire.Move, v *view) string {
	if p.Moves()%3 > 0 {
		return byTaps(p, m, v)
	}
	return v.pointAt(p, m.From, m.Count) + " mousedown 1 mousemove 500 400 " + v.pointAt(p, m.To, 1) + " mouseup 1 "
}

// byKeys goes to foundations by the cursor, since the line says which of a suit's two it means.
func byKeys(p solitaire.Position, m solitaire.Move, _ *view) string {
	keys, column := strings.TrimPrefix(m.From.String(), "r")+" ", min(int(m.From), solitaire.NumRows)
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
		keys += "Right Up " + strings.Repeat("Right ", (m.To.Index()-column+8)%9) + "Return"
	}
	return "key " + keys + " "
}
