package ui

import (
	"image/color"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"diplomat/resources/cardart"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/lesson"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/words"
)

// These are tablets of 1024×600, 1280×800 and 800×1280 pixels, in Fyne's units.
var (
	smallTablet   = fyne.NewSize(731, 428)
	largeTablet   = fyne.NewSize(914, 571)
	uprightTablet = fyne.NewSize(571, 914)
)

func firstLaunch(t *testing.T) *sitting {
	toolkit := test.NewTempApp(t)
	toolkit.Preferences().SetString("language", "en")
	return start(t, toolkit, Launch{DataDir: t.TempDir()})
}

// onTablet gives the app a tablet's size and tools, and the largest text.
func (s *sitting) onTablet(size fyne.Size, language words.Language) {
	s.app.frame.Touch = true
	s.restyle(language, 150)
	s.stage.Resize(size)
}

func (s *sitting) button(label string) *kit.Button {
	s.t.Helper()
	for _, b := range kit.Find[*kit.Button](s.stage.Top()) {
		if b.Label() == label {
			return b
		}
	}
	s.t.Fatalf("no button %q beside %q", label, s.text())
	return nil
}

// inSight reports whether all of a button lies inside all that holds it.
func (s *sitting) inSight(b *kit.Button) bool {
	for _, holder := range kit.Find[fyne.Widget](s.stage.Top()) {
		at, holds := kit.Locate(holder, b)
		if holds && (at.Y < -1 || at.Y+b.Size().Height > holder.Size().Height+1) {
			return false
		}
	}
	return true
}

func (s *sitting) messageScrolls() bool { return kit.Find[*kit.Panel](s.stage)[0].Scrolls() }

func TestAFirstLaunchAsksOnceAndBeforeTheWelcome(t *testing.T) {
	for answer, easier := range map[string]bool{"Ordinary": false, "Easier to see and tap": true, "": false} {
		s := firstLaunch(t)
		s.stage.Resize(smallTablet)
		s.requireAllFits("the question")
		require.Len(t, kit.Find[*canvas.Image](s.stage.Top()), 2)
		require.True(t, s.inSight(s.button("Easier to see and tap")))
		if answer == "" {
			s.keys("Escape")
		} else {
			s.press(answer)
		}
		s.says("Teach me")
		require.Equal(t, easier, s.stage.Steady != nil)

		s = s.relaunch(Launch{})
		require.False(t, s.stage.HasSheet())
		chosen := s.app.settings
		require.Equal(t, easier, chosen.LargeIndex)
		require.Equal(t, easier, chosen.SteadyTaps)
		require.Equal(t, easier, chosen.TextPercent == 150)
	}
}

func TestSteadyTapsCountSlowTapsAndNoBounces(t *testing.T) {
	s := firstLaunch(t)
	s.press("Easier to see and tap")
	s.keys(strings.Repeat("Space ", 20))
	undone := func(taps int, press, pause time.Duration) int {
		s.wait(time.Second)
		before := s.app.game.Position().Moves()
		at, _ := kit.Locate(s.stage, s.button("Undo"))
		for i := range taps {
			shaken := at.AddXY(5+30*float32(i%2), 20)
			s.stage.Pointers().Down(0, shaken)
			s.wait(press * time.Millisecond)
			s.stage.Pointers().Up(0, shaken)
			s.wait(pause * time.Millisecond)
		}
		return before - s.app.game.Position().Moves()
	}
	require.Equal(t, 1, undone(2, 30, 120))
	require.Equal(t, 1, undone(2, 30, 330))
	require.Equal(t, 1, undone(2, 600, 150), "a slow press bounces too")
	require.Equal(t, 3, undone(7, 30, 120), "a touch that is ignored does not prolong the wait")
	require.Equal(t, 5, undone(5, 100, 350))
}

// plainText reads into lists too, which Fyne's own String does not.
func plainText(segments []widget.RichTextSegment) (text string) {
	for _, segment := range segments {
		if block, ok := segment.(widget.RichTextBlock); ok {
			text += plainText(block.Segments())
		} else {
			text += segment.Textual()
		}
	}
	return text
}

