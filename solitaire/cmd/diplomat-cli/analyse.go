package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strings"

	"diplomat/solitaire"
	"diplomat/solitaire/steps"
	"diplomat/solitaire/teacher"
)

// report is the JSON of an analysis. docs/players/command-line.md describes it.
type report struct {
	Version  int       `json:"version"`
	Accuracy int       `json:"accuracy"`
	Chances  []chance  `json:"chances"`
	Mistakes []mistake `json:"mistakes"`
	Missed   []missed  `json:"missed"`
}

type missed struct {
	Move  int      `json:"move"`
	Line  []string `json:"line"`
	Goal  string   `json:"goal"`
	Fault string   `json:"fault"`
}

type chance struct {
	Move   int     `json:"move"`
	Chance float64 `json:"chance"`
	Cost   float64 `json:"cost"`
	Luck   float64 `json:"luck"`
}

type mistake struct {
	Move   int      `json:"move"`
	End    int      `json:"end"`
	Cost   float64  `json:"cost"`
	Better []string `json:"better"`
	Fault  string   `json:"fault"`
}

func (c console) analyse(args []string) error {
	flags := flag.NewFlagSet("analyse", flag.ContinueOnError)
	asJSON := flags.Bool("json", false, "")
	record, err := c.recordOperand(flags, args)
	if err != nil {
		return err
	}
	ctx := context.Background()
	r := reportOf(record, teacher.JudgeGame(ctx, record).Weigh(ctx, record))
	if *asJSON {
		return json.NewEncoder(c.out).Encode(r)
	}
	_, err = fmt.Fprint(c.out, r)
	return err
}

// reportOf gives each listed slip twice: as a whole turn, and from where the two lines part.
func reportOf(record solitaire.Record, review teacher.Review) report {
	r := report{Version: teacher.Version, Mistakes: []mistake{}, Missed: []missed{}}
	r.Accuracy, _ = review.Accuracy()
	for i, turn := range review.Turns {
		c := chance{Move: turn.Move, Chance: turn.Chance}
		if slices.Contains(review.Listed, i) {
			c.Cost = min(turn.Slip.Cost, turn.Chance)
		}
		if i+1 < len(review.Turns) {
			c.Luck = review.Turns[i+1].Chance - (c.Chance - c.Cost)
		}
		r.Chances = append(r.Chances, c)
	}
	for _, i := range review.Listed {
		turn := review.Turns[i]
		slip := turn.Slip
		line := slip.BetterTurn(solitaire.Deal(record.Seed).After(record.Moves[:slip.Move]...))
		whole := slices.Concat(record.Moves[turn.Move:slip.Move], line)
		listed := mistake{turn.Move, turn.End, r.Chances[i].Cost, notation(whole), slip.Fault.String()}
		r.Mistakes = append(r.Mistakes, listed)
		goal := "Draw a card"
		if len(slip.Better) > 0 {
			goal = slip.Goal.String()
			line = steps.MovesOf(slip.Better)
		}
		r.Missed = append(r.Missed, missed{slip.Move, notation(line), goal, slip.Fault.String()})
	}
	return r
}

func (r report) String() string {
	var text strings.Builder
	fmt.Fprintln(&text, "  move  chance  cost  luck")
	for _, c := range r.Chances {
		fmt.Fprintf(&text, "%6d  %5.0f%%  %4.0f  %+4.0f\n", c.Move, 100*c.Chance, 100*c.Cost, 100*c.Luck)
	}
	fmt.Fprintln(&text, "accuracy:", r.Accuracy)
	fmt.Fprintln(&text, "slips:", len(r.Missed))
	for i, m := range r.Missed {
		fmt.Fprintf(&text, "after move %d, %.0f points: %s\n  better: %s: %s\n",
			m.Move, 100*r.Mistakes[i].Cost, m.Fault, m.Goal, strings.Join(m.Line, " "))
	}
	return text.String()
}
