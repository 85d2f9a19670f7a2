package solitaire

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// moveLike is a word that is a move, or a slip of the finger from one.
	moveLike = regexp.MustCompile(strings.Join([]string{
		`[rfw]\d?-[rf]\d`,                 // whatever is stuck to it
		`^.{0,5}[rf]\d.{0,6}$`,            // r6-t3, r6r3, wr3
		`^[a-z]{1,2}\d{0,2}-[a-z]{0,2}\d`, // t6-t3, w-t3
		`^[rfw].?-.{0,2}$`,                // w-, re-rr
		`^\W*draw\W*$`,
		`\x00`, // what a crash leaves of any word
	}, "|"))
	// moveLikeOpening could be prose too, so it counts only at the start of a line.
	moveLikeOpening = regexp.MustCompile(`^\W*(w|[rfw].{1,3}\d(x\d+)?|[a-z]\d.{0,5}|\d-.{1,2}|` +
		`.?raw|d.?aw|dr.?w|dra.?|.draw|d.raw|dr.aw|dra.w|draw.*|rdaw|darw|drwa|dwar)\W*$`)
	plainWord   = regexp.MustCompile(`^\D*\pL{3}\D*$`)
	keywordLine = regexp.MustCompile(`^((diplomat|seed:?) \d+$|redo\b)`)
)

// opensLikeRecord reports whether a line starts as one of a record would.
func opensLikeRecord(words []string) bool {
	return moveLike.MatchString(words[0]) || moveLikeOpening.MatchString(words[0]) ||
		moveLikeOpening.MatchString(strings.Join(words, "")) || keywordLine.MatchString(strings.Join(words, " "))
}

// isProse accepts no line with anything like a move, so that a mistyped one
// cannot pass for a note or a sign-off and be dropped.
func isProse(words []string) bool {
	return !opensLikeRecord(words) && !slices.ContainsFunc(words, moveLike.MatchString)
}

// isName reports whether a line only happens to open like a slip, as "W. Hansen" and "Drew Smith" do.
func isName(words []string) bool {
	return words[0] != "redo" && !slices.ContainsFunc(words, moveLike.MatchString) &&
		slices.ContainsFunc(words[1:], func(word string) bool {
			return plainWord.MatchString(word) && !moveLikeOpening.MatchString(word)
		})
}

// isSignOff reports whether text, from the line after the last move, is only the rest of the message
// that a record came in. Below a signature's dashes or a code fence it may talk about moves.
func isSignOff(text string) bool {
	ruledOff, setApart := false, false
	for line := range strings.Lines(text) {
		switch words := wordsOf(line); {
		case len(words) == 0, setApart && isName(words):
		case len(words) == 1 && strings.Trim(words[0], "-_") == "":
			ruledOff = true
		case opensLikeRecord(words), !ruledOff && !isProse(words):
			return false
		}
		setApart = true
	}
	return true
}
