// Package puzzles holds the numbered puzzles. A number's puzzle never changes. docs/puzzles.md says how they were made.
package puzzles

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"diplomat/solitaire"
	"diplomat/solitaire/steps"
)

// Number names a puzzle. They are numbered from 1.
type Number int

// Level is how hard a puzzle is, from 1 to [Levels].
type Level int

// Levels is the number of levels.
const Levels = 5

// Theme is what a puzzle is about.
type Theme string

// The themes.
const (
	EmptyARow Theme = "empty-row"
	DigWaste  Theme = "waste"
	LongRun   Theme = "long-run"
	TurnACard Theme = "turn-card"
	SendUp    Theme = "send-up"
	EndGame   Theme = "end-game" // The stock is nearly empty.
	Win       Theme = "win"      // Every card is known, and the task is to win.
)

// Themes lists them all.
var Themes = []Theme{TurnACard, EmptyARow, DigWaste, SendUp, LongRun, EndGame, Win}

// Kind is what a puzzle is chosen by.
type Kind struct {
	Level Level
	// Obvious says that the most obvious moves solve it. It then has level 1, and is in no set.
	Obvious bool
	Theme   Theme
	// Crowd is the number of face-up cards in the rows and the waste.
	Crowd int
}

// Puzzle is a position from a game, and a goal.
type Puzzle struct {
	Kind
	// Record leads to the position.
	Record solitaire.Record
	// Solution is a way to the goal. Unless that is to win, it is one of the shortest, so its length is the par.
	Solution steps.Step
}

//go:embed puzzles.txt
var list string

var lines = sync.OnceValue(func() []string { return strings.Split(strings.TrimSpace(list), "\n") })

// Count is the number of puzzles.
func Count() int { return len(lines()) }

// NoSuchPuzzle is the error for a text that is no puzzle's number.
type NoSuchPuzzle string

func (e NoSuchPuzzle) Error() string {
	return fmt.Sprintf("there is no puzzle %.24q: they are numbered from 1 to %d", string(e), Count())
}

// ParseNumber reads a puzzle's number, which may have words and a "#" before it, and be grouped as a seed may.
// Its error is a [NoSuchPuzzle].
func ParseNumber(text string) (Number, error) {
	number, err := solitaire.ParseSeed(strings.TrimLeftFunc(strings.TrimSpace(text), isLeadIn))
	if err != nil || int(number) > Count() {
		return 0, NoSuchPuzzle(text)
	}
	return Number(number), nil
}

func isLeadIn(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune(" #.", r) }

// The columns of the list.
const (
	levelColumn = iota // 0 for a puzzle that is obvious
	themeColumn
	crowdColumn
	seedColumn
	goalColumn
	solutionColumn
	movesColumn
	numColumns
)

func (n Number) columns() []string { return strings.SplitN(lines()[n-1], "\t", numColumns) }

// Kind returns a puzzle's kind, which is quicker than reading all of it.
func (n Number) Kind() Kind {
	columns := n.columns()
	level, _ := strconv.Atoi(columns[levelColumn])
	crowd, _ := strconv.Atoi(columns[crowdColumn])
	return Kind{Level: Level(max(level, 1)), Obvious: level == 0, Theme: Theme(columns[themeColumn]), Crowd: crowd}
}

// FirstLevel is the level that version 1.2 gave a puzzle, by its par alone.
func (n Number) FirstLevel() Level {
	return Level(min(len(strings.Fields(n.columns()[solutionColumn]))-1, Levels))
}

// Puzzle returns the puzzle of a number from 1 to [Count]. The tests have read them all, so it cannot fail.
func (n Number) Puzzle() (p Puzzle) {
	columns := n.columns()
	p.Kind = n.Kind()
	p.Record.Seed, _ = solitaire.ParseSeed(columns[seedColumn])
	_ = json.Unmarshal([]byte(columns[goalColumn]), &p.Solution.Goal)
	p.Solution.Moves = parseMoves(columns[solutionColumn])
	p.Record.Moves = parseMoves(columns[movesColumn])
	return p
}

// Start returns the table that the puzzle begins with.
func (p Puzzle) Start() solitaire.Position {
	return solitaire.Deal(p.Record.Seed).After(p.Record.Moves...)
}

func parseMoves(text string) (moves []solitaire.Move) {
	for word := range strings.FieldsSeq(text) {
		m, _ := solitaire.ParseMove(word)
		moves = append(moves, m)
	}
	return moves
}

// String returns the puzzle as a line of the list.
func (p Puzzle) String() string {
	goal, _ := json.Marshal(p.Solution.Goal) // It holds only numbers and cards.
	moves := func(line []solitaire.Move) string { return strings.Trim(fmt.Sprint(line), "[]") }
	level := p.Level
	if p.Obvious {
		level = 0
	}
	return fmt.Sprintf("%d\t%s\t%d\t%v\t%s\t%s\t%s",
		level, p.Theme, p.Crowd, p.Record.Seed, goal, moves(p.Solution.Moves), moves(p.Record.Moves))
}
