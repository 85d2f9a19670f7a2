package ui

import (
	"strings"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/words"
)

// tabletMenu is what a tablet's menu offers. The other commands stand where they are used: on the toolbar, under
// New, in the statistics and in the settings.
var tabletMenu = []mode.Command{
	mode.NewGame, mode.Restart, mode.Review, mode.AskIfWinnable, mode.Watch, mode.FindCard,
	mode.Statistics, mode.Share, mode.Settings, mode.Help,
}

// showSheet is the tablet's menu. On a desktop it has every command, since Fyne's menu bar cannot be read aloud.
func (m *menu) showSheet() {
	f := m.frame
	body := m.everyCommand()
	if f.Touch {
		body = m.tiles()
	}
	f.Stage.Open(kit.Sheet{
		Key: "menu", Title: f.Get("tool.menu"), Body: body, Wide: true,
		Buttons: []*kit.Button{f.Closer("dialog.close")},
	})
}

func (m *menu) everyCommand() kit.Part {
	f := m.frame
	body := kit.Columns(3, kit.Air)
	// In this order the columns come out level.
	for _, title := range []words.Message{"menu.game", "menu.move", "menu.share", "menu.coach", "menu.help"} {
		column := kit.Column(0, kit.Strong(f.Get(title)).In(kit.Brass))
		for _, c := range m.commandsIn(title) {
			column.Add(f.Item(c.ID).Compact())
		}
		body.Add(column)
	}
	return body
}

func (m *menu) tiles() kit.Part {
	f := m.frame
	var tiles []*kit.Button
	for _, id := range tabletMenu {
		c := f.Commands.Find(id)
		tile := kit.Tile(strings.TrimSuffix(f.Get(c.Label), "…"), c.Icon, f.Closing(f.Commands.Runner(id)))
		tiles = append(tiles, tile.Roomy().SetEnabled(f.Commands.Action(id).Enabled))
	}
	return kit.Tiles(5, kit.Scaled(115), tiles...)
}

// showSharing has the ways to pass a game on, and to take one in.
func (m *menu) showSharing() {
	f := m.frame
	items := kit.Column(0,
		f.Item(mode.CopyChallenge), f.Item(mode.EnterSeed), f.Item(mode.SaveFile), f.Item(mode.OpenFile))
	f.Open("tool.share", items, f.Closer("dialog.close"))
}
