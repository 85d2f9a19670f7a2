package ui

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/modetest"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/table"
	"diplomat/ui/internal/voice"
)

// listener is a sitting with a voice that only takes notes.
type listener struct {
	*sitting
	heard  []voice.Utterance
	opened int
	fail   func(error)
}

func (l *listener) Say(u voice.Utterance) { l.heard = append(l.heard, u) }
func (*listener) Hush()                   {}
func (*listener) Close()                  {}

func listen(t *testing.T, launch Launch) *listener {
	l := &listener{}
	openVoice = func(failed func(error)) voice.Voice {
		l.opened++
		l.fail = failed
		return l
	}
	t.Cleanup(func() { openVoice = voice.Open })
	toolkit := test.NewTempApp(t)
	toolkit.Preferences().SetString("language", "en")
	launch.DataDir = t.TempDir()
	l.sitting = start(t, toolkit, launch)
	return l
}

// since returns what was said since it was last asked.
func (l *listener) since() string {
	l.wait(time.Second)
	var texts []string
	for _, u := range l.heard {
		texts = append(texts, u.Text)
	}
	l.heard = nil
	return strings.Join(texts, " ")
}

// answer returns what the last of some keys brings.
func (l *listener) answer(keys string) (last string) {
	l.since()
	for key := range strings.FieldsSeq(keys) {
		l.keys(key)
		last = l.since()
	}
	return last
}

func TestSpeechIsTurnedOnByAKeyAndRemembered(t *testing.T) {
	l := listen(t, Launch{})
	require.Empty(t, l.answer("T K"))
	require.Zero(t, l.opened, "off, it must cost nothing")
	require.Regexp(t, `^Speech on\. .* Tab goes through`, l.answer("F2"), "the first sheet is read")
	l.sitting = l.relaunch(Launch{})
	require.Contains(t, l.since(), "Speech on.")
	require.Equal(t, "Speech off.", l.answer("F2"))
	require.Empty(t, l.answer("Escape Space T"))
}

func TestWhatIsSaidOfAGame(t *testing.T) {
	l := listen(t, Launch{Seed: 6, Speak: true})
	for _, c := range [][2]string{
		{"4", "ace of clubs, row 4. Can go: to row 3, up."},
		{"F", "ace of clubs up. Turned: 3 of hearts."},
		{"3 1", "2 of clubs to row 1. Turned: 7 of hearts."},
		{"A", "2 of clubs to row 1. Turned: 7 of hearts."},
		{"8 Escape", "Put back."},
		{"Space", "5 of diamonds."},
		{"I 1", "row 1: 3 down to 2. 3 face down."},
		{"O 1", "row 1: 2 of clubs, 3 of clubs. 3 face down."},
		{"V", "5 of diamonds, 10 of diamonds. waste: 2 cards. stock: 70 cards."},
		{"G", "spades: empty, empty. hearts: empty, empty. clubs: ace, empty. diamonds: empty, empty."},
		{"E", "No empty row. 1 card at a time."},
		{"C 3 C", "3 of clubs, row 1, under 1 card."},
		{"C K H", "Not seen yet."},
		{"H", "Send the 2 of clubs up, to make room in the rows. 2 of clubs from row 1 up."},
		{"Return", "2 of clubs up. row 1: 3 of clubs."},
		{"Right", "row 8: 5 of hearts. 3 face down."},
	} {
		require.Equal(t, c[1], l.answer(c[0]), c[0])
	}
	require.Contains(t, l.answer("N"), "3 of clubs from row 1 up, or to row 5, and that turns a card.")
	require.Regexp(t, `^row 1: 3 of clubs\. 3 face down\. row 2: .* row 8: `, l.answer("D"))
	require.Equal(t, l.answer("2 8"), l.answer("2 8"))
	require.Equal(t, "Only a 4 goes on a 5.", l.answer("A"), "a refusal has its reason, each time")
	l.command("Undo")
	require.Regexp(t, `^Back 1 move\. row`, l.since())
}

func TestEveryCommandAndSettingIsReachedAndSaid(t *testing.T) {
	l := listen(t, Launch{Seed: 6, Speak: true})
	walk := func() (all string) {
		for range 50 {
			all += l.answer("Tab") + "\n"
		}
		return all
	}
	l.keys("F10")
	menu := walk()
	for _, c := range l.app.frame.Commands.All {
		if c.Menu != "" && l.app.frame.Commands.Action(c.ID).Enabled {
			require.Contains(t, menu, strings.TrimSuffix(l.app.frame.Get(c.Label), "…"))
		}
	}
	require.Equal(t, "Back at the table.", l.answer("Escape"))

	l.command("Settings")
	require.Contains(t, walk(), "Speed of the voice. Calm.\nEveryday, chosen.\n")
	for !strings.HasPrefix(l.answer("Tab"), "Racing") {
		continue
	}
	l.keys("Return")
	l.wait(time.Second)
	require.Equal(t, voice.Utterance{Text: "Racing, chosen.", Language: "en", Rate: voice.Fastest}, l.heard[0])
}

func TestTypingASeedIsSaid(t *testing.T) {
	l := listen(t, Launch{Seed: 6, Speak: true})
	l.app.frame.Commands.Run(mode.EnterSeed)
	require.Contains(t, l.since(), "Text field: 6.")
	test.Type(l.app.window.Canvas().Focused(), "42")
	require.Equal(t, "42.", l.since())
}

