package ui

import (
	"cmp"

	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/game"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/screen/course"
	"diplomat/ui/internal/screen/dealing"
	"diplomat/ui/internal/screen/exercising"
	"diplomat/ui/internal/screen/playing"
	"diplomat/ui/internal/screen/settings"
	"diplomat/ui/internal/screen/sharing"
)

// sheets are the dialogs that more than one command opens.
type sheets struct {
	dealing  dealing.Sheets
	sharing  sharing.Sheets
	settings settings.Sheet
	course   course.Course
	puzzles  exercising.Puzzles
}

// openGame reads the data folder, and puts a game on the table.
func (a *App) openGame(launch Launch) mode.Shared {
	shelf, found := library.Open(a.frame.Loop, cmp.Or(launch.DataDir, device.DataDir(a.fyne)))
	shared := mode.Shared{Loop: a.frame.Loop, Library: shelf, Pace: new(mode.Pace)}
	a.game = game.New(shared, game.Launch{
		Found: found, Asked: launch.Seed, Last: a.settings.LastSeed, Grade: a.settings.LastGrade,
	})
	return shared
}

func (a *App) makeSheets(shared mode.Shared) {
	f := a.frame
	a.sheets.dealing = dealing.Sheets{Frame: f, Game: a.game}
	a.sheets.course = course.Course{Frame: f, Shared: shared, GuidedGame: a.sheets.dealing.GuidedGame}
	a.sheets.puzzles = exercising.Puzzles{
		Frame: f, Shared: shared, Own: a.game.Game, Place: &a.settings.PuzzleSet, Save: a.storeSettings,
	}
	a.visits = visits{frame: f, shared: shared, game: a.game, dealing: a.sheets.dealing}

	jobs := &sharing.Jobs{Frame: f}
	files := &device.Files{Window: a.window, Go: f.Loop.Go, Run: jobs.Run, Busy: a.holder(game.BehindFiles)}
	a.sheets.sharing = sharing.Sheets{
		Frame: f, Game: a.game, Files: files, Jobs: jobs,
		Settings: a.sheets.settings, WithRoom: a.sheets.dealing.WithRoom, Review: a.visits.reviewRecord,
	}
	files.AskToReplace = a.sheets.sharing.AskToReplace
	files.Block = a.sheets.sharing.Block
}

// makeBoard fills the window, and has it follow the present mode.
func (a *App) makeBoard() {
	f := a.frame
	a.playing = playing.New(f, a.game, playing.Links{
		NextDeal: a.sheets.dealing.NextDeal, Learn: a.sheets.course.Begin, HideCounters: &a.settings.HideCounters,
		TurnTutorOn: a.turnTutorOn, Interrupted: a.interrupted,
	})
	a.menu = &menu{frame: f, window: a.window}
	// This listener comes first, so that the game has the table again by the time that its cards are dealt.
	a.game.Listen(func(event mode.Event) {
		switch event.(type) {
		case mode.Dealt:
			f.Modes.ReturnToGame()
			a.rememberDeal()
		case mode.Moved: // Playing on declines the offer to go on with something else.
			a.sheets.course.ForgetPlace()
			a.sheets.puzzles.ForgetPlace()
		}
	})
	f.Modes = screen.NewModes(a.playing)
	f.Commands = &screen.Commands{All: a.commands(), Modes: f.Modes}
	f.Board = screen.NewBoard(f, a.menu.barHeight())
	f.Board.Notices = a.playing.Notices
	f.Board.OnUpdate = func() {
		a.menu.update()
		a.narrator.Notice()
	}
	f.Board.OnRemark = a.narrator.Remark
	f.Stage = kit.NewStage(a.window.Canvas(), f.Touch, f.Loop.Now)
	f.Stage.OnResize = a.followSize
	f.Stage.OnSheet = a.sheetMoved
	f.Stage.OnChange = a.narrator.Notice
	f.Stage.SetScreen(f.Board)

	f.Modes.OnEvent = func(event mode.Event) {
		a.narrator.Hear(event)
		f.Board.Hear(event)
	}
	f.Modes.OnSwitch = a.switched
	a.game.Library.OnChange = f.Board.Update
	a.rememberDeal()
}

func (a *App) interrupted() screen.Message {
	if lesson := a.sheets.course.Interrupted(); len(lesson.Items) > 0 {
		return lesson
	}
	return a.sheets.puzzles.Interrupted()
}

func (a *App) turnTutorOn() {
	a.settings.Tutor = true
	a.applySettings()
}

func (a *App) rememberDeal() {
	a.settings.LastSeed = a.game.Game().Seed()
	a.settings.LastGrade = a.game.Dealer.Grade
	a.storeSettings()
}

// switched follows a change of mode. The game waits, and thinks of nothing, while another mode has the table.
func (a *App) switched() {
	a.frame.Board.Switch()
	a.narrator.Switched()
	if a.frame.Modes.InGame() {
		a.game.Clock.Release(game.InAnotherMode)
		return
	}
	a.game.Cancel()
	a.game.Clock.Hold(game.InAnotherMode)
}

// sheetMoved follows the opening or closing of a sheet. What is chosen there should go by what other windows have done.
func (a *App) sheetMoved(open bool) {
	a.holder(game.BehindSheet)(open)
	if open {
		a.game.Library.Reread(func() {})
	}
}

// holder returns a function that is told when a reason to stop playing begins and ends.
func (a *App) holder(reason game.Hold) func(held bool) {
	return func(held bool) {
		if held {
			a.game.Clock.Hold(reason)
			a.frame.Board.Interrupt()
			return
		}
		a.game.Clock.Release(reason)
		a.frame.Board.Update()
	}
}
