package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"diplomat/solitaire"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/screen/daily"
	"diplomat/ui/internal/screen/help"
	"diplomat/ui/internal/screen/statistics"
	"diplomat/ui/internal/words"
)

// commands lists every command. Where two have one key, the first that the present mode has takes it.
func (a *App) commands() []screen.Command {
	return slices.Concat(
		showCommands(),
		reviewCommands(),
		inMenu("menu.game", a.gameCommands()),
		inMenu("menu.move", a.moveCommands()),
		inMenu("menu.coach", a.coachCommands()),
		inMenu("menu.share", a.fileCommands()),
		inMenu("menu.help", a.helpCommands()),
		a.otherCommands(),
	)
}

func inMenu(title words.Message, commands []screen.Command) []screen.Command {
	for i := range commands {
		commands[i].Menu = title
	}
	return commands
}

func always(do func()) func() mode.Action {
	return func() mode.Action { return mode.Always(do) }
}

func when(condition func() bool, do func()) func() mode.Action {
	return func() mode.Action { return mode.When(condition(), do) }
}

// showsGame reports whether the cards on the table come from a game, which they do not in a lesson.
func (a *App) showsGame() bool { return a.frame.Modes.Present().Game() != nil }

func (a *App) gameCommands() []screen.Command {
	calendar := daily.Calendar{Frame: a.frame, Game: a.game, Play: a.sheets.dealing.PlayDaily}
	results := &statistics.Sheet{
		Frame: a.frame, Library: a.game.Library, Keeper: a.sheets.sharing,
		Play: a.sheets.dealing.Play, Unfinished: a.game.Dealer.Games, Review: a.visits.reviewResult,
		Train: a.sheets.puzzles.Begin, Learn: a.sheets.course.Take,
	}
	canRestart := func() bool { return a.showsGame() && a.frame.Modes.Present().Game().Started() }
	return []screen.Command{{
		ID: mode.NewGame, Label: "command.new", Short: "tool.new", Icon: theme.ContentAddIcon(),
		Key: fyne.KeyN, WithCommandKey: true, Ask: always(a.sheets.dealing.NewGame),
	}, {
		ID: mode.MyGames, Label: "command.my_games", Icon: theme.FolderIcon(),
		Key: fyne.KeyL, WithCommandKey: true, Ask: always(a.sheets.dealing.MyGames),
	}, {
		ID: mode.DailyDeal, Label: "command.daily", Icon: theme.CalendarIcon(), Ask: always(calendar.Show),
	}, {
		ID: mode.Restart, Label: "command.restart", Icon: theme.MediaReplayIcon(),
		Key: fyne.KeyR, WithCommandKey: true, Ask: when(canRestart, a.sheets.dealing.Restart),
	}, {
		ID: mode.EnterSeed, Label: "command.seed", Icon: theme.GridIcon(),
		Key: fyne.KeyG, WithCommandKey: true, Ask: always(a.sheets.dealing.Seed),
	}, {
		ID: mode.Statistics, Label: "command.statistics", Icon: theme.ListIcon(),
		Key: fyne.KeyT, WithCommandKey: true, Ask: always(results.Show),
	}, {
		ID: mode.Settings, Label: "command.settings", Icon: theme.SettingsIcon(), Ask: always(a.sheets.settings.Show),
	}, {
		ID: mode.Sound, Label: "command.sound", On: &a.settings.Sound,
		Key: fyne.KeyM, Ask: always(a.sheets.settings.ToggleSound),
	}, {
		ID: mode.Speech, Label: "command.speech", On: &a.settings.Speech,
		Key: fyne.KeyF2, Ask: when(a.sheets.settings.CanSpeak, a.sheets.settings.ToggleSpeech),
	}, {
		ID: mode.FullScreen, Label: "command.full_screen", Key: fyne.KeyF11, Ask: always(a.toggleFullScreen),
	}}
}

func (a *App) moveCommands() []screen.Command {
	hasWaste := func() bool { return a.frame.Modes.Present().Position().Len(solitaire.Waste) > 0 }
	spread := func() { a.frame.Board.Table.SpreadWaste() }
	hasCardsToFind := func() bool { return !a.frame.Modes.Present().Position().Won() }
	find := func() { a.frame.Board.Table.FindCards() }
	return []screen.Command{
		{ID: mode.Undo, Label: "command.undo", Icon: theme.ContentUndoIcon(), Key: fyne.KeyZ, WithCommandKey: true},
		{ID: mode.Redo, Label: "command.redo", Icon: theme.ContentRedoIcon(), Key: fyne.KeyY, WithCommandKey: true},
		{ID: mode.SendUp, Label: "command.send_up", Short: "tool.send_up", Icon: theme.UploadIcon(), Key: fyne.KeyU},
		{
			ID: mode.SpreadWaste, Label: "command.spread", Icon: theme.VisibilityIcon(),
			Key: fyne.KeyS, Ask: when(hasWaste, spread),
		},
		{
			ID: mode.FindCard, Label: "command.find", Icon: theme.SearchIcon(),
			Key: fyne.KeyL, Ask: when(hasCardsToFind, find),
		},
		{ID: mode.Pause, Label: "command.pause", Icon: theme.MediaPauseIcon(), Key: fyne.KeyP},
	}
}

