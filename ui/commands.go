package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/theme"

	"diplomat/solitaire/play"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/screen/daily"
	"diplomat/ui/internal/screen/help"
	"diplomat/ui/internal/screen/statistics"
)

// commands is the one list from which the menu bar, the tablet's menu, the toolbar and the keys are made.
func (a *App) commands() []commandGroup {
	f, game := a.frame, a.game
	unfinished := func() bool { return a.isPlaying() && !game.Game().Position().Won() }
	results := &statistics.Sheet{Frame: f, Game: game, Keeper: a.sharing, Play: a.dealing.Play, Review: func(r play.Result) { a.showReview(game.ReviewResult(r)) }}
	today := screen.Command{Label: "command.daily", Icon: theme.CalendarIcon(), Run: daily.Calendar{Frame: f, Game: game, Play: a.dealing.Play}.Show}
	lessons := screen.Command{Label: "command.lessons", Icon: theme.DocumentIcon(), Run: a.course().Show}
	drill := screen.Command{Label: "command.drill", Icon: theme.ViewRefreshIcon(), Run: a.practiseMistakes}
	a.dealing.Others = []screen.Command{today, lessons, drill}
	return []commandGroup{
		{"menu.game", []screen.Command{
			{Label: "command.new", Icon: theme.ContentAddIcon(), Run: a.dealing.NewGame, Key: fyne.KeyN, WithCommandKey: true, Tool: "tool.new"},
			today,
			{Label: "command.restart", Icon: theme.MediaReplayIcon(), Run: a.dealing.Restart, Enabled: func() bool { return game.Game().Started() }, Key: fyne.KeyR, WithCommandKey: true},
			{Label: "command.seed", Icon: theme.GridIcon(), Run: a.dealing.Seed, Key: fyne.KeyG, WithCommandKey: true},
			{Label: "command.statistics", Icon: theme.ListIcon(), Run: results.Show, Key: fyne.KeyT, WithCommandKey: true},
			{Label: "command.settings", Icon: theme.SettingsIcon(), Run: a.choices.Show},
			{Label: "command.sound", Run: a.choices.ToggleSound, On: &a.settings.Sound, Key: fyne.KeyM},
			{Label: "command.full_screen", Run: a.toggleFullScreen, Key: fyne.KeyF11},
		}},
		{"menu.move", []screen.Command{
			{Label: "command.undo", Icon: theme.ContentUndoIcon(), Run: func() { a.undoer().Undo() }, Enabled: func() bool { return a.undoer().CanUndo() }, Key: fyne.KeyZ, WithCommandKey: true, Tool: "command.undo"},
			{Label: "command.redo", Icon: theme.ContentRedoIcon(), Run: game.Redo, Enabled: func() bool { return a.isPlaying() && game.Game().CanRedo() }, Key: fyne.KeyY, WithCommandKey: true, Tool: "command.redo"},
			{Label: "command.send_up", Icon: theme.UploadIcon(), Run: game.SendUp, Enabled: unfinished, Key: fyne.KeyU, Tool: "tool.send_up"},
			{Label: "command.spread", Icon: theme.VisibilityIcon(), Run: func() { a.playing.Table.SpreadWaste() }, Enabled: unfinished, Key: fyne.KeyS},
			{Label: "command.pause", Icon: theme.MediaPauseIcon(), Run: func() { a.playing.TogglePause() }, Enabled: func() bool { return a.isPlaying() && game.Game().UnderWay() }, Key: fyne.KeyP},
		}},
		{"menu.coach", []screen.Command{
			{Label: "command.hint", Icon: theme.QuestionIcon(), Run: game.Hint, Enabled: unfinished, Key: fyne.KeyH, Tool: "command.hint"},
			{Label: "command.watch", Icon: theme.MediaPlayIcon(), Run: game.Watch, Enabled: unfinished},
			{Label: "command.winnable", Icon: theme.SearchIcon(), Run: func() { a.playing.AskIfWinnable() }, Enabled: unfinished},
			{Label: "command.review", Icon: theme.HistoryIcon(), Run: a.reviewGame, Enabled: game.CanReview},
		}},
		{"menu.share", []screen.Command{
			{Label: "command.challenge", Icon: theme.ContentCopyIcon(), Run: a.sharing.CopyChallenge},
			{Label: "command.open", Icon: theme.FolderOpenIcon(), Run: func() { a.sharing.OpenGame("") }, Key: fyne.KeyO, WithCommandKey: true},
			{Label: "command.save", Icon: theme.DocumentSaveIcon(), Run: a.sharing.SaveGame, Key: fyne.KeyS, WithCommandKey: true},
			{Label: "command.back_up", Icon: theme.StorageIcon(), Run: a.sharing.BackUp},
			{Label: "command.restore", Icon: theme.DownloadIcon(), Run: a.sharing.Restore},
		}},
		{"menu.help", []screen.Command{
			{Label: "command.help", Icon: theme.HelpIcon(), Run: help.Sheets{Frame: f}.Show, Key: fyne.KeyF1},
			lessons, drill,
			{Label: "command.about", Icon: theme.InfoIcon(), Run: help.Sheets{Frame: f}.About},
		}},
	}
}

// typedKey offers a key to each thing that could want it, from the topmost down.
func (a *App) typedKey(key fyne.KeyName) {
	switch overlays := a.window.Canvas().Overlays(); {
	case overlays.Top() != nil: // one of Fyne's own dialogs or menus
		if kit.IsBack(key) && !a.keyboard.Escape() {
			overlays.Remove(overlays.Top())
		}
	case key == fyne.KeyF11: // behind a sheet too
		a.toggleFullScreen()
	case a.frame.Stage.TypedKey(key), a.menu.typedKey(key):
	case key == mobile.KeyBack && a.isPlaying():
		if driver, ok := a.fyne.Driver().(mobile.Driver); !a.screen().Interrupt() && ok {
			a.sharing.Quit(driver.GoBack)
		}
	default:
		a.screen().TypedKey(key)
	}
}
