package store

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
)

// reviewedGames fills a data folder with won games, each with 25 KB of analysis and a solved drill.
func reviewedGames(b *testing.B, count int) (dir string) {
	dir = b.TempDir()
	for _, folder := range []string{archiveName, notesName} {
		require.NoError(b, os.Mkdir(filepath.Join(dir, folder), 0o700))
	}
	game := encodeGame(play.Practise(solitairetest.Wins(b)[0].Record(b), time.Now).Record())
	turns := bytes.Repeat([]byte(`{"move":1,"chance":0.5},`), 1000)
	analysis := note{1, []byte(`{"version":2,"turns":[` + string(turns) + `{}],"drills":{"12":"solved"}}`)}.encode()
	results := make([]play.Result, count)
	for i := range results {
		id := play.ID(i + 1)
		results[i] = play.Result{ID: id, Seed: solitaire.Seed(id), Date: time.Now(), Won: true, Moves: 250}
		require.NoError(b, os.WriteFile(filepath.Join(dir, archiveName, id.String()+gameEnding), game, 0o600))
		path := filepath.Join(dir, notesName, AnalysisPrefix+id.String()+noteEnding)
		require.NoError(b, os.WriteFile(path, analysis, 0o600))
	}
	require.NoError(b, os.WriteFile(filepath.Join(dir, resultsName), encodeResults(results), 0o600))
	return dir
}

// BenchmarkBackUp20000ReviewedGames reports the most memory that Go held from the system meanwhile.
func BenchmarkBackUp20000ReviewedGames(b *testing.B) {
	const games = 20_000
	s := running(b, reviewedGames(b, games))
	path := filepath.Join(b.TempDir(), "backup.zip")
	debug.FreeOSMemory()
	var peak uint64
	var measured float64
	measure := func(share float64) {
		if share > measured+0.002 {
			measured = share
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			peak = max(peak, memory.Sys-memory.HeapReleased)
		}
	}
	for b.Loop() {
		file, err := os.Create(path)
		require.NoError(b, err)
		require.NoError(b, s.BackUp(b.Context(), file, nil, measure))
		measure(2)
		require.NoError(b, file.Close())
	}
	data, err := os.ReadFile(path)
	require.NoError(b, err)
	b.ReportMetric(float64(peak)/1e6, "MB-memory")
	b.ReportMetric(float64(len(data))/1e6, "MB-file")

	next := running(b, b.TempDir())
	restored, err := tryRestore(next, data)
	require.NoError(b, err)
	require.Equal(b, games, restored.Added)
	require.Len(b, progressOf(next), games)
}
