package table

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/ui/internal/pointer"
)

// Rows 7 and 8 are empty.
func sampleRig(t *testing.T) *rig {
	return rigWith(t, "KD 6C", "KC/9S 8H 7H", "TD", "8C", "3S 2S AS", "7D", "AH")
}

func TestTaps(t *testing.T) {
	for taps, want := range map[string]string{
		"r1 r3":               "r1-r3",
		"r1x3 r2":             "r1-r2x3",
		"r1x4 r2":             "r1-r2x3", // a face-down card stands for the run on it
		"r6 f8":               "r6-f3",
		"r6 f4":               "r6-f4",
		"r6 r6":               "r6-f3",
		"r4x3 r4x3":           "r4-f1x3",
		"r2 r5 r3":            "r5-r3",   // r2 cannot go there, so r5 is marked
		"r1 r2":               "r1-r2x3", // a near miss
		"r1x3 r3":             "r1-r3",
		"r1 r1":               "r1-r3", // its only place but for the empty rows
		"r2 r2":               "",      // a whole row gains nothing by an empty one
		"r1x2 r1x2":           "r1-r7x2",
		"w w":                 "", // it has two places
		"r1 felt r3":          "",
		"r1 stock r3":         "draw",
		"r1 r3 w r3 r3x3 r7":  "r1-r3 w-r3",
		"r6 f3 f3 r8":         "r6-f3 f3-r8",
		"stock stock stock":   "draw draw draw",
		"r1 r3 r3 r1 r1 r3 w": "r1-r3 r3-r1 r1-r3",
	} {
		r := sampleRig(t)
		r.taps(taps)
		require.Equal(t, want, r.line(), taps)
		r.settle()
	}
}

func TestKeys(t *testing.T) {
	for keys, want := range map[string]string{
		"1 2":                             "r1-r2x3",
		"1 3":                             "r1-r3",
		"1 7":                             "r1-r7x2",
		"1 Down Down 7":                   "r1-r7",
		"1 Down Down 2":                   "r1-r2x3",
		"4 F":                             "r4-f1",
		"4 Up F":                          "r4-f1x3",
		"W 5 Space":                       "w-r5 draw",
		"1 Escape 3":                      "",
		"1 1 3":                           "",
		"Right Return Right Right Return": "r1-r3",
		"Left Left Return Left Left Left Left Return":                "w-r5",
		"6 Right Left Up Left Left Return Return Down Right Return":  "r6-f4",
		"6 Left Up Left Return Return Down Right Right Right Return": "r6-f4 f4-r7",
	} {
		r := sampleRig(t)
		r.keys(keys)
		require.Equal(t, want, r.line(), keys)
	}
}

func TestASlowSecondTapClearsTheMark(t *testing.T) {
	r := sampleRig(t)
	r.taps("r6")
	r.clock.Advance(time.Second)
	r.taps("r6")
	require.Empty(t, r.line())
	require.Zero(t, r.hand.held)
}

func TestShakyAndSlowTapsAreTaps(t *testing.T) {
	r := sampleRig(t)
	r.options.NoDoubleTap = true
	for _, name := range []string{"w", "r5"} {
		at := r.point(name)
		r.gestures.Down(0, at)
		r.gestures.Move(0, at.AddXY(11, -9))
		r.clock.Advance(2 * time.Second)
		r.gestures.Up(0, at.AddXY(3, 12))
	}
	require.Equal(t, "w-r5", r.line())
}

func TestOverlappingFingersCountInOrder(t *testing.T) {
	for name, lifts := range map[string][2]struct {
		id   pointer.ID
		pile string
	}{
		"first lifts first":  {{0, "r1"}, {1, "r3"}},
		"second lifts first": {{1, "r3"}, {0, "r1"}},
	} {
		r := sampleRig(t)
		r.gestures.Down(0, r.point("r1"))
		r.gestures.Down(1, r.point("r3"))
		for _, lift := range lifts {
			r.gestures.Up(lift.id, r.point(lift.pile))
		}
		require.Equal(t, "r1-r3", r.line(), name)
		require.Empty(t, r.gestures.contacts)
	}
}

