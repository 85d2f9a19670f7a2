//go:build linux && window

package windowtest

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/ui/internal/voice/voicetest"
)

// blindPlayer knows of the program only what it has said.
type blindPlayer struct {
	desk  *desk
	voice *voicetest.Server
}

// hear presses a key, and waits for speech that matches a pattern. It returns the whole speech, then the groups.
func (p blindPlayer) hear(key, pattern string) (found []string) {
	p.desk.t.Helper()
	before := len(p.voice.Heard())
	p.desk.xdotool("key " + key)
	wanted := regexp.MustCompile("^.*?(?:" + pattern + ").*$")
	p.desk.await("an answer to "+key+" with "+pattern, func() bool {
		found = wanted.FindStringSubmatch(strings.Join(p.voice.Heard()[before:], " "))
		return found != nil
	})
	return found
}

// choose goes through the buttons until it hears one, and presses that.
func (p blindPlayer) choose(label, answer string) []string {
	for !strings.HasSuffix(p.hear("Tab", ".")[0], label+".") {
		continue
	}
	return p.hear("Return", answer)
}

const spokenMove = `from (?:row (\d)|waste) (?:up|to (?:empty )?row (\d))\.`

// move makes a move that was said, by the rows of its two ends. Without one it is the waste, or up.
func (p blindPlayer) move(from, to string) string {
	if from == "" {
		from = "w"
	}
	if to == "" {
		to = "f"
	}
	p.hear(from, "Can go")
	return p.hear(to, ` up\.| to (empty )?row`)[0]
}

func (p blindPlayer) rowOf(card string) string { return p.hear("t", `row (\d): `+card)[1] }

func (p blindPlayer) takeTheFirstLesson() {
	task := p.choose("Teach me", `Put the (\w+ of \w+) on the (\w+ of \w+)\.`)
	p.move(p.rowOf(task[1]), p.rowOf(task[2]))
	task = p.hear("b", `Put the (\w+ of \w+) in the empty row`)
	require.Contains(p.desk.t, p.move(p.rowOf(task[1]), p.rowOf("empty")), "Enter: Next lesson")
}

// solveAPuzzle takes the first move from the help, and tries each legal move for the second.
func (p blindPlayer) solveAPuzzle() {
	p.hear("ctrl+k", "Menu")
	p.choose(strings.TrimSuffix(p.desk.words.Get("command.puzzle_number"), "…"), "Type the number")
	p.desk.xdotool("key 1")
	p.hear("Return", "It can be done in 2 moves")
	p.hear("h", "Look at")
	first := p.hear("h", spokenMove)
	p.move(first[1], first[2])
	for _, second := range regexp.MustCompile(spokenMove).FindAllStringSubmatch(p.hear("n", ".")[0], -1) {
		if strings.Contains(p.move(second[1], second[2]), "Enter: Next") {
			return
		}
		p.hear("ctrl+z", "Back 1 move")
	}
	p.desk.t.Fatal("no move that was said solves the puzzle")
}

func (p blindPlayer) followHints(moves int) {
	for range moves {
		hint := p.hear("h", "Draw|"+spokenMove)
		if strings.Contains(hint[0], "Draw") {
			p.hear("space", " of ")
		} else {
			p.move(hint[1], hint[2])
		}
	}
}

func TestALessonAPuzzleAndAGameArePlayedByEar(t *testing.T) {
	t.Parallel()
	const moves = 12
	d := newDesk(t, desktop)
	p := blindPlayer{d, voicetest.Start(t)}
	d.env = append(d.env, "SPEECHD_ADDRESS="+p.voice.Address())
	d.play(1)
	p.hear("F2", "Speech on")
	p.hear("ctrl+e", "Speech off")
	p.hear("ctrl+e", "Speech on")
	p.takeTheFirstLesson()
	p.solveAPuzzle()
	p.hear("Escape", "Seed 1")
	p.followHints(moves)
	d.awaitMoves(moves)
	require.Greater(t, p.voice.Cancels(), moves, "each key cuts off the last sentence")

	p.voice.Stop()
	d.xdotool("key t")
	d.awaitMessage("speech.missing")
	d.draw()
}
