//go:build linux && window

package windowtest

import (
	"archive/zip"
	"fmt"
	"image"
	"io/fs"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/require"

	"diplomat/resources"
	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/sight"
	"diplomat/ui/internal/words"
)

// commandSeed is a deal with an ace and its two open, which can be sent up.
const commandSeed = 6

// effect checks what a command does. It begins in the player's own game, after one draw from commandSeed. It calls
// run to choose the command. It ends in that game again, with any moves and with no sheet open.
type effect func(d *desk, run func())

// commandEffects has a row for each command, by the key of its label. The rows run in order, in one launch.
var commandEffects = []struct {
	key         words.Message
	check       effect
	desktopOnly bool
}{
	{key: "command.new", check: opensSheet("new.by_grade", "dialog.cancel")},
	{key: "command.my_games", check: opensSheet("games.on_table", "dialog.close")},
	{key: "command.daily", check: opensSheet("daily.explanation", "dialog.close")},
	{key: "command.seed", check: opensSheet("seed.explanation", "dialog.cancel")},
	{key: "command.statistics", check: opensSheet("stats.overview", "dialog.close")},
	{key: "command.settings", check: opensSheet("settings.text_size", "dialog.close")},
	{key: "command.help", check: opensSheet("help.strategy", "dialog.close")},
	{key: "command.lessons", check: opensSheet("lesson.introduction", "dialog.close")},
	{key: "command.about", check: opensSheet("about.licences", "dialog.close")},
	{key: "command.winnable", check: opensSheet("winnable.warning", "dialog.cancel")},
	{key: "command.drill", check: opensMode("drill.none")},
	{key: "command.puzzles", check: opensSheet("theme.win", "dialog.cancel")},
	{key: "command.puzzle_number", check: opensSheet("puzzle.open", "dialog.cancel")},
	{key: "command.review", check: opensMode("review.chance")},
	{key: "command.pause", check: pausesAndResumes, desktopOnly: true},
	{key: "command.spread", check: spreadsAndGathers, desktopOnly: true},
	{key: "command.find", check: findsCards},
	{key: "command.hint", check: pointsOutAMove},
	{key: "command.challenge", check: copiesAChallenge},
	{key: "command.save", check: savesTheGame},
	{key: "command.redo", check: redoes},
	{key: "command.undo", check: undoes},
	{key: "command.send_up", check: sendsUp},
	{key: "command.watch", check: startsAShow},
	{key: "command.restart", check: restarts},
	{key: "command.open", check: opensAGame},
	{key: "command.back_up", check: writesABackup},
	{key: "command.restore", check: restoresABackup},
	{key: "command.speech", check: switchesSpeech, desktopOnly: true},
	{key: "command.sound", check: switchesTheSound, desktopOnly: true},
	// Nothing can be clicked after these two.
	{key: "command.full_screen", check: fillsTheScreen, desktopOnly: true},
	{key: "command.quit", check: endsTheProgram, desktopOnly: true},
}

// Another test holds the messages to the code's list of commands.
func TestEveryCommandHasARow(t *testing.T) {
	var messages struct{ Command map[string]string }
	data, err := fs.ReadFile(resources.Languages, "languages/en/messages.toml")
	require.NoError(t, err)
	require.NoError(t, toml.Unmarshal(data, &messages))
	var commands, rows []words.Message
	for name := range messages.Command {
		commands = append(commands, words.Message("command."+name))
	}
	for _, row := range commandEffects {
		rows = append(rows, row.key)
	}
	require.ElementsMatch(t, commands, rows, "commandEffects must have one row for each command")
}

func TestEveryCommandHasItsEffect(t *testing.T) {
	t.Parallel()
	for _, language := range words.Languages() {
		t.Run(string(language), func(t *testing.T) {
			onBothDrivers(t, func(t *testing.T, d *desk) {
				d.words = words.In(language)
				d.prefer(fmt.Sprintf(`{"language": %q, "glideMilliseconds": 0}`, language))
				d.play(commandSeed)
				for _, row := range commandEffects {
					if row.desktopOnly && d.driver != desktop {
						continue
					}
					t.Log(row.key)
					d.returnToOneDraw()
					row.check(d, func() { d.command(row.key) })
				}
			})
		})
	}
}

// returnToOneDraw brings the player's own game to the position that every effect begins in.
func (d *desk) returnToOneDraw() {
	d.awaitOwnGame()
	oneDraw, _ := solitaire.Deal(commandSeed).Play(solitaire.Draw())
	moves := d.look().Table.Moves
	d.await("the saved game", func() bool { return d.saved().Moves() == moves })
	if d.saved() == oneDraw {
		return
	}
	if moves > 0 {
		d.command("command.restart")
		d.confirmIfAsked("restart.confirm", func(s sight.Answer) bool { return s.Table.Moves == 0 })
	}
	d.draw()
	d.await("the saved draw", func() bool { return d.saved() == oneDraw })
}

// confirmIfAsked waits for an outcome. If a sheet comes first, as it does when a game is at stake, it presses a button.
func (d *desk) confirmIfAsked(button words.Message, outcome func(sight.Answer) bool) {
	seen := d.awaitSight("a question or an outcome", func(s sight.Answer) bool {
		_, asked := d.findButton(s, button)
		return s.Sheet && asked || outcome(s)
	})
	if !outcome(seen) {
		d.closeSheet(button)
		d.awaitSight("the outcome", outcome)
	}
}

