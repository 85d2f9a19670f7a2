package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strings"

	"diplomat/solitaire"
)

func (c console) deal(args []string) error {
	flags := flag.NewFlagSet("deal", flag.ContinueOnError)
	asJSON := flags.Bool("json", false, "")
	seed, err := seedOperand(flags, args)
	if err != nil {
		return err
	}
	return c.printTable(solitaire.Deal(seed), *asJSON)
}

func (c console) replay(args []string) error {
	flags := flag.NewFlagSet("replay", flag.ContinueOnError)
	asJSON := flags.Bool("json", false, "")
	record, err := c.recordOperand(flags, args)
	if err != nil {
		return err
	}
	p, err := record.Replay()
	if err != nil {
		return err
	}
	return c.printTable(p, *asJSON)
}

func (c console) recordOperand(flags *flag.FlagSet, args []string) (solitaire.Record, error) {
	path, err := operand(flags, args)
	if err != nil {
		return solitaire.Record{}, err
	}
	return c.readRecord(path)
}

func seedOperand(flags *flag.FlagSet, args []string) (solitaire.Seed, error) {
	text, err := operand(flags, args)
	if err != nil {
		return 0, err
	}
	seed, err := solitaire.ParseSeed(text)
	if err != nil {
		return 0, usageError{fmt.Errorf("%q: %w", text, err)}
	}
	return seed, nil
}

func (c console) readRecord(path string) (solitaire.Record, error) {
	if path == "-" {
		return solitaire.ReadRecord(c.in)
	}
	file, err := os.Open(path)
	if err != nil {
		return solitaire.Record{}, err
	}
	defer file.Close()
	record, err := solitaire.ReadRecord(file)
	if err != nil {
		return record, fmt.Errorf("%s: %w", path, err)
	}
	return record, nil
}

func (c console) printTable(p solitaire.Position, asJSON bool) error {
	s := p.State()
	if asJSON {
		return json.NewEncoder(c.out).Encode(s)
	}
	var text strings.Builder
	line := func(name string, words ...string) {
		fmt.Fprintln(&text, strings.TrimSpace(fmt.Sprintf("%-6s %s", name, strings.Join(words, " "))))
	}
	var tops []string
	for i, height := range s.Foundations {
		tops = append(tops, solitaire.Rank(height).String()+solitaire.Foundation(i).Suit().String())
	}
	line("f1-f8", tops...)
	for i, row := range s.Rows {
		if len(row.Down) > 0 {
			row.Up = append([]string{"[" + strings.Join(row.Down, " ") + "]"}, row.Up...)
		}
		line(solitaire.Row(i).String(), row.Up...)
	}
	line("waste", s.Waste...)
	line("stock", s.Stock...)
	fmt.Fprintf(&text, "moves %d, single moves %d", s.Moves, s.SingleMoves)
	if s.Won {
		text.WriteString(", won")
	}
	_, err := fmt.Fprintln(c.out, text.String())
	return err
}