func TestTheHelpTeachesNoDoubleTapToSteadyTaps(t *testing.T) {
	s := launch(t, 1)
	for _, steady := range []bool{false, true} {
		s.app.settings.SteadyTaps = steady
		s.app.applySettings()
		s.keys("F1")
		s.press("Controls")
		var page string
		for _, text := range kit.Find[*widget.RichText](s.stage.Top()) {
			page += plainText(text.Segments)
		}
		require.Equal(t, !steady, strings.Contains(page, "Tap twice"))
		require.NotContains(t, page, "<!--")
		s.keys("Escape")
	}
}

func TestFindingACardIsNoAid(t *testing.T) {
	s := launch(t, 6)
	s.keys("Space")
	before := s.app.game.Game().Aids()
	s.keys("L")
	s.says("are marked")
	s.keys("Escape")
	require.NotContains(t, s.text(), "marked")
	require.Equal(t, before, s.app.game.Game().Aids())
}

func TestTheMenuAndNewGameNeedNoScrollingAtTheLargestText(t *testing.T) {
	s := launch(t, 1)
	for _, language := range words.Languages() {
		s.onTablet(largeTablet, language)
		f := s.app.frame
		f.Commands.Run(mode.Menu)
		for _, b := range kit.Find[*kit.Button](s.stage.Top()) {
			assert.True(t, s.inSight(b), "%s in the menu", b.Label())
		}
		f.Commands.Run(mode.NewGame)
		for _, b := range kit.Find[*kit.Button](s.stage.Top()) {
			assert.True(t, s.inSight(b), "%s in New game", b.Label())
		}
		s.keys("Escape")
	}
}

func TestTheCalendarShowsTodayAtTheLargestText(t *testing.T) {
	s := launch(t, 1)
	s.wait(time.Date(2027, time.May, 31, 12, 0, 0, 0, time.Local).Sub(s.clock.Now())) // This month has six weeks.
	for _, language := range words.Languages() {
		for size, firstInSight := range map[fyne.Size]int{largeTablet: 1, smallTablet: 31} {
			s.onTablet(size, language)
			s.app.frame.Commands.Run(mode.DailyDeal)
			for day := firstInSight; day <= 31; day++ {
				require.True(t, s.inSight(s.button(strconv.Itoa(day))), "%d in %s at %v", day, language, size)
			}
			s.keys("Escape")
		}
	}
}

func TestNoLessonNeedsScrollingAtTheLargestText(t *testing.T) {
	for _, language := range words.Languages() {
		s := launch(t, 1)
		s.onTablet(smallTablet, language)
		showMe := s.app.frame.Get("tutor.show")
		s.app.sheets.course.Begin()
		last := lesson.All()[len(lesson.All())-1]
		for presses := 0; ; presses++ {
			require.Less(t, presses, 200)
			assert.False(t, s.messageScrolls(), "%q", s.text())
			if s.app.game.Library.Progress.HasLearnt(last.Name) {
				break
			}
			if next := s.app.frame.Get("lesson.next"); strings.Contains(s.text(), next) {
				s.press(next)
				continue
			}
			if !strings.Contains(s.text(), showMe+"\n") {
				s.keys("Return")
				continue
			}
			s.press(showMe)
			s.wait(2 * time.Minute)
		}
	}
}

func TestTryingAgainNeedsNoScrollingAtTheLargestText(t *testing.T) {
	s := launch(t, 6)
	s.keys(strings.Repeat("Space ", 40))
	for _, language := range words.Languages() {
		s.onTablet(smallTablet, language)
		f := s.app.frame
		f.Commands.Run(mode.Review)
		s.wait(time.Minute)
		f.Commands.Run(mode.GoToStart)
		f.Commands.Run(mode.NextSlip)
		require.True(t, s.inSight(s.button(f.Get("review.try_again"))))
		s.press(f.Get("review.try_again"))
		require.False(t, s.messageScrolls(), s.text())
		f.Modes.ReturnToGame()
	}
}

func TestAMissingSoundDeviceIsMentionedOnce(t *testing.T) {
	s := launch(t, 1)
	s.keys("M")
	s.wait(time.Second)
	if !s.app.sheets.settings.Speaker.Missing {
		t.Skip("this computer has a sound device")
	}
	s.says("No sound device")
	s = s.relaunch(Launch{})
	s.wait(time.Second)
	require.NotContains(t, s.text(), "No sound device")
	s.keys("M M")
	s.wait(time.Second)
	s.says("No sound device")
}

