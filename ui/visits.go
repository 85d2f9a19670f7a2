package ui

import (
	"diplomat/solitaire"
	"diplomat/ui/internal/controller"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/screen/learning"
	"diplomat/ui/internal/screen/review"
	"diplomat/ui/words"
)

// visit puts another screen in the game's place; nil brings the game back.
func (a *App) visit(next screen.Visit) {
	if last, visiting := a.screen().(screen.Visit); visiting {
		last.Close()
	}
	a.frame.Stage.Close()
	if a.hold(controller.OnAnotherScreen, next != nil); next == nil {
		a.frame.Stage.SetScreen(a.playing)
	} else {
		a.frame.Stage.SetScreen(next)
	}
	a.game.Cancel() // tells all that is derived
}

func (a *App) leave() { a.visit(nil) }

func (a *App) isPlaying() bool {
	_, visiting := a.frame.Stage.Screen().(screen.Visit)
	return !visiting
}

// undoer is whatever takes moves back on the screen that is showing.
func (a *App) undoer() screen.Undoer {
	if visit, visiting := a.frame.Stage.Screen().(screen.Visit); visiting {
		return visit.Undoer()
	}
	return a.game
}

func (a *App) showReview(r *controller.Review, err error) {
	if err != nil {
		a.frame.Tell("review.title", a.frame.Get("review.no_moves"))
		return
	}
	a.visit(review.New(a.frame, r, review.Links{Leave: a.leave, NextDrill: a.practiseMistakes, PlayOn: a.playOn}))
}

func (a *App) reviewGame() { a.showReview(a.game.Review()) }

func (a *App) playOn(record solitaire.Record) {
	a.dealing.ConfirmLeaving("review.play_on", "review.play_on", func() { a.game.Practise(record) })
}

// practiseMistakes serves the next mistake, or offers to look for more.
func (a *App) practiseMistakes() {
	f := a.frame
	a.game.NextDrill(func(r *controller.Review) {
		if r != nil {
			a.showReview(r, nil)
			return
		}
		none := words.Message("drill.none")
		if last, reviewing := a.screen().(*review.Screen); reviewing && last.IsDrill() {
			none = "drill.done"
		}
		a.leave()
		if games := a.game.Unreviewed(); len(games) > 0 {
			f.Open("command.drill", kit.Paragraph(f.Count("drill.offer", len(games))), f.Closer("dialog.cancel"),
				f.Button("review.title", func() { a.game.AnalyseAll(games, a.practiseMistakes) }).Primary())
		} else {
			f.Tell("command.drill", f.Get(none))
		}
	})
}

func (a *App) course() learning.Course {
	return learning.Course{Frame: a.frame, Game: a.game, Visit: a.visit, EasyDeal: a.dealing.EasyDeal}
}