func TestTheReviewsSlipsAreSaid(t *testing.T) {
	lost := modetest.LostGame(t)
	l := listen(t, Launch{Seed: lost.Seed, Speak: true})
	l.playLine(lost.Moves...)
	require.Contains(t, l.since(), l.app.frame.Get("dead.title"))
	require.Contains(t, l.answer("R"), "Accuracy")
	require.Contains(t, l.answer("Down"),
		"Slip 1 of 3. You laid the 3 of hearts where it blocked something better. Better: Put the")
}

func TestWithoutAVoiceAMessageSaysWhatToInstall(t *testing.T) {
	l := listen(t, Launch{Seed: 6, Speak: true})
	l.fail(errors.New("no server"))
	l.wait(time.Second)
	l.says("install speech-dispatcher and espeak-ng")
	l.keys("Space")
	require.Equal(t, 1, l.position().Moves())
}

// freePlay is a mode, and its view, in which any table can be played.
type freePlay struct{ mode.Base }

func (f *freePlay) Play(m solitaire.Move)    { f.Make(m) }
func (*freePlay) Game() *play.Game           { return nil }
func (f *freePlay) Mode() mode.Mode          { return f }
func (*freePlay) Readouts() []screen.Readout { return nil }
func (*freePlay) Room() table.Room           { return table.Slim }
func (*freePlay) Tools() []mode.Command      { return nil }
func (*freePlay) Message() screen.Message    { return screen.Message{} }

// withHiddenCardsShuffled returns a position that looks the same.
func withHiddenCardsShuffled(t *testing.T, p solitaire.Position, random *rand.Rand) solitaire.Position {
	state := p.State()
	var hidden []*string
	for i := range state.Stock {
		hidden = append(hidden, &state.Stock[i])
	}
	for _, row := range state.Rows {
		for i := range row.Down {
			hidden = append(hidden, &row.Down[i])
		}
	}
	random.Shuffle(len(hidden), func(i, j int) { *hidden[i], *hidden[j] = *hidden[j], *hidden[i] })
	shuffled, err := state.Position()
	require.NoError(t, err)
	return shuffled
}

func TestSpeechIsTheSameWhateverTheHiddenCardsAre(t *testing.T) {
	l := listen(t, Launch{Seed: 6, Speak: true})
	random := rand.New(rand.NewPCG(1, 2))
	keys := strings.Fields("1 2 3 4 5 6 7 8 W F Up Down Left Right Return Escape T V G E N I O C C B A S L D H Q")
	lost := modetest.LostGame(t)
	positions := lost.Play(t).Positions()

	// transcript ends before the first key that turns a card.
	transcript := func(p solitaire.Position, pressed []string) (said []string) {
		l.app.frame.Modes.Visit(&freePlay{mode.NewBase(l.app.visits.shared, play.NewLine(p))}, nil)
		l.answer("T T Escape Escape") // This ends any question, and then the visit.
		l.app.frame.Modes.Visit(&freePlay{mode.NewBase(l.app.visits.shared, play.NewLine(p))}, nil)
		l.answer("1 1")
		for _, key := range pressed {
			if key == string(fyne.KeyEscape) && !l.app.frame.Board.Table.InHand() {
				continue
			}
			answer := l.answer(key)
			if l.position().Hidden() < p.Hidden() {
				break
			}
			said = append(said, key+": "+answer)
		}
		return said
	}
	for range solitairetest.Repeats(2, 15, 300) {
		p := positions[random.IntN(len(positions))]
		pressed := make([]string, 40)
		for i := range pressed {
			pressed[i] = keys[random.IntN(len(keys))]
		}
		require.Equal(t, transcript(p, pressed), transcript(withHiddenCardsShuffled(t, p, random), pressed))
	}
}

func TestAKeyThatDoesNothingIsAnsweredAndAModifierIsNot(t *testing.T) {
	l := listen(t, Launch{Seed: 6, Speak: true})
	l.app.game.Tutor.Set(true)
	require.Contains(t, l.answer("Space"), "Wait.")
	l.app.narrator.KeyPressed(true)
	require.Empty(t, l.since())
	l.app.narrator.KeyPressed(false)
	l.keys("Space")
	require.Equal(t, "Nothing new. Enter: Take it back.", l.since())
}

func TestTheHelpIsReadAParagraphAtATime(t *testing.T) {
	l := listen(t, Launch{Seed: 6, Speak: true})
	whole := l.answer("F1")
	second := l.answer("Down Down")
	require.Contains(t, whole, l.answer("Down"))
	require.Equal(t, second, l.answer("Up"))
	require.Less(t, len(second), len(whole)/4)
}

func TestEscapeLeavesTheButtonsBeforeItLeavesAPuzzleAndSaysSo(t *testing.T) {
	l := listen(t, Launch{Seed: 6, Speak: true})
	l.command("Puzzles")
	l.press(l.app.frame.Get("puzzle.five"))
	l.answer("Tab Escape")
	require.False(t, l.app.frame.Modes.InGame())
	require.Regexp(t, `^Your own game\. Seed 6\.`, l.answer("Escape"))
}
