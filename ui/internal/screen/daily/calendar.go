// Package daily is the calendar of daily deals.
package daily

import (
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"diplomat/solitaire/deals"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode/game"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

// firstMonth is the first whose deals are proved winnable.
var firstMonth = time.Date(2026, time.December, 1, 0, 0, 0, 0, time.UTC)

// Calendar shows a month at a time.
type Calendar struct {
	*screen.Frame
	Game *game.Mode
	Play func(deals.Day)
}

// Show opens this month.
func (c Calendar) Show() {
	today := c.Today().Time()
	c.show(today.AddDate(0, 0, 1-today.Day()))
	c.followTheDay(c.Today())
}

func (c Calendar) show(month time.Time) {
	next := month.AddDate(0, 1, 0)
	turn := func(name words.Message, icon fyne.Resource, to time.Time, allowed bool) *kit.Button {
		return kit.Tile("", icon, func() { c.show(to) }).Named(c.Get(name)).SetEnabled(allowed)
	}
	arrows := kit.Row(
		turn("speech.earlier_month", theme.NavigateBackIcon(), month.AddDate(0, -1, 0), month.After(firstMonth)),
		turn("speech.later_month", theme.NavigateNextIcon(), next, deals.DayOf(next) <= c.Today()),
	)
	legend := kit.Row(
		kit.Key(c.Get(markNames[library.Tried]), icon(library.Tried)),
		kit.Key(c.Get(markNames[library.Won]), icon(library.Won)),
		kit.Key(c.Get(markNames[library.WonCleanly]), icon(library.WonCleanly)),
	)
	head := kit.Beside(kit.Strong(c.Month(month)), arrows)
	days, today := c.days(month, next)
	body := newPage(head, days, kit.Column(kit.Gap, legend, kit.Caption(c.Get("daily.explanation"))))
	playToday := c.Button("daily.today", func() { c.Play(c.Today()) })
	c.Stage.Open(kit.Sheet{
		Key: sheetKey, Title: c.Get("command.daily"), Body: body, Wide: true,
		Buttons: []*kit.Button{c.Closer("dialog.close"), playToday.Primary()},
	})
	if today != nil {
		kit.ScrollTo(c.Stage.Top(), today)
	}
}

const sheetKey kit.SheetKey = "calendar"

// followTheDay shows the calendar anew if the day turns while it is open.
func (c Calendar) followTheDay(opened deals.Day) {
	c.Loop.After(time.Second, func() {
		switch {
		case !c.Stage.Shows(sheetKey):
		case c.Today() != opened:
			c.Show()
		default:
			c.followTheDay(opened)
		}
	})
}

const dayGap = 2

// days returns a month's days, and today's among them if it is there.
func (c Calendar) days(month, next time.Time) (all kit.Part, todays *kit.Button) {
	grid := kit.Grid[kit.Part](7, dayGap).Rigid()
	marks := library.Marks(c.Game.Library.Results(), c.Game.Dealer.Games())
	today := c.Today()
	for name := range strings.FieldsSeq(c.Get("daily.weekdays")) {
		grid.Add(kit.Caption(name).Centred())
	}
	for range (month.Weekday() + 6) % 7 { // Weeks start on Monday.
		grid.Add(kit.Caption(""))
	}
	for day := deals.DayOf(month); day < deals.DayOf(next); day++ {
		mark := marks[deals.Daily(day)]
		if day > today {
			mark = library.Untried
		}
		tile := kit.Tile(strconv.Itoa(day.Time().Day()), icon(mark), func() { c.Play(day) }).SetEnabled(day <= today)
		tile.Named(c.DayOfYear(day))
		if name, marked := markNames[mark]; marked {
			tile.Named(c.DayOfYear(day) + ", " + c.Get(name))
		}
		if day == today {
			tile.Chosen()
			todays = tile
		}
		grid.Add(tile)
	}
	return grid, todays
}

var markNames = map[library.Mark]words.Message{
	library.Tried: "daily.tried", library.Won: "stats.won", library.WonCleanly: "stats.clean_win",
}

func icon(mark library.Mark) fyne.Resource {
	return [...]fyne.Resource{
		library.Untried:    kit.BlankIcon,
		library.Tried:      theme.RadioButtonIcon(),
		library.Won:        theme.NewSuccessThemedResource(theme.ConfirmIcon()),
		library.WonCleanly: theme.NewPrimaryThemedResource(kit.StarIcon),
	}[mark]
}
