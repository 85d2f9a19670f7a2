package game

import (
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/mode"
)

func TestAGuidedGameGivesEachTipOnce(t *testing.T) {
	win := solitairetest.Wins(t)[0].Record(t)
	r := launch(t, win.Seed)
	r.Guidance.Begin()
	var given []store.Topic
	for _, m := range win.Moves {
		topic, due := r.Guidance.Tip()
		if due {
			given = append(given, topic)
			r.Guidance.Dismiss()
			_, due = r.Guidance.Tip()
			require.False(t, due, "the next tip waits for a move")
		}
		r.Play(m)
		if r.Tutor.Warning() != nil {
			r.Tutor.Overrule()
		}
	}
	require.ElementsMatch(t, []store.Topic{HintTip, SendUpTip, SignTip, UndoTip, WasteTip, CountersTip}, given)
	require.Equal(t, HintTip, given[0])
}

func TestGuidanceOutlastsARelaunchAndARestartButNotItsDeal(t *testing.T) {
	r := launch(t, 6)
	r.Guidance.Begin()
	r.do(mode.Hint)
	r = r.relaunch(0)
	r.Tutor.Set(false)
	require.True(t, r.Tutor.IsOn())
	topic, _ := r.Guidance.Tip()
	require.NotEqual(t, HintTip, topic, "the player has used Hint")

	r.Dealer.Restart()
	require.True(t, r.Guidance.IsOn())
	r.replaceWith(7)
	require.False(t, r.Tutor.IsOn())
}

func TestEndingTheGuidanceEndsTheTutorsWarning(t *testing.T) {
	r := launch(t, 6)
	r.Guidance.Begin()
	for range 20 {
		r.Play(solitaire.Draw())
	}
	require.NotNil(t, r.Tutor.Warning())
	r.Guidance.End()
	require.Nil(t, r.Tutor.Warning())
	require.False(t, r.relaunch(0).Tutor.IsOn())
}

func TestTheTutorIsOfferedOnceAndThatIsNoHelp(t *testing.T) {
	drawMany := func(r *rig) {
		for range 30 {
			r.Play(solitaire.Draw())
		}
	}
	r := launch(t, 6)
	r.playLine("draw draw draw")
	require.False(t, r.Tutor.IsOffered())
	drawMany(r)
	require.True(t, r.Tutor.IsOffered())
	require.Zero(t, r.game.Aids())

	r = r.relaunch(0)
	drawMany(r)
	require.False(t, r.Tutor.IsOffered())
}
