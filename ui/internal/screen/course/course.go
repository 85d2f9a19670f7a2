// Package course is the list of lessons, and the view of one being taken.
package course

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2/theme"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/lesson"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/learning"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

// lessonsInRules is how many lessons teach the rules. The rest teach strategy.
const lessonsInRules = 5

// Course offers the lessons.
type Course struct {
	*screen.Frame
	Shared mode.Shared
	// GuidedGame is offered once the rules are learnt, and after the last lesson.
	GuidedGame func()
}

func (c Course) hasLearnt(l lesson.Lesson) bool { return c.Shared.Library.Progress.HasLearnt(l.Name) }

// Show lists the lessons.
func (c Course) Show() {
	deck := c.TileDeck(46)
	var tiles []*kit.Button
	for i, l := range lesson.All() {
		tile := c.Tile(deck, l.Picture, fmt.Sprint(i+1, ". ", l.Title(c.Language())), func() { c.take(i, 0) })
		if c.hasLearnt(l) {
			tile.Badged(theme.NewSuccessThemedResource(theme.ConfirmIcon()))
		}
		tiles = append(tiles, tile)
	}
	group := func(title words.Message, tiles []*kit.Button) kit.Part {
		return kit.Column(kit.Gap, kit.Strong(c.Get(title)).In(kit.Brass), kit.Tiles(5, 120, tiles...))
	}
	begin := c.Fill("lesson.begin", words.With{"Number": c.Number(c.next() + 1)})
	c.Stage.Open(kit.Sheet{
		Key: "lessons", Title: c.Get("command.lessons"), Wide: true,
		Body: kit.Column(kit.Air,
			group("help.rules", tiles[:lessonsInRules]),
			group("help.strategy", tiles[lessonsInRules:]),
			kit.Caption(c.Get("lesson.introduction"))),
		Buttons: []*kit.Button{
			c.Closer("dialog.close"),
			c.Button("lesson.guided_game", c.GuidedGame),
			kit.NewButton(begin, c.Begin).Primary(),
		},
	})
}

// Begin starts the first lesson that is not learnt.
func (c Course) Begin() { c.take(c.next(), 0) }

// Take starts the lesson of a name.
func (c Course) Take(name string) {
	c.take(slices.IndexFunc(lesson.All(), func(l lesson.Lesson) bool { return l.Name == name }), 0)
}

func (c Course) next() int {
	return max(slices.IndexFunc(lesson.All(), func(l lesson.Lesson) bool { return !c.hasLearnt(l) }), 0)
}

func (c Course) take(number, step int) {
	c.Stage.Close()
	c.ForgetPlace()
	taken := learning.New(c.Shared, lesson.All()[number], step)
	c.Modes.Visit(&view{Course: c, number: number, lesson: taken}, nil)
	taken.KeepPlace() // It comes last, since the visit may have closed this same lesson.
}

// Interrupted offers to go on from where the program was closed in a lesson. It is empty if there is no such place.
func (c Course) Interrupted() screen.Message {
	for number, l := range lesson.All() {
		stepsDone, underWay := c.Shared.Library.Progress.LessonPlace(l.Name)
		switch {
		case !underWay:
		case stepsDone < len(l.Steps):
			return c.offer(l.Title(c.Language()), func() { c.take(number, stepsDone) })
		case number+1 < len(lesson.All()):
			return c.offer(lesson.All()[number+1].Title(c.Language()), func() { c.take(number+1, 0) })
		default:
			return c.offer(c.Get("lesson.guided_game"), func() {
				c.ForgetPlace()
				c.GuidedGame()
			})
		}
	}
	return screen.Message{}
}

func (c Course) offer(title string, goOn func()) screen.Message {
	decline := func() {
		c.ForgetPlace()
		c.Say(c.Get("game.lessons_later"))
	}
	return screen.Message{
		Items:   []screen.Item{screen.Lead(c.Fill("lesson.interrupted", words.With{"Title": title}))},
		Buttons: []screen.Choice{c.Choice("lesson.not_now", decline), c.Choice("lesson.resume", goOn).Primary()},
		Aside:   true,
	}
}

// ForgetPlace ends the offer to go on.
func (c Course) ForgetPlace() {
	for _, l := range lesson.All() {
		c.Shared.Library.Progress.LeaveLesson(l.Name)
	}
}
