package reviewing

import (
	"math"
	"slices"

	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

// Message implements [screen.View]. It shows the list of slips, or one slip, or the moves that are being tried.
func (v *View) Message() (message screen.Message) {
	r := v.review
	_, aside := r.Side()
	slip, place := r.Focus()
	hint := v.Hinted(r.Adviser, v.thinking)
	switch {
	case len(hint.Items) > 0:
		message.Add(hint.Items...)
		message.Buttons = hint.Buttons
		message.Cards = hint.Cards
	case aside || r.Show() != nil:
		v.AddPointed(&message, r.Pointer())
	case place > 0:
		v.addSlip(&message, slip, place)
	default:
		message.Add(v.list()...)
		message.Add(v.furtherWays()...)
	}
	if aside && r.Show() == nil {
		message.Add(screen.Caption(v.Get("review.side_line")))
	}
	if aside {
		message.Buttons = append(message.Buttons, v.CommandChoice("review.leave_line", mode.LeaveLine))
	}
	if aside && place > 0 && len(hint.Items) == 0 {
		message.Buttons = append(message.Buttons, v.tryAgain(slip))
	}
	if r.Review != nil {
		// Under an upright table the panel is low, and the words must come first.
		at := 0
		if size := v.Stage.Size(); size.Height > size.Width {
			at = len(message.Items)
		}
		message.Items = slices.Insert(message.Items, at, screen.Kept(v.drawGraph()))
	}
	return message
}

// addSlip gives its two sentences the colours of the two moves on the table.
func (v *View) addSlip(message *screen.Message, slip teacher.Slip, place int) {
	r := v.review
	p := r.After(slip.Move)
	cost := v.Get("slip.small")
	if points := int(math.Round(100 * slip.Cost)); points > 1 {
		cost = v.Count("slip.cost", points)
	}
	message.Add(
		screen.Strong(v.OutOf("slip.place", place, len(r.Slips()))),
		screen.Lead(v.Fault(slip.Fault)).In(kit.Brass).Revealed(),
		screen.Lead(v.Better(p, slip)).In(kit.Sky),
		screen.Paragraph(v.Why(slip.Fault.Kind)),
		screen.Caption(cost),
	)
	message.Name(p, slip.BetterTurn(p)[0])
	message.Cards = append(message.Cards, slip.Fault.From.CardAt(p))
	if card, named := slip.Goal.CardAt(p); named {
		message.Cards = append(message.Cards, card)
	}
	message.Buttons = []screen.Choice{v.Choice("slip.all", r.ShowList)}
	if len(slip.Better) > 0 {
		message.Buttons = append(message.Buttons, v.Choice("tutor.show", r.ShowBetter))
	}
	message.Buttons = append(message.Buttons, v.tryAgain(slip))
}

func (v *View) tryAgain(slip teacher.Slip) screen.Choice {
	e := exercise.OfSlip(v.review.Game(), slip)
	e.GoesOn = v.review.Subject().GoesOn
	return v.Choice("review.try_again", func() {
		v.review.GoTo(slip.Move)
		v.links.TryAgain(e)
	}).Primary()
}

func (v *View) list() (items []screen.Item) {
	r := v.review
	if r.Review == nil {
		return []screen.Item{screen.Paragraph(v.Get("review.analysing"))}
	}
	items = append(items, screen.Lead(v.Story(*r.Review, r.Subject().Outcome)))
	if accuracy, telling := r.Review.Accuracy(); telling {
		items = append(items,
			screen.Strong(v.Fill("accuracy.of", words.With{"Number": v.Number(accuracy)})).In(kit.Brass),
			screen.Caption(v.Fill("accuracy.scale", words.With{"Number": v.Number(teacher.NoviceAccuracy)})))
	}
	for i, slip := range r.Slips() {
		label := v.Fill("slip.at", words.With{"Move": v.Number(slip.Move), "Fault": v.Fault(slip.Fault)})
		items = append(items, screen.Link(screen.Choice{Label: label, Do: func() { r.ShowSlip(i + 1) }}))
	}
	if len(r.Slips()) == 0 {
		items = append(items, screen.Paragraph(v.Get("slip.none")))
	}
	return items
}

func (v *View) furtherWays() []screen.Item {
	r := v.review
	items := []screen.Item{screen.Caption(v.Get("review.move_cards"))}
	if !r.Position().Won() {
		items = append(items, screen.Row(v.Choice("review.play_on", func() { v.links.PlayOn(r.FromHere()) })))
	}
	if r.Hindsight.Offered() {
		return slices.Concat(items, v.hindsight())
	}
	return items
}
