package game

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/loop/looptest"
)

// career is a player who does whatever the app offers, with a note of each game that they began or gave up.
type career struct {
	*rig
	// begun holds the games that will count, and givenUp those that the player asked to end.
	begun, givenUp map[play.ID]bool
	backups        [][]byte
	daysAhead      int
}

func someSeed(random *rapid.T) solitaire.Seed {
	return solitaire.Seed(rapid.IntRange(1, 6).Draw(random, "seed"))
}

func (c *career) someGame(random *rapid.T) *play.Game {
	games := c.Dealer.Games()
	if len(games) == 0 {
		random.Skip()
	}
	return games[rapid.IntRange(0, len(games)-1).Draw(random, "game")]
}

func (c *career) launchIn(dir string, asked solitaire.Seed) {
	last := c.game.Seed()
	c.quit()
	loop := &looptest.Loop{}
	loop.Advance(time.Duration(c.daysAhead) * 24 * time.Hour)
	c.rig = startAt(c.t, loop, dir, Launch{Asked: asked, Last: last})
}

// kill goes on from the files as they are, without the saving that quitting does.
func (c *career) kill(random *rapid.T) {
	require.NoError(random, c.Library.Flush())
	asKilled := c.t.TempDir()
	require.NoError(random, os.CopyFS(asKilled, os.DirFS(c.dir)))
	c.launchIn(asKilled, 0)
}

func (c *career) playInAnotherWindow(random *rapid.T) {
	other := c.beside(someSeed(random))
	other.playLine("draw")
	if other.game.AtStake() {
		c.begun[other.game.ID()] = true
	}
	other.quit()
	c.comeToFront()
}

func (c *career) actions() map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"move": func(*rapid.T) {
			c.playLine("draw")
			if c.game.AtStake() {
				c.begun[c.game.ID()] = true
			}
		},
		"new deal":  func(*rapid.T) { c.Dealer.DealNew() },
		"seed":      func(random *rapid.T) { c.deal(someSeed(random)) },
		"daily":     func(*rapid.T) { c.playDaily(c.today()) },
		"open seed": func(random *rapid.T) { c.Dealer.OpenRecord(solitaire.Record{Seed: someSeed(random)}) },
		"open moves": func(random *rapid.T) {
			c.Dealer.OpenRecord(solitaire.Record{Seed: someSeed(random), Moves: []solitaire.Move{solitaire.Draw()}})
		},
		"continue": func(random *rapid.T) { c.Dealer.Continue(c.someGame(random)) },
		"give up": func(random *rapid.T) {
			g := c.someGame(random)
			c.givenUp[g.ID()] = true
			c.Dealer.GiveUp(g)
		},
		"restart": func(*rapid.T) {
			c.givenUp[c.game.ID()] = true
			c.Dealer.Restart()
		},
		"back up": func(*rapid.T) { c.backups = append(c.backups, c.backUp()) },
		"restore": func(random *rapid.T) {
			c.restore(c.backups[rapid.IntRange(0, len(c.backups)-1).Draw(random, "backup")])
		},
		"another date": func(random *rapid.T) {
			c.daysAhead = rapid.IntRange(0, 3).Draw(random, "days ahead")
			c.launchIn(c.dir, 0)
		},
		"launch with a seed": func(random *rapid.T) { c.launchIn(c.dir, someSeed(random)) },
		"another window":     c.playInAnotherWindow,
		"kill":               c.kill,
		"":                   c.check,
	}
}

func (c *career) check(random *rapid.T) {
	found := map[play.ID]int{}
	for _, g := range c.Dealer.Games() {
		found[g.ID()]++
	}
	for _, result := range c.Library.Results() {
		require.True(random, c.givenUp[result.ID], "seed %v is lost unasked", result.Seed)
		found[result.ID]++
	}
	for id := range c.begun {
		require.Equal(random, 1, found[id], "a game is in the list or has one result")
	}
}

func TestNoGameVanishesAndEachLossWasAskedFor(t *testing.T) {
	rapid.Check(t, func(random *rapid.T) {
		c := &career{rig: launch(t, 1), begun: map[play.ID]bool{}, givenUp: map[play.ID]bool{}}
		defer func() { c.quit() }()
		c.backups = append(c.backups, c.backUp())
		random.Repeat(c.actions())
	})
}
