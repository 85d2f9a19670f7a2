// Package statistics is the sheet of results: figures, history, and backups and exports.
package statistics

import (
	"io"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

// Keeper takes the results in and out of files.
type Keeper interface {
	BackUp()
	Restore()
	Export(name string, write func(io.Writer, []play.Result) error)
	Reset()
	UndoReset()
}

// Sheet shows the results.
type Sheet struct {
	*screen.Frame
	Library *library.Library
	Keeper  Keeper
	Play    func(solitaire.Seed)
	// Unfinished lists the games that have no result yet.
	Unfinished func() []*play.Game
	// Review opens the review of a result, and calls back when the player closes it.
	Review func(result play.Result, back func())
	// Train opens puzzles.
	Train func(exercise.Choice, ...exercise.Outcome)
	// Learn starts the lesson of a name.
	Learn func(name string)

	withoutHelp bool
	tab, page   int
	studying    bool // Games are being judged for it.
}

const sheetKey kit.SheetKey = "stats.title"

const (
	overviewTab = iota
	progressTab
	historyTab
	filesTab
)

// Show opens the sheet.
func (s *Sheet) Show() { s.show(overviewTab, 0) }

func (s *Sheet) show(tab, page int) {
	s.tab = tab
	s.page = page
	results := s.Library.Results()
	body := kit.Column(kit.Air)
	if len(results) > 0 && tab != filesTab {
		body.Add(kit.Check(s.Get("stats.without_help"), s.withoutHelp, func() {
			s.withoutHelp = !s.withoutHelp
			s.show(tab, 0)
		}))
	}
	if count := len(s.Unfinished()); count > 0 && tab == overviewTab {
		toList := s.Button("command.my_games", s.Commands.Runner(mode.MyGames))
		body.Add(kit.Beside(kit.Paragraph(s.Count("stats.unfinished", count)), toList))
	}
	if s.withoutHelp {
		results = library.WithoutHelp(results)
	}
	switch {
	case tab == filesTab:
		body = s.fileActions()
	case tab == progressTab:
		body.Add(s.progress(results)...)
	case len(results) == 0 && len(s.Library.Results()) > 0:
		body.Add(kit.Paragraph(s.Get("stats.all_helped")).Centred())
	case len(results) == 0:
		body.Add(kit.Paragraph(s.Get("stats.empty")).Centred())
	case tab == historyTab:
		body.Add(s.history(results, page))
	default:
		body.Add(s.overview(results)...)
	}
	tabs := []words.Message{"stats.overview", "progress.title", "stats.history", "stats.keeping"}
	sheet := s.Tabbed("stats.title", tabs, tab, func(tab int) { s.show(tab, 0) }, body)
	sheet.Page += page * len(tabs)
	s.Stage.Open(sheet)
}

// fileActions offers to back up, restore, export and reset the results.
func (s *Sheet) fileActions() *kit.Box {
	hasResults := len(s.Library.Results()) > 0
	group := func(text words.Message, buttons ...*kit.Button) kit.Part {
		return kit.Column(kit.Gap, kit.Paragraph(s.Get(text)), kit.Grid(2, kit.Gap, buttons...))
	}
	export := func(label words.Message, name string, write func(io.Writer, []play.Result) error) *kit.Button {
		return s.Button(label, func() { s.Keeper.Export(name, write) }).SetEnabled(hasResults)
	}
	return kit.Column(2*kit.Air,
		group("backup.explanation",
			s.Button("command.back_up", s.Keeper.BackUp),
			s.Button("command.restore", s.Keeper.Restore)),
		group("stats.export_explanation",
			export("stats.export", "diplomat.csv", store.WriteCSV),
			export("stats.export_danish", "diplomat-dk.csv", store.WriteSemicolonCSV)),
		group("stats.reset_explanation",
			s.Button("stats.reset", s.Keeper.Reset).SetEnabled(hasResults),
			s.Button("stats.undo_reset", s.Keeper.UndoReset).SetEnabled(s.Library.LastReset() != "")))
}
