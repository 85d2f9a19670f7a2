package store

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

func waitingSeeds(s *Store) (seeds []solitaire.Seed) {
	for _, w := range s.Waiting() {
		seeds = append(seeds, w.Seed())
	}
	return seeds
}

func copyOf(t *testing.T, folder string) (dir string) {
	dir = t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(folder)))
	return dir
}

// Each of these folders was written by a release, with three windows open.
func TestEveryReleasesUnfinishedGamesAreListed(t *testing.T) {
	const daily = 20_000_034
	for version, third := range map[string]solitaire.Seed{"1.0": 13, "1.1": daily, "1.2": daily} {
		dir := copyOf(t, "testdata/unfinished-"+version)
		for range 2 {
			s, found := open(dir)
			require.Zero(t, found.Trouble)
			require.EqualValues(t, 11, found.Game.Seed())
			require.ElementsMatch(t, []solitaire.Seed{12, third}, waitingSeeds(s), version)
			for _, w := range s.Waiting() {
				require.True(t, w.AtStake())
				require.Equal(t, w.Seed() == daily, w.Origin().Day.String() == "2026-12-29")
				require.Equal(t, version == "1.2" && w.Seed() == 12, w.Origin().Source == play.FromFriend)
			}
			require.NoError(t, s.Close())
		}
	}
}

func TestVersion1WaitingGamesAndSettingsOpenWhole(t *testing.T) {
	restored := running(t, t.TempDir())
	settings := restore(t, restored, read(t, "testdata/waiting-v1/backup.zip")).Settings
	require.JSONEq(t, `{"version": 1, "choices": {"textPercent": 150}}`, string(settings))
	for _, s := range []*Store{running(t, copyOf(t, "testdata/waiting-v1/games")), restored} {
		require.Equal(t, []solitaire.Seed{42, 20_000_034}, waitingSeeds(s))
		friends := s.Waiting()[0]
		daily := s.Waiting()[1]
		require.Equal(t, play.FromFriend, friends.Origin().Source)
		require.Equal(t, "2026-12-29", daily.Origin().Day.String())
		require.Equal(t, time.Date(2026, 12, 29, 10, 0, 0, 0, time.UTC), daily.LastPlayed().UTC())
		require.Equal(t, 1, daily.Position().Moves())
	}
}

func TestAGameOnAnotherTableWaitsOnceThatWindowHasClosed(t *testing.T) {
	dir := t.TempDir()
	first := running(t, dir)
	second, _ := open(dir)
	second.Save(begun(2))
	require.NoError(t, second.Flush())
	first.Reread()
	require.True(t, first.Waiting()[0].Elsewhere)
	require.NoError(t, second.Close())
	first.Reread()
	require.Equal(t, []solitaire.Seed{2}, waitingSeeds(first))
	require.False(t, first.Waiting()[0].Elsewhere)
}

func TestADamagedWaitingGameIsRecoveredAsFarAsItGoes(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(dir, waitingName), 0o700))
	whole := read(t, "testdata/v1/current.diplomat")
	write(t, whole[:len(whole)-40], dir, waitingName, "a.diplomat")
	s, found := open(dir)
	require.Equal(t, GameDamaged, found.Trouble)
	require.Equal(t, []solitaire.Seed{6}, waitingSeeds(s))
	require.NoError(t, s.Close())
	require.Equal(t, []solitaire.Seed{6}, waitingSeeds(running(t, dir)))
}

func TestABackupHoldsNoCache(t *testing.T) {
	s := running(t, t.TempDir())
	for _, name := range []string{"analysis-00000000000000aa", "chances-00000000000000aa", "lesson-rows"} {
		s.KeepNote(name, []byte("{}"))
	}
	next := running(t, t.TempDir())
	files, _, err := unpack(backUp(t, s))
	require.NoError(t, err)
	require.Len(t, files, 4, "the results, the insights, the progress and the lesson")
	restore(t, next, backUp(t, s))
	require.Equal(t, []string{"lesson-rows"}, next.noteNames(""))
}