func (a *App) coachCommands() []screen.Command {
	inOpenGame := func() bool { return a.frame.Modes.InGame() && !a.game.Position().Won() }
	return []screen.Command{{
		ID: mode.Hint, Label: "command.hint", Icon: theme.QuestionIcon(), Key: fyne.KeyH,
	}, {
		ID: mode.Watch, Label: "command.watch", Icon: theme.MediaPlayIcon(),
	}, {
		ID: mode.AskIfWinnable, Label: "command.winnable", Icon: theme.QuestionIcon(),
		Ask: when(inOpenGame, a.playing.AskIfWinnable),
	}, {
		ID: mode.Review, Label: "command.review", Icon: theme.HistoryIcon(),
		Key: fyne.KeyR, Ask: when(a.visits.canReview, a.visits.reviewOwnGame),
	}, {
		ID: mode.Puzzles, Label: "command.puzzles", Icon: theme.NewThemedResource(kit.StarIcon),
		Ask: always(a.sheets.puzzles.Choose),
	}, {
		ID: mode.PuzzleNumber, Label: "command.puzzle_number", Icon: theme.SearchIcon(),
		Ask: always(a.sheets.puzzles.AskForNumber),
	}, {
		ID: mode.Practise, Label: "command.drill", Icon: theme.ViewRefreshIcon(),
		Ask: always(a.visits.practiseMistakes),
	}}
}

func (a *App) fileCommands() []screen.Command {
	files := a.sheets.sharing
	return []screen.Command{{
		ID: mode.CopyChallenge, Label: "command.challenge", Icon: theme.ContentCopyIcon(),
		Ask: when(a.showsGame, files.CopyChallenge),
	}, {
		ID: mode.OpenFile, Label: "command.open", Icon: theme.FolderOpenIcon(),
		Key: fyne.KeyO, WithCommandKey: true, Ask: always(func() { files.OpenGame("") }),
	}, {
		ID: mode.SaveFile, Label: "command.save", Icon: theme.DocumentSaveIcon(),
		Key: fyne.KeyS, WithCommandKey: true, Ask: when(a.showsGame, files.SaveGame),
	}, {
		ID: mode.BackUp, Label: "command.back_up", Icon: theme.StorageIcon(), Ask: always(files.BackUp),
	}, {
		ID: mode.Restore, Label: "command.restore", Icon: theme.DownloadIcon(), Ask: always(files.Restore),
	}}
}

func (a *App) helpCommands() []screen.Command {
	manual := help.Sheets{Frame: a.frame}
	return []screen.Command{{
		ID: mode.Help, Label: "command.help", Icon: theme.HelpIcon(), Key: fyne.KeyF1, Ask: always(manual.Show),
	}, {
		ID: mode.Lessons, Label: "command.lessons", Short: "lesson.all", Icon: theme.DocumentIcon(),
		Ask: always(a.sheets.course.Show),
	}, {
		ID: mode.About, Label: "command.about", Icon: theme.InfoIcon(), Ask: always(manual.About),
	}}
}

// showCommands have no labels here, since those change as the show goes on.
func showCommands() []screen.Command {
	return []screen.Command{
		{ID: mode.PauseShow, Key: fyne.KeyP},
		{ID: mode.StepShow, Key: fyne.KeyRight},
		{ID: mode.ChangePace, Key: fyne.KeyUp},
		{ID: mode.Cancel},
	}
}

func reviewCommands() []screen.Command {
	return []screen.Command{
		{ID: mode.StepBack, Label: "review.back", Icon: theme.NavigateBackIcon(), Key: fyne.KeyLeft},
		{ID: mode.StepForward, Label: "review.on", Icon: theme.NavigateNextIcon(), Key: fyne.KeyRight},
		{ID: mode.Replay, Label: "review.replay", Icon: theme.MediaPlayIcon(), Key: fyne.KeyP},
		{ID: mode.NextSlip, Label: "review.next_slip", Icon: theme.MediaSkipNextIcon(), Key: fyne.KeyDown},
		{ID: mode.PreviousSlip, Key: fyne.KeyUp},
		{ID: mode.LeaveLine},
		{ID: mode.GoToStart, Key: fyne.KeyHome},
		{ID: mode.GoToEnd, Key: fyne.KeyEnd},
	}
}

func (a *App) otherCommands() []screen.Command {
	visiting := func() bool { return !a.frame.Modes.InGame() }
	return []screen.Command{
		{ID: mode.Share, Label: "tool.share", Icon: theme.MailSendIcon(), Ask: always(a.menu.showSharing)},
		{ID: mode.PlayHint, Key: fyne.KeyReturn},
		{ID: mode.Leave, Label: "dialog.close", Icon: theme.CancelIcon(), Ask: when(visiting, a.frame.Modes.Leave)},
		{ID: mode.Menu, Label: "tool.menu", Icon: theme.MenuIcon(), Key: fyne.KeyF10, Ask: always(a.menu.showSheet)},
		{ID: mode.Quit, Label: "command.quit", Key: fyne.KeyQ, WithCommandKey: true, Ask: always(a.quit)},
	}
}
