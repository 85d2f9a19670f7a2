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
	EndGame   Theme = "end-game"
)

// ThemeOf returns the theme that trains a kind of goal. All that only rearranges the rows is trained by long runs.
func ThemeOf(kind steps.Kind) Theme {
	switch kind {
	case steps.EmptyRow:
		return EmptyARow
	case steps.DigWaste, steps.UpFromWaste, steps.PlayFromWaste:
		return DigWaste
	case steps.TurnCard:
		return TurnACard
	case steps.SendUp, steps.SendCardsUp:
		return SendUp
	case steps.Win:
		return EndGame
	}
	return LongRun
}

// Puzzle is a position from a real game, and a goal.
type Puzzle struct {
	Level Level
	Theme Theme
	// Record leads to the position.
	Record solitaire.Record
	// Solution is one of the shortest ways to the goal, so its length is the par.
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

// ParseNumber reads a puzzle's number, which may have words and a "#" before it.
// Its error is a [NoSuchPuzzle].
func ParseNumber(text string) (Number, error) {
	number, err := strconv.Atoi(strings.TrimLeftFunc(strings.TrimSpace(text), isLeadIn))
	if err != nil || number < 1 || number > Count() {
		return 0, NoSuchPuzzle(text)
	}
	return Number(number), nil
}

func isLeadIn(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune(" #.", r) }

// Kind returns a puzzle's level and theme, which is quicker than reading all of it.
func (n Number) Kind() (Level, Theme) {
	fields := strings.SplitN(lines()[n-1], "\t", 3)
	return Level(fields[0][0] - '0'), Theme(fields[1])
}

// Puzzle returns the puzzle of a number from 1 to [Count]. The tests have read them all, so it cannot fail.
func (n Number) Puzzle() (p Puzzle) {
	fields := strings.Split(lines()[n-1], "\t")
	p.Level, p.Theme = n.Kind()
	p.Record.Seed, _ = solitaire.ParseSeed(fields[2])
	_ = json.Unmarshal([]byte(fields[3]), &p.Solution.Goal)
	p.Solution.Moves = parseMoves(fields[4])
	p.Record.Moves = parseMoves(fields[5])
	return p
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
	return fmt.Sprintf("%d\t%s\t%v\t%s\t%s\t%s",
		p.Level, p.Theme, p.Record.Seed, goal, moves(p.Solution.Moves), moves(p.Record.Moves))
}
