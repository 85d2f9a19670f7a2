package controller

import (
	"diplomat/solitaire"
	"diplomat/solitaire/coach"
)

// SideTable is a position apart from the game in progress, which it cannot touch.
// Reviews and lessons are played on one.
type SideTable struct {
	// Listener hears of each change.
	Listener func(Event)

	owner     *Controller
	loop      Loop
	positions []solitaire.Position // where the line starts, then after each of its moves
	line      []solitaire.Move
	show      *Show
	pointed   *coach.Advice
	pointer   Source // whose move that is
	work      task
}

// Source is whose line is being shown.
type Source uint8

// The sources.
const (
	Unnamed Source = iota
	PlayedLine
	BetterLine
	WinningLine
)

// Source says whose move [SideTable.Advice] is.
func (t *SideTable) Source() Source {
	if t.show != nil {
		return t.show.source
	}
	return t.pointer
}

// Aside is the number of moves made since the position was laid out.
func (t *SideTable) Aside() int { return len(t.line) }

// point points out the first move of a legal line without making it.
func (t *SideTable) point(source Source, line ...solitaire.Move) {
	t.pointed, t.pointer = &coach.Explain(t.Position().View(), line)[0], source
}

func (c *Controller) newSideTable(p solitaire.Position) SideTable {
	return SideTable{Listener: func(Event) {}, owner: c, loop: c.loop, positions: []solitaire.Position{p}}
}

// Position returns the table as it stands.
func (t *SideTable) Position() solitaire.Position { return t.positions[len(t.line)] }

// Show returns the show that is going on, if any.
func (t *SideTable) Show() *Show { return t.show }

// Advice returns the move that is being pointed out, if any.
func (t *SideTable) Advice() *coach.Advice {
	if t.show != nil {
		return t.show.Advice()
	}
	return t.pointed
}

// StopShow ends the show, if there is one.
func (t *SideTable) StopShow() {
	if t.show != nil {
		t.show.stop()
		t.show = nil
		t.changed()
	}
}

func (t *SideTable) changed() { t.Listener(Changed{}) }

// lay starts a new line from p. The event says how the cards get there.
func (t *SideTable) lay(p solitaire.Position, how Event) {
	t.work.stop()
	t.positions, t.line, t.pointed = []solitaire.Position{p}, nil, nil
	t.Listener(how)
}

// push makes a legal move.
func (t *SideTable) push(m solitaire.Move) {
	next, _ := t.Position().Play(m)
	t.work.stop()
	t.positions, t.line, t.pointed = append(t.positions, next), append(t.line, m), nil
	t.Listener(Moved{[]solitaire.Move{m}})
}

func (t *SideTable) pop() {
	t.work.stop()
	t.positions, t.line, t.pointed = t.positions[:len(t.line)], t.line[:len(t.line)-1], nil
	t.Listener(Rewound{})
}

// showLine shows moves from the present position, and has play make each.
func (t *SideTable) showLine(line []solitaire.Move, source Source, play func(solitaire.Move)) {
	t.StopShow()
	t.show = &Show{loop: t.loop, pace: &t.owner.pace, source: source, next: explained(t.Position(), line, t.StopShow), play: play, changed: t.changed}
	t.show.start()
}

func (t *SideTable) close() {
	t.StopShow()
	t.work.stop()
}
