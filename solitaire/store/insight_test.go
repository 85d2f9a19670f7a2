package store

import (
	"bytes"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

func TestInsightsRiseAndReachOtherCopies(t *testing.T) {
	dir := t.TempDir()
	first, second := running(t, dir), running(t, dir)
	first.See(9, Solved)
	first.See(9, Seen)
	first.See(3, Unseen)
	require.NoError(t, first.Flush())
	second.See(9, Seen)
	second.See(5, Seen)
	require.NoError(t, second.Flush())
	for _, s := range []*Store{first, second, running(t, dir)} {
		s.Reread()
		got := []Insight{s.InsightInto(9), s.InsightInto(5), s.InsightInto(3)}
		require.Equal(t, []Insight{Solved, Seen, Unseen}, got)
		require.Equal(t, []solitaire.Seed{9, 5}, s.SeenSeeds())
	}
}

func TestClearedResultsStaySeen(t *testing.T) {
	dir := t.TempDir()
	write(t, read(t, "testdata/v1", resultsName), dir, resultsName)
	_, err := running(t, dir).Reset()
	require.NoError(t, err)
	released := t.TempDir()
	write(t, read(t, "testdata/v1", resultsName), released, "results-backup-2026-12-05-100000.txt")
	for _, dir := range []string{dir, released} {
		require.Equal(t, []solitaire.Seed{6, 999999999, 1, 42}, running(t, dir).SeenSeeds())
	}
}

func TestAStartedGameIsSeenInAnySlotAndAfterItsSaveIsEmptied(t *testing.T) {
	dir := t.TempDir()
	s, _ := open(dir)
	s.Save(begun(7))
	write(t, encodeGame(begun(8).Record()), dir, "current-5.diplomat")
	write(t, encodeGame(play.New(9, time.Now).Record()), dir, "current-6.diplomat")
	s.Reread()
	require.Equal(t, []Insight{Seen, Unseen}, []Insight{s.InsightInto(8), s.InsightInto(9)})
	require.NoError(t, s.Close())
	write(t, nil, dir, "current.diplomat")
	require.Equal(t, Seen, running(t, dir).InsightInto(7))
}

func TestLiveSeedsAreThoseOfOtherRunningCopies(t *testing.T) {
	dir := t.TempDir()
	first := running(t, dir)
	second, _ := open(dir)
	first.Save(begun(1))
	second.Save(play.New(2, time.Now))
	require.NoError(t, first.Flush())
	require.NoError(t, second.Flush())
	first.Reread()
	second.Reread()
	require.Equal(t, []solitaire.Seed{2}, first.LiveSeeds())
	require.Equal(t, []solitaire.Seed{1}, second.LiveSeeds())
	require.NoError(t, second.Close())
	first.Reread()
	require.Empty(t, first.LiveSeeds())
}

func TestDamagedInsightsCostALineAndNewerOnesAreLeftAlone(t *testing.T) {
	sound := seenFile.encode([]mark[solitaire.Seed]{{key: 11, level: 2}, {key: 12, level: 2}})
	damaged := bytes.Replace(sound, []byte("\n11"), []byte("\n71"), 1)
	for _, data := range [][]byte{damaged, []byte("diplomat-seen 2\n???")} {
		dir := t.TempDir()
		write(t, data, dir, seenName)
		s := running(t, dir)
		s.See(12, Solved)
		s.See(13, Seen)
		require.NoError(t, s.Flush())
		require.Equal(t, []solitaire.Seed{12, 13}, running(t, dir).SeenSeeds())
		kept, _ := filepath.Glob(filepath.Join(dir, seenName+"*"))
		require.Equal(t, data, read(t, kept[len(kept)-1]))
	}
}
