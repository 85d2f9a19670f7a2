//go:build linux && window

package windowtest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/ui/internal/sight"
	"diplomat/ui/internal/words"
)

// ask puts a question to the running program's probe.
func (d *desk) ask(question sight.Question) (answer sight.Answer) {
	p := d.running
	require.NoError(d.t, p.questions.Encode(question))
	require.NoError(d.t, p.answers.SetReadDeadline(time.Now().Add(patience)))
	require.NoError(d.t, json.NewDecoder(p.answers).Decode(&answer), "the program has ended or frozen")
	return answer
}

// look returns what the program shows. It may not yet have read the latest input, so tests wait for what they expect.
func (d *desk) look() sight.Answer { return d.ask(sight.Question{}) }

// awaitFrame waits until the desktop's program has read the input so far, which Fyne does once a frame.
func (d *desk) awaitFrame() { d.ask(sight.Question{Frames: 3}) }

// route locates each move of a game on the table.
func (d *desk) route(record solitaire.Record) []sight.Move {
	route := d.ask(sight.Question{Record: record.String()}).Route
	require.Len(d.t, route, len(record.Moves))
	return route
}

// awaitSight waits until what the program shows meets a condition, and returns it.
func (d *desk) awaitSight(what string, meets func(sight.Answer) bool) (seen sight.Answer) {
	d.t.Helper()
	met := within(patience, func() bool {
		seen = d.look()
		return meets(seen)
	})
	require.True(d.t, met, "waited in vain for %s, while the window said %q", what, seen.Text)
	return seen
}

func (d *desk) awaitText(text string) {
	d.t.Helper()
	d.awaitSight(fmt.Sprintf("%q", text), func(s sight.Answer) bool { return strings.Contains(s.Text, text) })
}

// awaitMessage waits for a message that has no placeholders.
func (d *desk) awaitMessage(key words.Message) {
	d.t.Helper()
	d.awaitText(d.words.Get(key))
}

// awaitReadout waits until the bar shows a value under a caption.
func (d *desk) awaitReadout(caption words.Message, value any) {
	d.t.Helper()
	d.awaitText(fmt.Sprintf("%s\n%v\n", d.words.Get(caption), value))
}

// awaitMoves waits until the position on the table, in whichever mode, is so many moves from its deal.
func (d *desk) awaitMoves(moves int) {
	d.t.Helper()
	d.awaitSight(fmt.Sprint(moves, " moves"), func(s sight.Answer) bool { return s.Table.Moves == moves })
}

func (d *desk) awaitNoSheet() sight.Answer {
	d.t.Helper()
	return d.awaitSight("the sheet to close", func(s sight.Answer) bool { return !s.Sheet })
}

// awaitOwnGame waits until the player's own game has the table, with no sheet over it.
func (d *desk) awaitOwnGame() {
	d.t.Helper()
	d.awaitMessage("status.single_moves")
}

// findButton returns the button with a label, preferring one that is enabled.
func (d *desk) findButton(s sight.Answer, label words.Message) (button sight.Button, found bool) {
	text := strings.TrimSuffix(d.words.Get(label), "…")
	for _, b := range s.Buttons {
		if strings.TrimSuffix(b.Label, "…") == text && !button.Enabled {
			button = b
			found = true
		}
	}
	return button, found
}

// awaitButton waits until a button is enabled, and scrolls it into view if need be.
func (d *desk) awaitButton(label words.Message) (button sight.Button) {
	d.t.Helper()
	if d.driver == desktop {
		d.awaitFrame() // The last press may yet move this button.
	}
	d.awaitSight("the button "+string(label), func(s sight.Answer) bool {
		button, _ = d.findButton(s, label)
		if button.Enabled && button.Below {
			d.scrollToward(label, button)
			return false
		}
		return button.Enabled && !button.Fresh
	})
	return button
}

func (d *desk) scrollToward(label words.Message, before sight.Button) {
	x := before.Area.Min.X + 9
	d.xdotool(fmt.Sprint("mousemove ", x, " 550 mousedown 1 mousemove ", x, " 450 mouseup 1"))
	d.awaitSight("the scroll", func(s sight.Answer) bool {
		now, _ := d.findButton(s, label)
		return now.Area != before.Area
	})
}