func TestTheBarsFollowTheTable(t *testing.T) {
	seen := map[color.Color]bool{}
	s := launch(t, 1)
	s.command("Settings")
	for _, cloth := range []string{"Green", "Blue", "Wine"} {
		s.button(cloth).Action()
		seen[theme.Color(theme.ColorNameBackground)] = true
	}
	require.Len(t, seen, 3)
}

// cardWidth measures the cards that are painted, without their shadows.
func (s *sitting) cardWidth() float32 {
	s.wait(5 * time.Second)
	objects := test.WidgetRenderer(s.app.frame.Board.Table).Objects()
	for _, object := range slices.Backward(objects) {
		if size := object.Size(); size.Height > 1.2*size.Width {
			return size.Width * 0.9
		}
	}
	return 0
}

// numberHeight measures the ink of the number in the corner of a card, as a share of the card's width.
func (s *sitting) numberHeight() float32 {
	const pixels = 500
	style := s.app.frame.Table.Style
	deck := cardart.NewDeck(style, pixels)
	face := deck.Figure("AS")
	inked := 0
	for y := range int(style.Strip() * pixels) {
		for x := range pixels / 3 {
			ink := face.RGBAAt(deck.Margin+x, deck.Margin+y)
			if ink.A == 0xff && ink.R < 0x80 {
				inked++
				break
			}
		}
	}
	return float32(inked) / pixels
}

func TestTheEasierSettingKeepsTheCardsAndEnlargesTheirNumbers(t *testing.T) {
	for _, size := range []fyne.Size{smallTablet, largeTablet, uprightTablet} {
		s := firstLaunch(t)
		s.stage.Resize(size)
		card := s.cardWidth()
		number := card * s.numberHeight()
		s.press("Easier to see and tap")
		easierCard := s.cardWidth()
		require.InEpsilon(t, card, easierCard, 0.1, size)
		require.GreaterOrEqual(t, easierCard*s.numberHeight()/number, float32(1.3), size)
	}
}

func TestTheCardsHaveTheWindow(t *testing.T) {
	const menuBar = 30
	for window, least := range map[[2]float32]float32{
		{1024, 768}: 95, {1280, 800}: 106, {1920, 1080}: 155, {1024, 600}: 84, {768, 1024}: 86,
	} {
		s := firstLaunch(t)
		s.app.styledFor = fyne.NewSize(window[0], window[1])
		s.app.window.Resize(s.app.styledFor.SubtractWidthHeight(0, menuBar))
		assert.GreaterOrEqual(t, s.cardWidth()+1, least, window)
		s.press("Easier to see and tap")
		assert.GreaterOrEqual(t, s.cardWidth()+1, 0.9*least, window)
	}
}

func TestAnExplanationWaitsForASlowReader(t *testing.T) {
	for answer, stays := range map[string]bool{"Ordinary": false, "Easier to see and tap": true} {
		s := firstLaunch(t)
		s.press(answer)
		s.press("Just play")
		s.wait(time.Minute)
		require.Equal(t, stays, strings.Contains(s.text(), "The lessons are always there"))
	}
}

func TestSettingsAndTheMenuFitTheFirstWindow(t *testing.T) {
	s := launch(t, 1)
	for _, language := range words.Languages() {
		s.restyle(language, 100)
		s.stage.Resize(fyne.NewSize(1024, 690))
		for _, sheet := range []mode.Command{mode.Settings, mode.Menu} {
			s.app.frame.Commands.Run(sheet)
			for _, b := range kit.Find[*kit.Button](s.stage.Top()) {
				assert.True(t, s.inSight(b), b.Label())
			}
			s.keys("Escape")
		}
	}
}

func TestACardInASentenceIsAPicture(t *testing.T) {
	s := launch(t, 6)
	s.keys("H")
	s.wait(time.Second)
	s.says("the ace of clubs")
	require.NotEmpty(t, kit.Find[*canvas.Image](kit.Find[*kit.Panel](s.stage)[0]))
}
