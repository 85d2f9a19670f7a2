package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/solitaire/puzzles"
)

// This file alone knows the keys and the levels of progress.txt, which docs/formats.md lists. A level only rises, so
// two devices or two running copies merge their progress without losing any. A new fact gets a new key.

// entry is a key of the file. It holds no white space.
type entry string

// done is the level of a fact that has come true.
const done = 99_999_999

// Progress is how far the player has come in lessons and exercises. Its methods read no file and wait for none.
type Progress struct{ store *Store }

// Progress returns the player's progress.
func (s *Store) Progress() Progress { return Progress{s} }

func (p Progress) raise(key entry, level uint32) {
	s := p.store
	news := mark[entry]{key, level, s.now().Truncate(time.Second)}
	s.update(func() {
		if s.progress.raise(news) {
			s.unsaved.progress = true
		}
	})
}

func (p Progress) level(key entry) uint32 {
	p.store.memory.Lock()
	defer p.store.memory.Unlock()
	return p.store.progress.level(key)
}

// withPrefix lists the entries whose keys have a prefix, without it, the earliest first.
func (p Progress) withPrefix(prefix string) (found []mark[string]) {
	for _, m := range p.store.progressMarks() {
		if rest, has := strings.CutPrefix(string(m.key), prefix); has {
			found = append(found, mark[string]{rest, m.level, m.since})
		}
	}
	slices.SortStableFunc(found, func(a, b mark[string]) int { return a.since.Compare(b.since) })
	return found
}

// Exercise names something that can be solved or missed. Its level is the date of the last miss, or done.
type Exercise entry

// Drill is the exercise at a move of one of the player's games.
func Drill(game play.ID, move int) Exercise { return Exercise(fmt.Sprintf("drill-%v-%d", game, move)) }

// Puzzle is the exercise of a numbered puzzle.
func Puzzle(n puzzles.Number) Exercise { return Exercise(fmt.Sprint("puzzle-", n)) }

// dateLevel writes a date as YYYYMMDD.
func dateLevel(day time.Time) uint32 {
	return uint32(10_000*day.Year() + 100*int(day.Month()) + day.Day())
}

// missedAgain stands in for an exercise's own level while that holds a date after today, as a wrong clock leaves it.
func missedAgain(e Exercise, day time.Time) entry {
	return entry("missed-" + string(e) + day.Format("-2006-01-02"))
}

// Solve retires an exercise.
func (p Progress) Solve(e Exercise) { p.raise(entry(e), done) }

// Miss puts an exercise off until another day, unless it is solved.
func (p Progress) Miss(e Exercise, today time.Time) {
	p.raise(entry(e), dateLevel(today))
	if p.IsDue(e, today) {
		p.raise(missedAgain(e, today), done)
	}
}

// HasTried reports whether an exercise was ever solved or missed.
func (p Progress) HasTried(e Exercise) bool { return p.level(entry(e)) > 0 }

// IsDue reports whether an exercise is neither solved nor missed today.
func (p Progress) IsDue(e Exercise, today time.Time) bool {
	level := p.level(entry(e))
	return level != done && level != dateLevel(today) && p.level(missedAgain(e, today)) == 0
}

// IsSolved reports whether an exercise is retired.
func (p Progress) IsSolved(e Exercise) bool { return p.level(entry(e)) == done }

func helped(e Exercise, day time.Time) entry {
	return entry("help-" + string(e) + day.Format("-2006-01-02"))
}

// KeepHelp notes that a stage of help has been seen, for the rest of the day.
func (p Progress) KeepHelp(e Exercise, stage int, today time.Time) {
	p.raise(helped(e, today), uint32(stage))
}

// HelpSeen returns the highest stage of help that has been seen today, or 0.
func (p Progress) HelpSeen(e Exercise, today time.Time) int { return int(p.level(helped(e, today))) }

const starPrefix = "star-"

func star(n puzzles.Number) entry { return entry(fmt.Sprint(starPrefix, n)) }

// KeepStar notes that a puzzle has earned its star.
func (p Progress) KeepStar(n puzzles.Number) { p.raise(star(n), done) }

// HasStar reports whether a puzzle has earned its star.
func (p Progress) HasStar(n puzzles.Number) bool { return p.level(star(n)) == done }

// Stars counts the puzzles that have earned theirs.
func (p Progress) Stars() int { return len(p.withPrefix(starPrefix)) }

// FirstTry is how the player did when they first met a puzzle.
type FirstTry struct {
	Puzzle puzzles.Number
	Solved bool
	// Level is the puzzle's at that time, so that a new rating does not change what the try was worth.
	Level puzzles.Level
}

const (
	firstTryPrefix = "first-try-"
	missedAtFirst  = 1
	solvedAtFirst  = 2
)

