package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/solver"
)

const defaultLimit = 3 * time.Second

// errNoWin ends the program with status 1, after the verdict has been printed.
var errNoWin = errors.New("no win")

func limitFlag(flags *flag.FlagSet) *time.Duration {
	limit := defaultLimit
	flags.Func("limit", "", func(text string) (err error) {
		limit, err = time.ParseDuration(text)
		if err != nil || limit <= 0 {
			return errors.New("give a time such as 3s or 500ms")
		}
		return nil
	})
	return &limit
}

func solveWithin(limit time.Duration, p solitaire.Position) (solver.Verdict, []solitaire.Move) {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	return solver.Solve(ctx, p, solver.Budget{})
}

func (c console) solve(args []string) error {
	flags := flag.NewFlagSet("solve", flag.ContinueOnError)
	limit := limitFlag(flags)
	text, err := operand(flags, args)
	if err != nil {
		return err
	}
	record, err := c.seedOrRecord(text)
	if err != nil {
		return err
	}
	p, err := record.Replay()
	if err != nil {
		return err
	}
	verdict, line := solveWithin(*limit, p)
	if verdict != solver.Winnable {
		fmt.Fprintln(c.out, verdict)
		return errNoWin
	}
	_, err = fmt.Fprint(c.out, solitaire.Record{Seed: record.Seed, Moves: append(record.Moves, line...)})
	return err
}

// seedOrRecord takes whatever reads as a seed for one; write ./42 for a file of that name.
func (c console) seedOrRecord(text string) (solitaire.Record, error) {
	seed, err := solitaire.ParseSeed(text)
	if err == nil {
		return solitaire.Record{Seed: seed}, nil
	}
	if _, missing := os.Stat(text); errors.Is(missing, fs.ErrNotExist) && !errors.Is(err, solitaire.SeedNotDigits) {
		return solitaire.Record{}, usageError{fmt.Errorf("%q: %w", text, err)}
	}
	return c.readRecord(text)
}
