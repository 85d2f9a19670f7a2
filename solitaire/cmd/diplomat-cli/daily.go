package main

import (
	"flag"
	"fmt"
	"time"

	"diplomat/solitaire/deals"
)

func (c console) daily(args []string) error {
	day := deals.DayOf(time.Now())
	if len(args) > 0 {
		text, err := operand(flag.NewFlagSet("daily", flag.ContinueOnError), args)
		if err != nil {
			return err
		}
		day, err = deals.ParseDay(text)
		if err != nil {
			return usageError{err}
		}
	}
	_, err := fmt.Fprintln(c.out, deals.Daily(day))
	return err
}
