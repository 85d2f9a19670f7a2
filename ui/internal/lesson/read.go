package lesson

import (
	"errors"
	"fmt"
	"io/fs"
	"reflect"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"

	"diplomat/resources/lessons"
	"diplomat/solitaire"
)

// All returns the lessons in the order of their files. Callers share the slice.
func All() []Lesson { return builtIn() }

var builtIn = sync.OnceValue(func() (all []Lesson) {
	names, _ := fs.Glob(lessons.Files, "*.toml") // The pattern is valid, so this cannot fail.
	for _, name := range names {
		l, err := read(lessons.Files, name)
		if err != nil {
			panic(fmt.Errorf("lesson %s: %w", name, err)) // The tests read them all, so no player meets this.
		}
		all = append(all, l)
	}
	return all
})

// read leaves the file's number out of the lesson's name, so that lessons can be reordered.
func read(files fs.FS, fileName string) (Lesson, error) {
	var file struct {
		Title, Praise wording
		Picture       string
		Step          []stepEntry
	}
	found, err := toml.DecodeFS(files, fileName, &file)
	_, name, _ := strings.Cut(strings.TrimSuffix(fileName, ".toml"), "-")
	switch {
	case err != nil:
		return Lesson{}, err
	case len(found.Undecoded()) > 0:
		return Lesson{}, fmt.Errorf("unknown key %v", found.Undecoded()[0])
	case name == "":
		return Lesson{}, errors.New("the file must be named NN-name.toml")
	case len(file.Step) == 0 || file.Step[0].Table == nil:
		return Lesson{}, errors.New("the first step must set a table")
	}
	l := Lesson{Name: name, Picture: file.Picture, title: file.Title, praise: file.Praise}
	for i, entry := range file.Step {
		step, err := entry.step()
		if err != nil {
			return Lesson{}, fmt.Errorf("step %d: %w", i+1, err)
		}
		l.Steps = append(l.Steps, step)
	}
	return l, nil
}

// stepEntry is a step as a lesson's file gives it.
type stepEntry struct {
	Text, Lost wording
	Table      *table
	Goal       goal
	Draws      int
	CardByCard bool `toml:"card_by_card"`
	Lazy       string
}

func (e stepEntry) step() (Step, error) {
	if reflect.ValueOf(e.Goal).IsZero() {
		return Step{}, errors.New("the goal is missing")
	}
	s := Step{text: e.Text, lost: e.Lost, goal: e.Goal, draws: e.Draws, cardByCard: e.CardByCard}
	for word := range strings.FieldsSeq(e.Lazy) {
		m, err := solitaire.ParseMove(word)
		if err != nil {
			return Step{}, err
		}
		s.lazy = append(s.lazy, m)
	}
	if e.Table == nil {
		return s, nil
	}
	p, err := e.Table.position()
	s.table = &p
	return s, err
}
