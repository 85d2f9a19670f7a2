// Package daily is the calendar of daily deals.
package daily

import (
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/ui/internal/controller"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
)

// firstMonth is the first whose deals are proved winnable.
var firstMonth = time.Date(2026, time.December, 1, 0, 0, 0, 0, time.UTC)

// Calendar shows a month at a time.
type Calendar struct {
	*screen.Frame
	Game *controller.Controller
	Play func(solitaire.Seed)
}

// Show opens this month.
func (c Calendar) Show() {
	today := c.Game.Today().Time()
	c.show(today.AddDate(0, 0, 1-today.Day()))
	c.followTheDay(c.Game.Today())
}

func (c Calendar) show(month time.Time) {
	today, next := c.Game.Today(), month.AddDate(0, 1, 0)
	turn := func(icon fyne.Resource, to time.Time, allowed bool) *kit.Button {
		return kit.Tile("", icon, func() { c.show(to) }).SetEnabled(allowed)
	}
	head := kit.Beside(kit.Strong(c.Month(month)), kit.Row(
		turn(theme.NavigateBackIcon(), month.AddDate(0, -1, 0), month.After(firstMonth)), turn(theme.NavigateNextIcon(), next, deals.DayOf(next) <= today)))
	legend := kit.Row(
		kit.Key(c.Get("daily.tried"), icon(controller.Tried)), kit.Key(c.Get("stats.won"), icon(controller.Won)),
		kit.Key(c.Get("stats.clean_win"), icon(controller.WonCleanly)))
	body := kit.Column(kit.Gap, head, c.days(month, next), legend, kit.Caption(c.Get("daily.explanation")))
	playToday := c.Button("daily.today", func() { c.play(c.Game.Today()) })
	c.Stage.Open(kit.Sheet{
		Key: sheetKey, Title: c.Get("command.daily"), Body: body,
		Buttons: []*kit.Button{c.Closer("dialog.close"), playToday.Primary()},
	})
}

const sheetKey kit.SheetKey = "calendar"

// followTheDay shows the calendar anew if the day turns while it is open.
func (c Calendar) followTheDay(opened deals.Day) {
	c.Loop.After(time.Second, func() {
		switch {
		case !c.Stage.Shows(sheetKey):
		case c.Game.Today() != opened:
			c.Show()
		default:
			c.followTheDay(opened)
		}
	})
}

func (c Calendar) days(month, next time.Time) kit.Part {
	grid, marks, today := kit.Grid[kit.Part](7, 2).Rigid(), c.Game.Marks(), c.Game.Today()
	for name := range strings.FieldsSeq(c.Get("daily.weekdays")) {
		grid.Add(kit.Caption(name).Centred())
	}
	for range (month.Weekday() + 6) % 7 { // weeks start on Monday
		grid.Add(kit.Caption(""))
	}
	for day := deals.DayOf(month); day < deals.DayOf(next); day++ {
		mark := marks[deals.Daily(day)]
		if day > today {
			mark = controller.Untried
		}
		tile := kit.Tile(strconv.Itoa(day.Time().Day()), icon(mark), func() { c.play(day) }).SetEnabled(day <= today)
		if day == today {
			tile.Chosen()
		}
		grid.Add(tile)
	}
	return grid
}

func icon(mark controller.Mark) fyne.Resource {
	return [...]fyne.Resource{
		controller.Untried: kit.BlankIcon, controller.Tried: theme.RadioButtonIcon(), controller.Won: theme.NewSuccessThemedResource(theme.ConfirmIcon()),
		controller.WonCleanly: theme.NewPrimaryThemedResource(kit.StarIcon),
	}[mark]
}

// play goes back to a day's game if that is under way.
func (c Calendar) play(day deals.Day) {
	c.Stage.Close()
	if seed := deals.Daily(day); seed != c.Game.Game().Seed() || !c.Game.AtStake() {
		c.Play(seed)
	}
}
