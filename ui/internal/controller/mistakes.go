package controller

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
)

const (
	analysisPrefix = "analysis-"
	// latestGames is how many are reviewed at a time when there is nothing to practise.
	latestGames = 5
)

// keptAnalysis is a game's analysis as the store holds it.
type keptAnalysis struct {
	id      play.ID
	Version int             `json:"version"`
	Moves   uint32          `json:"moves"` // a checksum, since a game under way goes on
	Turns   []analysis.Turn `json:"turns"`
}

func (c *Controller) readAnalysis(id play.ID) (k keptAnalysis, found bool) {
	err := json.Unmarshal(c.store.Note(analysisPrefix+id.String()), &k)
	k.id = id
	return k, err == nil && k.Version == analysis.Version
}

// loadAnalysis returns the kept analysis of these very moves, or else an empty one.
func (c *Controller) loadAnalysis(id play.ID, record solitaire.Record) (k keptAnalysis, found bool) {
	moves := crc32.ChecksumIEEE(fmt.Append(nil, record.Moves))
	if k, found = c.readAnalysis(id); found && k.Moves == moves {
		return k, true
	}
	return keptAnalysis{id: id, Version: analysis.Version, Moves: moves}, false
}

func (c *Controller) keepAnalysis(k keptAnalysis) {
	if data, err := json.Marshal(k); k.id != 0 && err == nil {
		c.store.KeepNote(analysisPrefix+k.id.String(), data)
	}
}

// Kept says what there is of a result's game.
type Kept struct {
	HasMoves, Analysed bool
	Mistakes           int
}

// Kept looks a result up in the archive.
func (c *Controller) Kept(result play.Result) Kept {
	record, err := c.store.Archived(result.ID)
	k, analysed := c.loadAnalysis(result.ID, record)
	return Kept{HasMoves: err == nil, Analysed: analysed, Mistakes: analysis.Summarize(k.Turns, analysis.Unfinished).Mistakes}
}

type drill struct {
	game    play.ID
	mistake analysis.Turn
}

// dueDrills lists the mistakes that are neither solved nor missed today, the costliest first.
func (c *Controller) dueDrills(today time.Time) (due []drill) {
	for _, name := range c.store.NoteNames(analysisPrefix) {
		id, _ := play.ParseID(strings.TrimPrefix(name, analysisPrefix))
		k, found := c.readAnalysis(id)
		for _, turn := range k.Turns {
			if found && turn.IsMistake() {
				due = append(due, drill{id, turn})
			}
		}
	}
	progress := c.store.Progress()
	due = slices.DeleteFunc(due, func(d drill) bool {
		return progress[store.Drill(d.game, d.mistake.Move)] >= store.MissedOn(today)
	})
	slices.SortStableFunc(due, func(a, b drill) int { return cmp.Compare(b.mistake.Cost, a.mistake.Cost) })
	return due
}

// stuckGame is the game on the table if that is at a dead end, and so as good as lost, or else 0.
func (c *Controller) stuckGame() play.ID {
	if c.deadEnd && c.AtStake() {
		return c.game.ID()
	}
	return 0
}

// finishedGames reads the archive and the stuck game, on any goroutine.
func (c *Controller) finishedGames() func(play.ID) (solitaire.Record, error) {
	stuck, onTable := c.stuckGame(), c.game.Record()
	return func(id play.ID) (solitaire.Record, error) {
		if id == stuck {
			return onTable, nil
		}
		return c.store.Archived(id)
	}
}

// NextDrill looks in the background for a mistake to practise, and gives a review that is trying it, or nil.
func (c *Controller) NextDrill(then func(*Review)) {
	today, onTable := c.loop.Now(), c.game.Seed()
	if !c.AtStake() {
		onTable = 0
	}
	read, stuck := c.finishedGames(), c.stuckGame()
	var next *drill
	var record solitaire.Record
	c.drilling.start(c.loop, func(context.Context) {
		for _, d := range c.dueDrills(today) {
			record, _ = read(d.game)
			if _, current := c.loadAnalysis(d.game, record); current && (d.game == stuck || record.Seed != onTable) {
				next = &d
				return
			}
		}
	}, func() {
		if next == nil {
			then(nil)
			return
		}
		r := c.newReview(record, analysis.Lost, next.game)
		r.TryAgain(next.mistake)
		r.attempt.Drill = true
		then(r)
	})
}

// Unreviewed returns the latest finished games that have moves but no analysis.
func (c *Controller) Unreviewed() (latest []play.ID) {
	const lookBack = 50
	if id := c.stuckGame(); id != 0 {
		if _, analysed := c.loadAnalysis(id, c.game.Record()); !analysed {
			latest = append(latest, id)
		}
	}
	results := c.Results()
	for _, r := range slices.Backward(results[max(len(results)-lookBack, 0):]) {
		if kept := c.Kept(r); kept.HasMoves && !kept.Analysed && len(latest) < latestGames {
			latest = append(latest, r.ID)
		}
	}
	return latest
}

// AnalyseAll analyses and keeps games, as thinking that can be cancelled.
func (c *Controller) AnalyseAll(games []play.ID, done func()) {
	read := c.finishedGames()
	c.become(Thinking)
	c.think(LatestGames, func(ctx context.Context, progress func(float64)) {
		for i, id := range games {
			record, err := read(id)
			k, _ := c.loadAnalysis(id, record)
			if err == nil {
				k.Turns, err = analysis.Analyse(ctx, record, func(turn analysis.Turn) {
					progress((float64(i) + float64(turn.End)/float64(max(len(record.Moves), 1))) / float64(len(games)))
				})
			}
			if err == nil {
				c.keepAnalysis(k)
			}
		}
	}, func() {
		c.become(Idle)
		done()
	})
}
