package main

import (
	"errors"
	"flag"
	"fmt"
	"strings"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/steps"
)

// player is who plays for the commands play and survey.
type player struct {
	noTakeBacks bool
	bySteps     bool
	byHints     bool
}

func playerFlags(flags *flag.FlagSet) *player {
	p := new(player)
	flags.BoolVar(&p.noTakeBacks, "no-takebacks", false, "")
	flags.BoolVar(&p.bySteps, "steps", false, "")
	flags.BoolVar(&p.byHints, "hints", false, "")
	return p
}

func (p player) check() error {
	if p.byHints && (p.bySteps || p.noTakeBacks) {
		return usageError{errors.New("-hints goes with neither -steps nor -no-takebacks")}
	}
	return nil
}

func (p player) play(seed solitaire.Seed) steps.Game {
	if p.bySteps || p.byHints {
		return (&steps.Guide{StepsOnly: p.bySteps}).Play(seed)
	}
	record, won := coach.Coach{NoTakeBacks: p.noTakeBacks}.Play(seed)
	return steps.Game{Record: record, Won: won}
}

func (c console) play(args []string) error {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	player := playerFlags(flags)
	seed, err := seedOperand(flags, args)
	if err != nil {
		return err
	}
	if err := player.check(); err != nil {
		return err
	}
	game := player.play(seed)
	outcome := "lost"
	if game.Won {
		outcome = "won"
	}
	_, err = fmt.Fprintf(c.out, "%s# %s after %d moves\n", recordText(game), outcome, len(game.Moves))
	return err
}

// recordText gives each step, and each draw, a line of its own, if the game was played in steps.
func recordText(game steps.Game) string {
	if game.Steps == nil {
		return game.String()
	}
	var text strings.Builder
	text.WriteString(solitaire.Record{Seed: game.Seed}.String())
	for _, step := range game.Steps {
		text.WriteString(strings.Join(notation(step.Moves), " "))
		if step.Goal.Kind != steps.Unnamed {
			fmt.Fprint(&text, " # ", step.Goal)
		}
		text.WriteString("\n")
	}
	return text.String()
}

func notation(moves []solitaire.Move) []string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return words
}
