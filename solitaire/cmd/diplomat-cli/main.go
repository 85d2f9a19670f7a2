// Command diplomat-cli is Diplomat without a window, for people who study deals.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

const usage = `usage:
  diplomat-cli deal [-json] SEED            print the opening table
  diplomat-cli daily [YYYY-MM-DD]           print the seed of the daily deal, by default today's
  diplomat-cli replay [-json] FILE          play a record (- is standard input) and print the final table
  diplomat-cli solve [-limit 3s] SEED|FILE  print a winning record, or "impossible" or "unknown"
  diplomat-cli play [-no-takebacks] SEED    print the game of the coach, which never peeks
  diplomat-cli play -steps|-hints SEED      print a game in steps with their goals: by steps alone, or as the hints go
  diplomat-cli analyse [-json] FILE         print a record's accuracy and slips, and the chance of a win at each turn
  diplomat-cli puzzle [-json] N             print a puzzle, with its solution
  diplomat-cli survey [-from 1] [-count 1000] [-limit 3s] [-no-takebacks|-steps|-hints] solve|play
                                            report the win rate over a range of seeds
`

// usageError is a fault in the command line itself.
type usageError struct{ error }

// console is the process's three streams.
type console struct {
	in       io.Reader
	out, err io.Writer
}

func main() { os.Exit(console{os.Stdin, os.Stdout, os.Stderr}.run(os.Args[1:])) }

func (c console) run(args []string) (exitCode int) {
	err := c.dispatch(args)
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errNoWin):
		return 1
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(c.out, usage)
		return 0
	case errors.As(err, &usageError{}):
		fmt.Fprintf(c.err, "diplomat-cli: %v\n%s", err, usage)
		return 2
	}
	fmt.Fprintln(c.err, "diplomat-cli:", err)
	return 1
}

func (c console) dispatch(args []string) error {
	if len(args) == 0 {
		return usageError{errors.New("a command is missing")}
	}
	switch args[0] {
	case "deal":
		return c.deal(args[1:])
	case "daily":
		return c.daily(args[1:])
	case "replay":
		return c.replay(args[1:])
	case "solve":
		return c.solve(args[1:])
	case "play":
		return c.play(args[1:])
	case "analyse":
		return c.analyse(args[1:])
	case "puzzle":
		return c.puzzle(args[1:])
	case "survey":
		return c.survey(args[1:])
	case "help", "-h", "-help", "--help":
		return flag.ErrHelp
	}
	return usageError{fmt.Errorf("unknown command %q", args[0])}
}

// operand parses the flags on either side of a command's one operand.
func operand(flags *flag.FlagSet, args []string) (string, error) {
	flags.SetOutput(io.Discard)
	var operands []string
	for len(args) > 0 {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return "", err
		} else if err != nil {
			return "", usageError{err}
		}
		args = flags.Args()
		if len(args) > 0 {
			operands, args = append(operands, args[0]), args[1:]
		}
	}
	if len(operands) != 1 {
		return "", usageError{fmt.Errorf("%s takes one argument, not %d", flags.Name(), len(operands))}
	}
	return operands[0], nil
}
