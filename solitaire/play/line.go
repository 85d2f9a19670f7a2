package play

import (
	"errors"
	"slices"

	"diplomat/solitaire"
)

// ErrTooLong refuses a move that no record would have room for.
var ErrTooLong = errors.New("a game has at most 100,000 moves")

// Line is a line of play: a start, and the moves from it, with unlimited undo and redo.
type Line struct {
	moves     []solitaire.Move     // those that stand, and then those that are undone
	positions []solitaire.Position // the start, and the table after each of the moves
	played    int                  // how many of the moves stand
	// joined holds the places in moves of those that were undone together with the move before, the last first.
	joined []int
}

// NewLine starts a line from a position. It plays the given moves, up to the first that is refused.
func NewLine(start solitaire.Position, moves ...solitaire.Move) *Line {
	l := &Line{positions: append(make([]solitaire.Position, 0, len(moves)+1), start)}
	for _, m := range moves {
		if l.Play(m) != nil {
			break
		}
	}
	return l
}

func (l *Line) clone() Line {
	return Line{slices.Clone(l.moves), slices.Clone(l.positions), l.played, slices.Clone(l.joined)}
}

// Position returns the table as it stands.
func (l *Line) Position() solitaire.Position { return l.positions[l.played] }

// After returns the table after so many moves, which may be undone ones.
func (l *Line) After(moves int) solitaire.Position { return l.positions[moves] }

// Played is the number of moves that stand.
func (l *Line) Played() int { return l.played }

// Len is the number of moves, undone ones included.
func (l *Line) Len() int { return len(l.moves) }

// Moves returns the moves that stand.
func (l *Line) Moves() []solitaire.Move { return slices.Clone(l.moves[:l.played]) }

// Undone returns the moves that are undone, the next first.
func (l *Line) Undone() []solitaire.Move { return slices.Clone(l.moves[l.played:]) }

// Play makes a move. Unless it is the next undone one, the undone moves are dropped. A refused move changes nothing.
func (l *Line) Play(m solitaire.Move) error {
	next, err := l.Position().Play(m)
	if err != nil {
		return err
	}
	if l.played == solitaire.MaxMoves {
		return ErrTooLong
	}
	if !l.CanRedo() || l.moves[l.played] != m {
		l.moves = append(l.moves[:l.played], m)
		l.positions = append(l.positions[:l.played+1], next)
		l.joined = nil
	}
	l.GoTo(l.played + 1)
	return nil
}

// GoTo undoes or redoes moves until so many stand, or as near to that as the line goes.
func (l *Line) GoTo(moves int) {
	l.played = min(max(moves, 0), len(l.moves))
	for len(l.joined) > 0 && l.joined[len(l.joined)-1] < l.played {
		l.joined = l.joined[:len(l.joined)-1]
	}
}

// CanUndo reports whether there is a move to take back.
func (l *Line) CanUndo() bool { return l.played > 0 }

// Undo takes back the last move, if there is one.
func (l *Line) Undo() { l.GoTo(l.played - 1) }

// undoAlso takes back one more move, which is then redone together with the one after it.
func (l *Line) undoAlso() {
	l.joined = append(l.joined, l.played)
	l.Undo()
}

// CanRedo reports whether an undone move can be played again.
func (l *Line) CanRedo() bool { return l.played < len(l.moves) }

// NextRedos returns the moves that were last undone together, or none. Playing them is the redo.
func (l *Line) NextRedos() []solitaire.Move {
	end := min(l.played+1, len(l.moves))
	for slices.Contains(l.joined, end) {
		end++
	}
	return slices.Clone(l.moves[l.played:end])
}
