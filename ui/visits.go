package ui

import (
	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/mode/game"
	"diplomat/ui/internal/mode/review"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/screen/dealing"
	"diplomat/ui/internal/screen/exercising"
	"diplomat/ui/internal/screen/reviewing"
)

// visits opens the modes that take the game's place for a while. It is the only part that knows more than one.
type visits struct {
	frame   *screen.Frame
	shared  mode.Shared
	game    *game.Mode
	dealing dealing.Sheets
}

// review opens a review. When the player closes it, back is called, unless it is nil.
func (v visits) review(subject review.Subject, back func()) {
	links := reviewing.Links{TryAgain: v.tryAgain, PlayOn: v.playOn}
	v.frame.Stage.Close()
	v.frame.Modes.Visit(reviewing.New(v.frame, review.New(v.shared, subject), links), back)
}

// canReview reports whether there is a game for reviewOwnGame.
func (v visits) canReview() bool {
	return v.frame.Modes.InGame() && (v.game.Game().Started() || len(v.shared.Library.Results()) > 0)
}

// reviewOwnGame reviews the game on the table or, before its first move, the latest result.
func (v visits) reviewOwnGame() {
	own := v.game.Game()
	if own.Started() {
		v.review(review.OwnGame(v.shared, own, v.game.DeadEnd()), nil)
		return
	}
	results := v.shared.Library.Results()
	v.reviewResult(results[len(results)-1], nil)
}

// reviewResult reads the game first. A result from before the archive has no moves.
func (v visits) reviewResult(result play.Result, back func()) {
	v.shared.Library.Fetch(result.ID, func(record solitaire.Record, err error) {
		if err != nil {
			v.frame.Tell("review.title", v.frame.Get("review.no_moves"))
			return
		}
		v.review(review.PastGame(v.shared, v.game.Game(), record), back)
	})
}

func (v visits) reviewRecord(record solitaire.Record) {
	v.review(review.OpenedGame(v.shared, v.game.Game(), record), nil)
}

func (v visits) tryAgain(e exercise.Exercise) {
	v.frame.Modes.Descend(&exercising.View{Frame: v.frame, Exercise: exercise.New(v.shared, e)})
}

func (v visits) practiseMistakes() {
	own := v.game.Game()
	series := exercise.NewSeries(v.shared, own, exercise.OwnSlips(v.shared.Library, own, v.game.DeadEnd()))
	v.frame.Modes.Visit(exercising.NewSeries(v.frame, series, "drill.none"), nil)
}

func (v visits) playOn(record solitaire.Record) {
	v.dealing.WithRoom(func() { v.game.Dealer.Practise(record, play.Dealt) })
}