func TestATapDuringADragFollowsTheDrop(t *testing.T) {
	r := sampleRig(t)
	r.gestures.Down(0, r.point("w"))
	r.gestures.Move(0, r.point("r5"))
	r.gestures.Down(1, r.point("stock"))
	r.gestures.Up(1, r.point("stock"))
	r.gestures.Up(0, r.point("r5"))
	require.Equal(t, "w-r5 draw", r.line())
}

func TestDrops(t *testing.T) {
	for _, c := range []struct {
		from, to string
		shift    float32 // in card widths
		want     string
		refusals int
	}{
		{"r1", "r3", 0, "r1-r3", 0},
		{"r1", "r2", 0.4, "r1-r3", 0}, // mostly on a pile that refuses it
		{"r2", "r7", 0.7, "r2-r8", 0},
		{"r6", "f7", 0.5, "r6-f3", 0},
		{"r1x3", "r2", 0, "r1-r2x3", 0},
		{"r2", "r2", 0.3, "", 0}, // put back
		{"r2", "r4", 0, "", 1},
		{"r2", "felt", 0, "", 1},
		{"r1", "r2", 0, "r1-r2x3", 0}, // a near miss
		{"stock", "w", 0, "draw", 0},
	} {
		r := sampleRig(t)
		r.dragTo(r.point(c.from), r.point(c.to).AddXY(c.shift*r.layout.card.Width, 0))
		require.Equal(t, c.want, r.line(), c)
		require.Len(t, r.refused, c.refusals, c)
		r.settle()
	}
}

func TestTooLongARunSaysWhatItNeeds(t *testing.T) {
	r := sampleRig(t)
	r.taps("r1x3 r7")
	require.Equal(t, "Only 2 cards can move there now. This run needs 2 empty rows besides that one.",
		r.options.Words.Refusal(r.position, r.refused[0]))
}

func TestADragSurvivesRotation(t *testing.T) {
	r := sampleRig(t)
	r.gestures.Down(0, r.point("r1"))
	r.gestures.Move(0, r.point("felt"))
	r.Resize(fyne.NewSize(700, 1000))
	r.gestures.Up(0, r.point("r3"))
	require.Equal(t, "r1-r3", r.line())
	r.settle()
}

func TestUndoUnderADragDropsNothing(t *testing.T) {
	r := sampleRig(t)
	r.taps("stock")
	r.gestures.Down(0, r.point("w"))
	r.gestures.Move(0, r.point("felt"))
	r.undo()
	r.gestures.Up(0, r.point("r7"))
	r.dragTo(r.point("r1"), r.point("r3"))
	require.Equal(t, "draw r1-r3", r.line())
}

func TestFiftyUndosInMidAnimationSettle(t *testing.T) {
	r := sampleRig(t)
	r.taps(strings.Repeat("stock ", 50))
	require.Len(t, r.played, 50)
	for range 50 {
		r.undo()
		r.clock.Advance(20 * time.Millisecond)
	}
	r.dragTo(r.point("w"), r.point("r5"))
	require.Equal(t, "w-r5", r.played[50])
	r.settle()
}

func TestSpreadingTheWaste(t *testing.T) {
	r := sampleRig(t)
	r.gestures.Down(0, r.point("w"))
	r.clock.Advance(time.Second)
	require.True(t, r.hand.spread)
	r.gestures.Up(0, r.point("w"))
	require.False(t, r.InHand(), "letting go of a hold selects nothing")
	r.settle()

	r.SpreadWaste()
	require.True(t, r.hand.spread)
	r.taps("stock")
	require.Empty(t, r.line(), "the tap only gathers the waste")
	r.secondaryTap(r.point("r4x3"))
	require.Equal(t, "r4-f1x3", r.line())
	r.settle()
}

func TestALostLiftBlocksNothing(t *testing.T) {
	r := sampleRig(t)
	r.gestures.Down(0, r.point("felt"))
	r.gestures.Down(1, r.point("w"))
	r.gestures.Move(1, r.point("r5")) // and its lift is never heard of
	r.gestures.Up(0, r.point("felt"))
	r.taps("r1 r3")
	r.settle()
	require.Equal(t, "r1-r3", r.line())
	r.taps("stock")
	require.Equal(t, "r1-r3 draw", r.line())
}

