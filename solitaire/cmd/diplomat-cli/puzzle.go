package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"strings"

	"diplomat/solitaire"
	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/steps"
)

// puzzleReport is the JSON of a puzzle. docs/players/command-line.md describes it.
type puzzleReport struct {
	Number   puzzles.Number   `json:"number"`
	Seed     solitaire.Seed   `json:"seed"`
	Moves    []string         `json:"moves"`
	Solution []string         `json:"solution"`
	Level    puzzles.Level    `json:"level"`
	Theme    puzzles.Theme    `json:"theme"`
	Goal     steps.Conditions `json:"goal"`
	Task     string           `json:"task"`
}

func (c console) puzzle(args []string) error {
	flags := flag.NewFlagSet("puzzle", flag.ContinueOnError)
	asJSON := flags.Bool("json", false, "")
	text, err := operand(flags, args)
	if err != nil {
		return err
	}
	number, err := puzzles.ParseNumber(text)
	if err != nil {
		return usageError{err}
	}
	p := number.Puzzle()
	r := puzzleReport{
		Number: number, Seed: p.Record.Seed, Moves: notation(p.Record.Moves), Solution: notation(p.Solution.Moves),
		Level: p.Level, Theme: p.Theme, Goal: p.Solution.Goal.Conditions, Task: p.Solution.Goal.String(),
	}
	if *asJSON {
		return json.NewEncoder(c.out).Encode(r)
	}
	par := fmt.Sprintf(" (par %d)", len(r.Solution))
	if p.Theme == puzzles.Win {
		par = ""
	}
	fmt.Fprintf(c.out, "puzzle %d, level %d: %s%s\n\n", number, r.Level, r.Task, par)
	if err := c.printTable(p.Start(), false); err != nil {
		return err
	}
	_, err = fmt.Fprintln(c.out, "\nsolution:", strings.Join(r.Solution, " "))
	return err
}
