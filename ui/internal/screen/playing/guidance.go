package playing

import (
	"diplomat/solitaire/store"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/game"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

var tipTexts = map[store.Topic]words.Message{
	game.HintTip:     "guided.hint",
	game.SendUpTip:   "guided.send_up",
	game.SignTip:     "guided.sign",
	game.UndoTip:     "guided.undo",
	game.WasteTip:    "guided.waste",
	game.CountersTip: "guided.counters",
}

// guidance is a guided game's tip or, between tips, a reminder of where help is.
func (v *View) guidance() screen.Message {
	f := v.frame
	topic, due := v.game.Guidance.Tip()
	if !due || topic == game.CountersTip && *v.links.HideCounters {
		return screen.Message{
			Items:   []screen.Item{screen.Paragraph(f.Get("guided.watching"))},
			Buttons: []screen.Choice{v.wayOut(), f.CommandChoice("command.hint", mode.Hint).Primary()},
			Aside:   true,
			Routine: true,
		}
	}
	return screen.Message{
		Items:   []screen.Item{screen.Lead(f.Get(tipTexts[topic]))},
		Buttons: []screen.Choice{f.Choice("guided.got_it", v.game.Guidance.Dismiss).Primary()},
		Aside:   true,
	}
}

// wayOut ends the guidance.
func (v *View) wayOut() screen.Choice {
	f := v.frame
	return f.Choice("guided.end", func() {
		v.game.Guidance.End()
		f.Say(f.Get("guided.ended"))
	})
}

func (v *View) tutorOffer() screen.Message {
	f := v.frame
	accept := func() {
		v.game.Tutor.EndOffer()
		v.links.TurnTutorOn()
		f.Say(f.Get("tutor.in_settings"))
	}
	return screen.Message{
		Items: []screen.Item{screen.Lead(f.Get("tutor.offer"))},
		Buttons: []screen.Choice{
			f.Choice("tutor.decline", v.game.Tutor.EndOffer),
			f.Choice("tutor.accept", accept).Primary(),
		},
		Aside: true,
	}
}