func TestADropOnTheFeltBelowARow(t *testing.T) {
	r := sampleRig(t)
	r.dragTo(r.point("r1"), fyne.NewPos(r.point("r3").X, r.layout.rows.bottom()-r.layout.card.Height/2))
	require.Equal(t, "r1-r3", r.line())
}

func TestQuickTaps(t *testing.T) {
	r := rigWith(t, "5H AC", "8S", "8D", "7C", "KH")
	r.secondaryTap(r.point("w"))
	r.options.OneTap = true
	r.taps("r3")
	require.Equal(t, selection{pile: 2, count: 1}, r.hand.held, "it has two places")
	r.taps("r2 r4")
	require.Equal(t, "w-f5 r3-r2", r.line())
	require.Equal(t, "That card has nowhere to go just now.", r.options.Words.Refusal(r.position, r.refused[0]))
	r.taps("f5 felt")
	require.Len(t, r.played, 2, "no card leaves a foundation by itself")

	r.gestures.Down(0, r.point("w"))
	r.clock.Advance(time.Second)
	r.gestures.Up(0, r.point("w"))
	r.taps("felt")
	require.Len(t, r.played, 2, "holding the waste only looks at it")

	r.options.OneTap = false
	r.options.NoDoubleTap = true
	r.taps("w w")
	require.Len(t, r.played, 2)
}

func TestAQuickTapSaysWhenARunIsTooLongForTheEmptyRow(t *testing.T) {
	r := rigWith(t, "KH", "KD/TC 9S", "2S", "2H", "2D", "2C", "4S", "4H")
	tried := selection{pile: solitaire.Row(0), count: 2}.obstacle(&r.position)
	require.Equal(t, solitaire.Move{From: solitaire.Row(0), To: solitaire.Row(7), Count: 2}, tried)
	require.Error(t, r.position.Check(tried))
}

// tapsFor counts a drag as two taps.
func tapsFor(p solitaire.Position, m solitaire.Move) int {
	places := selection{pile: m.From, count: m.Count}.places(&p)
	if m == solitaire.Draw() || len(places) == 1 && !m.From.IsFoundation() && places[0] == m {
		return 1
	}
	return 2
}

// BenchmarkTapsAMove plays one of the coach's games an iteration.
func BenchmarkTapsAMove(b *testing.B) {
	var moves, draws, taps int
	for seed := solitaire.Seed(1); b.Loop(); seed++ {
		game, _ := coach.Coach{}.Play(seed)
		p := solitaire.Deal(seed)
		for _, m := range game.Moves {
			moves++
			taps += tapsFor(p, m)
			if m == solitaire.Draw() {
				draws++
			}
			p, _ = p.Play(m)
		}
	}
	b.ReportMetric(float64(taps)/float64(moves), "with-one-tap")
	b.ReportMetric(float64(2*moves-draws)/float64(moves), "tap-then-tap")
}

func TestATapOnAHintPlaysIt(t *testing.T) {
	for taps, want := range map[string]string{
		"r1x2":     "r1-r7x2",
		"r7":       "r1-r7x2",
		"r1 r7 r3": "r1-r7x2",
		"r6 r7":    "r6-r7",
	} {
		r := sampleRig(t)
		move := solitaire.Move{From: 0, To: 6, Count: 2}
		r.Point(Advice{Move: move, Offered: true})
		r.taps(taps)
		require.Equal(t, want, r.line(), taps)
	}
}

func TestWithSteadyTapsADoubleTapSendsOneCard(t *testing.T) {
	r := rigWith(t, "KD", "2S AS")
	r.options.OneTap = true
	r.options.NoDoubleTap = true
	r.taps("r1 r1")
	require.Equal(t, "r1-f1", r.line())
	r.clock.Advance(time.Second)
	r.taps("r1")
	require.Equal(t, "r1-f1 r1-f1", r.line())
}

func TestARunThatIsTooLongLeavesItsPlaceAlone(t *testing.T) {
	for _, oneTap := range []bool{false, true} {
		r := rigWith(t, "KD", "9S 8H", "TD", "JC", "KS", "KH", "KC", "KD", "2C")
		r.taps("r1x2")
		r.options.OneTap = oneTap
		r.taps("r2")
		require.Zero(t, r.hand.held)
		require.Zero(t, r.position.Moves())
	}
}
