package exercising

import (
	"cmp"
	"reflect"

	"diplomat/solitaire/play"
	"diplomat/solitaire/puzzles"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

// Puzzles leads to the shipped puzzles, and remembers how far a set has come.
type Puzzles struct {
	*screen.Frame
	Shared mode.Shared
	// Own returns the player's own game.
	Own func() *play.Game
	// Place is kept among the settings, which Save stores.
	Place *exercise.Place
	Save  func()
}

var themeTiles = map[puzzles.Theme]struct {
	name    words.Message
	picture string
}{
	"":                {"puzzle.five", "3C 2H AS"},
	puzzles.TurnACard: {"theme.turn_card", "## 9H"},
	puzzles.EmptyARow: {"theme.empty_row", "__ 4D"},
	puzzles.DigWaste:  {"theme.waste", "JD 2C 7S"},
	puzzles.SendUp:    {"theme.send_up", "AH 2H 3H"},
	puzzles.LongRun:   {"theme.long_run", "9S 8H 7C 6D"},
	puzzles.EndGame:   {"theme.end_game", "## TD"},
	puzzles.Win:       {"theme.win", "KS KH KC KD"},
}

// Choose offers the levels and the themes.
func (p Puzzles) Choose() { p.choose(0) }

func (p Puzzles) choose(level puzzles.Level) {
	own := p.Shared.Library.Progress.Puzzles().Level
	var levels []string
	for l := range puzzles.Levels {
		levels = append(levels, p.Number(l+1))
	}
	tabs := kit.Tabs(levels, int(cmp.Or(level, own))-1, func(i int) { p.choose(puzzles.Level(i + 1)) })
	deck := p.TileDeck(46)
	var tiles []*kit.Button
	for _, theme := range append([]puzzles.Theme{""}, puzzles.Themes...) {
		look := themeTiles[theme]
		begin := func() { p.Begin(exercise.Choice{Level: level, Theme: theme}) }
		tiles = append(tiles, p.Tile(deck, look.picture, p.Get(look.name), begin))
	}
	tiles[0].Favoured()
	p.Stage.Open(kit.Sheet{
		Key: "puzzles", Title: p.Get("puzzle.title"), Wide: true,
		Body: kit.Column(kit.Gap,
			kit.Paragraph(p.Fill("puzzle.choose_level", words.With{"Level": p.Number(int(own))})), tabs,
			kit.Tiles(4, 140, tiles...)),
		Buttons: []*kit.Button{
			p.Button("command.drill", p.Commands.Runner(mode.Practise)),
			p.Button("command.puzzle_number", p.AskForNumber),
			p.Closer("dialog.cancel"),
		},
	})
}

// Begin serves sets of puzzles, of which the first may have some outcomes already.
func (p Puzzles) Begin(choice exercise.Choice, soFar ...exercise.Outcome) {
	p.Stage.Close()
	series := exercise.NewSeries(p.Shared, p.Own(), exercise.Puzzles(p.Shared.Library.Progress, choice), soFar...)
	series.Listen(func(mode.Event) {
		if place := exercise.PlaceIn(series, choice); !reflect.DeepEqual(place, *p.Place) {
			*p.Place = place
			p.Save()
		}
	})
	p.Modes.Visit(NewSeries(p.Frame, series, "puzzle.none"), p.ForgetPlace)
}

// Interrupted offers to go on with a set that the program was closed in. It is empty if there is none.
func (p Puzzles) Interrupted() screen.Message {
	place := *p.Place
	if !place.IsUnderWay() {
		return screen.Message{}
	}
	goOn := func() { p.Begin(place.Choice, place.Outcomes...) }
	offer := p.OutOf("puzzle.interrupted", len(place.Outcomes)+1, len(place.Choice.First))
	return screen.Message{
		Items:   []screen.Item{screen.Lead(offer)},
		Buttons: []screen.Choice{p.Choice("lesson.not_now", p.ForgetPlace), p.Choice("lesson.resume", goOn).Primary()},
		Aside:   true,
	}
}

// ForgetPlace ends the offer to go on.
func (p Puzzles) ForgetPlace() {
	if p.Place.Version != 0 {
		*p.Place = exercise.Place{}
		p.Save()
		p.Board.Update()
	}
}
