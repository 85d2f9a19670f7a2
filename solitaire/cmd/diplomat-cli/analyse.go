package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"strings"

	"diplomat/solitaire/analysis"
	"diplomat/solitaire/steps"
)

// report is the JSON of an analysis. docs/players/command-line.md describes it.
type report struct {
	Version  int       `json:"version"`
	Chances  []chance  `json:"chances"`
	Mistakes []mistake `json:"mistakes"`
	Missed   []missed  `json:"missed"`
}

type missed struct {
	Move int      `json:"move"`
	Line []string `json:"line"`
	Goal string   `json:"goal"`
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
	turns, err := analysis.Analyse(context.Background(), record, nil)
	if err != nil {
		return err
	}
	chances, err := steps.Review(context.Background(), record)
	if err != nil {
		return err
	}
	r := reportOf(turns)
	for _, m := range chances.Missed {
		r.Missed = append(r.Missed, missed{m.Move, notation(m.Moves), m.Goal.String()})
	}
	if *asJSON {
		return json.NewEncoder(c.out).Encode(r)
	}
	_, err = fmt.Fprint(c.out, r)
	return err
}

func reportOf(turns []analysis.Turn) report {
	r := report{Version: analysis.Version, Mistakes: []mistake{}, Missed: []missed{}}
	for _, t := range turns {
		r.Chances = append(r.Chances, chance{t.Move, t.Chance, t.Cost, t.Luck})
		if t.IsMistake() {
			m := mistake{Move: t.Move, End: t.End, Cost: t.Cost, Fault: t.Fault.String()}
			for _, move := range t.Better {
				m.Better = append(m.Better, move.String())
			}
			r.Mistakes = append(r.Mistakes, m)
		}
	}
	return r
}

func (r report) String() string {
	var text strings.Builder
	fmt.Fprintln(&text, "  move  chance  cost  luck")
	for _, c := range r.Chances {
		fmt.Fprintf(&text, "%6d  %5.0f%%  %4.0f  %+4.0f\n", c.Move, 100*c.Chance, 100*c.Cost, 100*c.Luck)
	}
	fmt.Fprintln(&text, "mistakes:", len(r.Mistakes))
	for _, m := range r.Mistakes {
		fmt.Fprintf(&text, "after move %d, %.0f points: %s; better: %s\n",
			m.Move, 100*m.Cost, m.Fault, strings.Join(m.Better, " "))
	}
	fmt.Fprintln(&text, "missed chances:", len(r.Missed))
	for _, m := range r.Missed {
		fmt.Fprintf(&text, "after move %d: %s: %s\n", m.Move, m.Goal, strings.Join(m.Line, " "))
	}
	return text.String()
}
