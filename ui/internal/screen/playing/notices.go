package playing

import (
	"diplomat/solitaire/store"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

// oneTimeTroubles stay until the player closes them.
var oneTimeTroubles = []struct {
	trouble store.Trouble
	message words.Message
}{
	{store.GameDamaged, "notice.game_damaged"},
	{store.ResultsDamaged, "notice.results_damaged"},
	{store.NewerFiles, "notice.newer"},
}

// Notices tells of the saved files. That saving fails is told in every mode, and the rest in the game.
func (v *View) Notices() (items []screen.Item) {
	f := v.frame
	shelf := v.game.Library
	trouble := shelf.Trouble()
	say := func(text string) { items = append(items, screen.Paragraph(text).In(kit.Brass)) }

	if cause := shelf.WhyNotSaved(); cause != nil && trouble&store.NotSaved != 0 {
		say(f.Fill("notice.not_saved", words.With{"Cause": f.FileError(cause)}))
	}
	if !f.Modes.InGame() {
		return items
	}
	for _, t := range oneTimeTroubles {
		if trouble&t.trouble != 0 {
			say(f.Get(t.message))
		}
	}
	if trouble&^store.NotSaved != 0 {
		items = append(items, screen.Row(f.Choice("dialog.close", shelf.DismissTrouble)))
	}
	return items
}
