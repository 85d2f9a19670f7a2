package solitaire

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Move takes the top Count cards of one pile to another.
type Move struct {
	From, To Pile
	Count    int
}

// Draw returns the move that turns a card from the stock.
func Draw() Move { return Move{From: Stock, To: Waste, Count: 1} }

// String returns the move's notation, such as "r2-r7x4".
func (m Move) String() string {
	if m == Draw() {
		return "draw"
	}
	text := m.From.String() + "-" + m.To.String()
	if m.Count != 1 {
		text += "x" + strconv.Itoa(m.Count)
	}
	return text
}

var moveNotation = regexp.MustCompile(`^([rf][1-8]|w)-([rf][1-8]|w)(?:x([2-9]|[1-9][0-9]))?$`)

// NotAMove is the error for a word that is no move. It holds the word's start, in quotes.
type NotAMove string

func (e NotAMove) Error() string {
	return string(e) + " is not a move (moves look like draw, w-r3 or r2-r7x4)"
}

// ParseMove reads a move's notation, in either case.
func ParseMove(text string) (Move, error) {
	lower := strings.ToLower(text)
	if lower == "draw" {
		return Draw(), nil
	}
	parts := moveNotation.FindStringSubmatch(lower)
	if parts == nil {
		return Move{}, NotAMove(fmt.Sprintf("%.24q", text))
	}
	count, _ := strconv.Atoi(parts[3])
	return Move{From: parsePile(parts[1]), To: parsePile(parts[2]), Count: max(count, 1)}, nil
}

func parsePile(name string) Pile {
	switch name[0] {
	case 'r':
		return Row(int(name[1] - '1'))
	case 'f':
		return Foundation(int(name[1] - '1'))
	}
	return Waste
}