func (d *desk) press(label words.Message) {
	d.t.Helper()
	d.xdotool(tapOn(centre(d.awaitButton(label).Area)))
}

// closeSheet presses a button of the open sheet, and waits for the sheet to go.
func (d *desk) closeSheet(label words.Message) {
	d.t.Helper()
	d.press(label)
	d.awaitNoSheet()
}

// toolbarLabels has the commands whose label on the game's toolbar is not their own.
var toolbarLabels = map[words.Message]words.Message{"command.new": "tool.new", "command.send_up": "tool.send_up"}

// tabletWays has the buttons that lead to those commands which a tablet keeps where they are used.
var tabletWays = map[words.Message][]words.Message{
	"command.my_games":      {"tool.new", "games.title"},
	"command.daily":         {"tool.new", "command.daily"},
	"command.lessons":       {"tool.new", "lesson.all"},
	"command.puzzles":       {"tool.new", "puzzle.title"},
	"command.drill":         {"tool.new", "puzzle.title", "command.drill"},
	"command.puzzle_number": {"tool.new", "puzzle.title", "command.puzzle_number"},
	"command.seed":          {"tool.menu", "tool.share", "command.seed"},
	"command.challenge":     {"tool.menu", "tool.share", "command.challenge"},
	"command.open":          {"tool.menu", "tool.share", "command.open"},
	"command.save":          {"tool.menu", "tool.share", "command.save"},
	"command.back_up":       {"tool.menu", "command.statistics", "stats.keeping", "command.back_up"},
	"command.restore":       {"tool.menu", "command.statistics", "stats.keeping", "command.restore"},
	"command.about":         {"tool.menu", "command.help", "command.about"},
}

// command runs a command as a player would: from the menu bar, or from a tablet's toolbar or menu.
func (d *desk) command(key words.Message) {
	d.t.Helper()
	if d.driver == desktop {
		d.chooseFromMenuBar(key)
		return
	}
	seen := d.awaitNoSheet()
	for _, label := range []words.Message{key, toolbarLabels[key]} {
		if label == "" {
			continue
		}
		_, onToolbar := d.findButton(seen, label)
		if onToolbar {
			d.press(label)
			return
		}
	}
	way := tabletWays[key]
	if way == nil {
		way = []words.Message{"tool.menu", key}
	}
	for _, label := range way[:len(way)-1] {
		d.press(label)
	}
	key = way[len(way)-1]
	d.awaitButton(key)
	menu := d.awaitSight("the menu", func(s sight.Answer) bool { return s.Sheet })
	d.press(key)
	d.awaitSight("the menu to close", func(s sight.Answer) bool { return s.Text != menu.Text })
}

// chooseFromMenuBar goes by the arrow keys. They stop at every item, also at one that is not enabled.
func (d *desk) chooseFromMenuBar(key words.Message) {
	d.t.Helper()
	var item menuItem
	d.awaitSight("the command "+string(key), func(s sight.Answer) bool {
		item = d.findMenuItem(s, key)
		return item.Enabled && !s.Toolkits
	})
	// The keys keep xdotool's usual pace, since GLFW drops a second press of a key within the same millisecond.
	d.xdotool("key Alt_L " + strings.Repeat("Right ", item.column) + strings.Repeat("Down ", item.line+1) + "Return")
}

// menuItem is an item with its place in the menu bar.
type menuItem struct {
	sight.MenuItem
	column, line int
}

// findMenuItem returns a command's item, or the zero value if it has none.
func (d *desk) findMenuItem(s sight.Answer, key words.Message) menuItem {
	label := d.words.Get(key)
	isWanted := func(item sight.MenuItem) bool {
		withoutKeys, _, _ := strings.Cut(item.Label, "  (")
		return withoutKeys == label
	}
	for column, items := range s.Menus {
		line := slices.IndexFunc(items, isWanted)
		if line >= 0 {
			return menuItem{items[line], column, line}
		}
	}
	return menuItem{}
}

// draw taps the stock, and waits for the move.
func (d *desk) draw() {
	d.t.Helper()
	table := d.awaitNoSheet().Table
	d.xdotool(tapOn(table.Tops[solitaire.Stock].Grip))
	d.awaitMoves(table.Moves + 1)
}