// opensSheet expects a sheet with a message that no other has, and closes it with a button.
func opensSheet(message, closer words.Message) effect {
	return func(d *desk, run func()) {
		run()
		d.awaitSight("a sheet with "+string(message), func(s sight.Answer) bool {
			return s.Sheet && strings.Contains(s.Text, d.words.Get(message))
		})
		d.closeSheet(closer)
	}
}

// opensMode expects another mode that shows a message, and leaves it.
func opensMode(message words.Message) effect {
	return func(d *desk, run func()) {
		run()
		d.awaitSight("a mode with "+string(message), func(s sight.Answer) bool {
			return !s.Sheet && strings.Contains(s.Text, d.words.Get(message))
		})
		d.press("dialog.close")
	}
}

func pausesAndResumes(d *desk, run func()) {
	d.awaitMessage("status.time")
	run()
	d.awaitMessage("status.paused")
	run()
	d.awaitMessage("status.time")
}

func spreadsAndGathers(d *desk, run func()) {
	run()
	spread := d.awaitSight("a spread waste", func(s sight.Answer) bool { return s.Table.WasteSpread })
	d.xdotool(tapOn(spread.Table.Tops[solitaire.Foundation(0)].Grip))
	d.awaitSight("a gathered waste", func(s sight.Answer) bool { return !s.Table.WasteSpread })
}

func findsCards(d *desk, run func()) {
	run()
	d.awaitMessage("find.all")
}

func pointsOutAMove(d *desk, run func()) {
	run()
	require.True(d.t, d.saved().Allows(d.awaitHint().Move))
}

func copiesAChallenge(d *desk, run func()) {
	run()
	d.awaitMessage("challenge.copied")
	if d.driver == desktop { // The simulator has no clipboard.
		seed, err := solitaire.ParseSeed(d.ask(sight.Question{Clipboard: true}).Clipboard)
		require.NoError(d.t, err)
		require.EqualValues(d.t, commandSeed, seed)
	}
}

func savesTheGame(d *desk, run func()) {
	path := d.willChoose("saved.diplomat")
	run()
	d.awaitSaved(path)
	record := recordIn(path)
	require.EqualValues(d.t, commandSeed, record.Seed)
	require.Equal(d.t, []solitaire.Move{solitaire.Draw()}, record.Moves)
}

func undoes(d *desk, run func()) {
	run()
	d.awaitMoves(0)
}

func redoes(d *desk, run func()) {
	d.command("command.undo")
	d.awaitMoves(0)
	run()
	d.awaitMoves(1)
}

func sendsUp(d *desk, run func()) {
	run()
	d.await("cards on the foundations", func() bool { return d.saved().CardsUp() >= 2 })
}

func startsAShow(d *desk, run func()) {
	run()
	d.press("show.step")
	d.awaitSight("a move by the coach", func(s sight.Answer) bool { return s.Table.Moves > 1 })
	d.press("show.stop")
	d.awaitSight("the end of the show", func(s sight.Answer) bool {
		_, showing := d.findButton(s, "show.stop")
		return !showing
	})
}

func restarts(d *desk, run func()) {
	run()
	d.closeSheet("restart.confirm")
	d.await("the deal", func() bool { return d.saved() == solitaire.Deal(commandSeed) })
}

func opensAGame(d *desk, run func()) {
	const line = "r4-f5 r3-f5"
	writeFile(d.t, d.willChoose("opened.diplomat"), fmt.Sprint("diplomat 1 seed ", commandSeed, " ", line))
	run()
	d.confirmIfAsked("file.open", func(s sight.Answer) bool { return s.Table.Moves == 2 })
	d.awaitMessage("file.practice")
	opened := solitairetest.Vector{Seed: commandSeed, Line: line}.Position(d.t)
	d.await("the opened game", func() bool { return d.saved() == opened })
}

func writesABackup(d *desk, run func()) {
	path := d.willChoose("backup.zip")
	run()
	d.awaitSaved(path)
	backup, err := zip.OpenReader(path)
	require.NoError(d.t, err)
	defer backup.Close()
	require.NotEmpty(d.t, backup.File)
}

func restoresABackup(d *desk, run func()) {
	writeFile(d.t, d.willChoose("other.zip"), readFile(d.t, "../../solitaire/store/testdata/v2/backup.zip"))
	run()
	d.awaitText(d.words.Count("backup.added", 1))
	d.closeSheet("dialog.close")
}

func (d *desk) awaitTick(command words.Message, on bool) {
	d.awaitSight(fmt.Sprint("the tick of ", command, " to be ", on), func(s sight.Answer) bool {
		return d.findMenuItem(s, command).Checked == on
	})
}

func switchesTheSound(d *desk, run func()) {
	for _, on := range []bool{true, false} {
		run()
		d.awaitTick("command.sound", on)
	}
	d.awaitMessage("settings.sound_off")
}

// switchesSpeech turns it off by its key, since the menu bar does not open while it is on.
func switchesSpeech(d *desk, run func()) {
	run()
	d.awaitTick("command.speech", true)
	d.awaitMessage("speech.missing")
	d.xdotool("key F2")
	d.awaitTick("command.speech", false)
}

func fillsTheScreen(d *desk, run func()) {
	run()
	d.awaitSight("a full screen", func(s sight.Answer) bool { return s.Size == image.Pt(screenWidth, screenHeight) })
}

func endsTheProgram(d *desk, run func()) {
	run()
	d.await("the end", d.running.hasEnded)
	require.True(d.t, d.running.ProcessState.Success())
}