func levelAtFirstTry(n puzzles.Number) entry { return entry(fmt.Sprint("try-level-", n)) }

// KeepFirstTry notes a first try.
func (p Progress) KeepFirstTry(try FirstTry) {
	level := uint32(missedAtFirst)
	if try.Solved {
		level = solvedAtFirst
	}
	p.raise(entry(fmt.Sprint(firstTryPrefix, try.Puzzle)), level)
	p.raise(levelAtFirstTry(try.Puzzle), uint32(try.Level))
}

// FirstTries lists them in the order in which they were made, on any device. It leaves out a later version's puzzles.
func (p Progress) FirstTries() (tries []FirstTry) {
	for _, m := range p.withPrefix(firstTryPrefix) {
		if number, err := puzzles.ParseNumber(m.key); err == nil {
			level := cmp.Or(puzzles.Level(p.level(levelAtFirstTry(number))), number.FirstLevel())
			tries = append(tries, FirstTry{Puzzle: number, Solved: m.level == solvedAtFirst, Level: level})
		}
	}
	return tries
}

// PlayedDay is a local date on which the player played.
type PlayedDay struct {
	Date  deals.Day
	Zone  *time.Location
	First time.Time // when they began
}

const (
	dayPrefix = "day-"
	// A day's level is its time zone, in minutes east of a zone a whole day behind UTC. That keeps it above 0.
	minutesPerDay = 24 * 60
)

// KeepDay notes that the player has played on the local date of a moment.
func (p Progress) KeepDay(now time.Time) {
	key := entry(dayPrefix + deals.DayOf(now).String())
	if p.level(key) == 0 {
		_, secondsEast := now.Zone()
		p.raise(key, uint32(minutesPerDay+secondsEast/60))
	}
}

// PlayedDays lists the days on which the player has played.
func (p Progress) PlayedDays() (days []PlayedDay) {
	for _, m := range p.withPrefix(dayPrefix) {
		if date, err := deals.ParseDay(m.key); err == nil {
			zone := time.FixedZone("", (int(m.level)-minutesPerDay)*60)
			days = append(days, PlayedDay{Date: date, Zone: zone, First: m.since})
		}
	}
	return days
}

func reviewed(game play.ID) entry { return entry("reviewed-" + game.String()) }

// MarkReviewed notes that a game was reviewed while it stood at a dead end.
func (p Progress) MarkReviewed(game play.ID) { p.raise(reviewed(game), done) }

// WasReviewed reports whether a game was reviewed while it stood at a dead end.
func (p Progress) WasReviewed(game play.ID) bool { return p.level(reviewed(game)) == done }

// A lesson's place starts a new hundred whenever it is left or set back. The last two digits are 0 for a lesson that
// is not under way, and else one more than the steps that are done.
const placesPerVisit = 100

func lessonPlace(lesson string) entry { return entry("lesson-place-" + lesson) }

// LessonPlace returns how many steps of a lesson are done, if the player has begun it and not left it.
func (p Progress) LessonPlace(lesson string) (stepsDone int, underWay bool) {
	place := int(p.level(lessonPlace(lesson)) % placesPerVisit)
	return max(place-1, 0), place > 0
}

// KeepLessonPlace notes that a lesson is under way.
func (p Progress) KeepLessonPlace(lesson string, stepsDone int) {
	p.setLessonPlace(lesson, uint32(stepsDone+1))
}

// LeaveLesson notes that a lesson is no longer under way.
func (p Progress) LeaveLesson(lesson string) { p.setLessonPlace(lesson, 0) }

func (p Progress) setLessonPlace(lesson string, place uint32) {
	level := p.level(lessonPlace(lesson))
	next := level - level%placesPerVisit + place
	if next < level {
		next += placesPerVisit
	}
	if next > level {
		p.raise(lessonPlace(lesson), next)
	}
}

// guided has an odd level while its game is guided.
func guided(game play.ID) entry { return entry("guided-" + game.String()) }

// IsGuided reports whether a game is a guided one.
func (p Progress) IsGuided(game play.ID) bool { return p.level(guided(game))%2 == 1 }

// SetGuided begins or ends the guidance in a game.
func (p Progress) SetGuided(game play.ID, on bool) {
	if p.IsGuided(game) != on {
		p.raise(guided(game), p.level(guided(game))+1)
	}
}

// Topic names something that the player is told only once. It is stored, so it must not change.
type Topic string

// WasTold reports whether the player has been told of a topic, on any device.
func (p Progress) WasTold(topic Topic) bool { return p.level(entry("told-"+topic)) == done }

// MarkTold notes that the player has been told of a topic.
func (p Progress) MarkTold(topic Topic) { p.raise(entry("told-"+topic), done) }
