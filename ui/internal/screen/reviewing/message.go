package reviewing

import (
	"slices"

	"diplomat/solitaire/analysis"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/mode/review"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

// foremost is how many missed chances stand first.
const foremost = 5

// Message implements [screen.View].
func (v *View) Message() screen.Message {
	r := v.review
	var message screen.Message
	message.Add(screen.Kept(v.drawGraph()))
	_, aside := r.Side()
	hint := v.Hinted(r.Adviser, v.thinking)
	switch {
	case len(hint.Items) > 0:
		message.Add(hint.Items...)
		message.Buttons = hint.Buttons
	case aside || r.Show() != nil:
		message.Add(v.Pointed(r.Pointer())...)
	default:
		v.addMoment(&message)
		message.Add(v.summary()...)
		message.Add(v.furtherWays()...)
	}
	if aside && r.Show() == nil {
		message.Add(screen.Caption(v.Get("review.side_line")))
	}
	if aside {
		message.Buttons = append(message.Buttons, v.CommandChoice("review.leave_line", mode.LeaveLine))
	}
	return message
}

// addMoment tells what happened at the move that is on the table.
func (v *View) addMoment(message *screen.Message) {
	r := v.review
	missed, wasMissed := r.Findings.MissedAt(r.At())
	mistake, erred := r.Findings.MistakeAt(r.At())
	if wasMissed {
		message.Add(v.missed(missed)...)
		message.Buttons = v.ways([]steps.Step{missed.Step})
	}
	if erred {
		message.Add(v.mistake(mistake)...)
	}
	switch hasSteps := len(mistake.Steps) > 0; {
	case hasSteps && wasMissed:
		message.Add(screen.Row(v.Choice("review.show_plan", func() { r.ShowBetter(r.At(), mistake.Steps) })))
	case hasSteps:
		message.Buttons = v.ways(mistake.Steps)
	}
	message.Add(v.luck()...)
}

// ways lets the player watch some steps, or try them.
func (v *View) ways(better []steps.Step) []screen.Choice {
	r := v.review
	tryAgain := func() {
		v.links.TryAgain(exercise.Exercise{Game: r.Game(), At: r.At(), Steps: better, GoesOn: r.Subject().GoesOn})
	}
	return []screen.Choice{
		v.Choice("review.show_better", func() { r.ShowBetter(r.At(), better) }),
		v.Choice("review.try_again", tryAgain).Primary(),
	}
}

func (v *View) missed(missed steps.Missed) []screen.Item {
	title := words.Message("review.missed")
	if missed.AtEnd {
		title = "review.left"
	}
	items := []screen.Item{screen.Strong(v.Get(title)).In(kit.Brass), screen.Lead(v.Goal(missed.Goal)).Revealed()}
	if missed.Buried {
		items = append(items, screen.Caption(v.Get("review.buried")))
	}
	if missed.Times > 1 {
		items = append(items, screen.Caption(v.Count("review.missed_times", missed.Times)))
	}
	return items
}

// goalsListed is how many of a mistake's steps are named before it is shown.
const goalsListed = 3

func (v *View) mistake(mistake review.Mistake) []screen.Item {
	fall := words.With{"Before": v.Percent(mistake.Chance), "After": v.Percent(mistake.Chance - mistake.Cost)}
	items := []screen.Item{screen.Strong(v.Fill("review.cost", fall)).In(kit.Coral)}
	switch {
	case len(mistake.Steps) == 0:
		return append(items, screen.Paragraph(v.Get("review.just_draw")).Revealed())
	case len(mistake.Steps) == 1:
		return append(items, screen.Lead(v.Goal(mistake.Steps[0].Goal)).Revealed())
	case mistake.HasGoal:
		items = append(items, screen.Lead(v.Goal(mistake.Goal)).Revealed())
	}
	items = append(items, screen.Caption(v.Count("review.in_steps", len(mistake.Steps))))
	for i, step := range mistake.Steps[:min(len(mistake.Steps), goalsListed)] {
		items = append(items, screen.Caption(v.Number(i+1)+". "+v.ShortGoal(step.Goal)))
	}
	return items
}

// luck tells of a card that changed much, at the move that brings it.
func (v *View) luck() []screen.Item {
	findings := v.review.Findings
	turn, known := findings.TurnAt(v.review.At())
	card, came := findings.CardAfter(turn)
	after, afterKnown := findings.ChanceAt(turn.End)
	if !known || !came || !afterKnown || !turn.IsSwing() || v.review.At() != turn.End-1 {
		return nil
	}
	what := words.Message("review.bad_card")
	if turn.Luck > 0 {
		what = "review.good_card"
	}
	text := v.Fill(what, words.With{"Card": v.Card(card), "After": v.Percent(after)})
	return []screen.Item{screen.Paragraph(text).In(kit.Sky)}
}

func (v *View) summary() (items []screen.Item) {
	r := v.review
	findings := r.Findings
	if findings.Chances == nil {
		return []screen.Item{screen.Caption(v.Get("review.analysing"))}
	}
	link := func(move int, label string) {
		items = append(items, screen.Link(screen.Choice{Label: label, Do: func() { r.GoTo(move) }}))
	}
	for _, mistake := range findings.Mistakes {
		points := v.Count("count.points", screen.Points(mistake.Cost))
		label := v.Fill("review.key_mistake", words.With{"Move": v.Number(mistake.Fork), "Points": points})
		if mistake.HasGoal {
			label += ". " + v.ShortGoal(mistake.Goal)
		}
		link(mistake.Fork, label)
	}
	items = append(items, screen.Strong(v.Tally(*findings.Chances)))
	for _, missed := range findings.Chances.Foremost(foremost) {
		link(missed.Move, v.Fill("review.key_missed", words.With{
			"Move": v.Number(missed.Move), "Goal": v.ShortGoal(missed.Goal),
		}))
	}
	if more := len(findings.Missed()) - foremost; more > 0 {
		items = append(items, screen.Caption(v.Count("review.more_missed", more)))
	}
	return append(items, v.story()...)
}

// story says what the game came down to. Where chances were missed, they have said it.
func (v *View) story() []screen.Item {
	findings := v.review.Findings
	switch {
	case !findings.Analysed:
		return []screen.Item{screen.Caption(v.Get("review.analysing"))}
	case len(findings.Missed()) > 0:
		return nil
	}
	summary := analysis.Summarize(findings.Turns, v.review.Subject().Outcome)
	summary.Mistakes = len(findings.Mistakes)
	return []screen.Item{screen.Paragraph(v.Summary(summary))}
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
