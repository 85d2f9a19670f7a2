package store

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/disk"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
)

// statesOfOneGame backs a game up after 3 draws, after 10, and after an undo and another move.
func statesOfOneGame(t *testing.T) (backups [][]byte, states []solitaire.Record) {
	s := running(t, t.TempDir())
	g := play.New(6, time.Now)
	backUpAfter := func(line string) {
		for _, m := range solitairetest.Moves(t, line) {
			require.NoError(t, g.Play(m))
		}
		g.Pause()
		g.Clock().CatchUp(time.Duration(len(states)+1) * time.Minute)
		s.Save(g)
		backups = append(backups, backUp(t, s))
		states = append(states, g.Record())
	}
	backUpAfter("draw draw draw")
	backUpAfter(strings.Repeat("draw ", 7))
	g.Undo()
	g.Undo()
	backUpAfter("r4-f5")
	return backups, states
}

func TestAGameIsOneGameHoweverManyOfItsStatesArrive(t *testing.T) {
	backups, states := statesOfOneGame(t)
	for _, order := range [][]int{{0, 1}, {1, 0}, {0, 1, 0, 1}, {0, 1, 2}, {2, 1, 0}, {1, 2, 0, 1}} {
		s := running(t, t.TempDir())
		latest := 0
		for _, i := range order {
			restore(t, s, backups[i])
			latest = max(latest, i)
		}
		g := takeUpOnly(t, s)
		require.Equal(t, states[latest], g.Record(), order)
		require.Empty(t, s.Waiting(), order)
	}
}

// repacked packs a backup's files again under other names, among a system's own files.
func repacked(t *testing.T, backup []byte, rename func(string) string, litter ...string) []byte {
	original, err := zip.NewReader(bytes.NewReader(backup), int64(len(backup)))
	require.NoError(t, err)
	return zipOf(t, func(w *zip.Writer) {
		for _, name := range litter {
			_, _ = w.Create(name) // Close reports a failure.
		}
		for _, file := range original.File {
			data, err := fs.ReadFile(original, file.Name)
			require.NoError(t, err)
			copied, _ := w.CreateHeader(&zip.FileHeader{Name: rename(file.Name), Method: zip.Store})
			_, _ = copied.Write(data)
		}
	})
}

func TestABackupThatWasUnpackedAndPackedAgainRestores(t *testing.T) {
	good := read(t, "testdata/v2/backup.zip")
	under := func(folder string) func(string) string {
		return func(name string) string { return folder + name }
	}
	backslashes := func(name string) string { return strings.ReplaceAll("b/"+name, "/", `\`) }
	for system, data := range map[string][]byte{
		"zip -r":     repacked(t, good, under("b/"), "b/", "b/archive/"),
		"tar -a":     repacked(t, good, under("./"), "./"),
		"full path":  repacked(t, good, under("home/Åse/Overførsler/min kopi (2)/")),
		"macOS":      repacked(t, good, under("b/"), "__MACOSX/b/._diplomat-backup.txt", "b/.DS_Store"),
		"PowerShell": repacked(t, good, backslashes, `b\desktop.ini`),
	} {
		require.Equal(t, Restored{Added: 1, Games: 1}, restore(t, running(t, t.TempDir()), data), system)
	}
}

// contentsOf reads every file in a data folder that holds something of the player's.
func contentsOf(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	require.NoError(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && filepath.Ext(path) != ".lock" {
			files[path] = string(read(t, path))
		}
		return err
	}))
	return files
}

func backupOfGames(t *testing.T, games int) []byte {
	s := running(t, t.TempDir())
	for seed := range games {
		concluded(s, solitaire.Seed(100+seed))
	}
	s.KeepNote("lesson-rows", []byte("done"))
	s.Progress().Solve(Drill(1, 2))
	s.Save(begun(5))
	return backUp(t, s)
}

func TestARestoreThatFailsOrIsStoppedLeavesNothingHalfDone(t *testing.T) {
	const games = 5
	backup := backupOfGames(t, games)
	type obstacle func(dir string, stop func())
	cases := map[string]obstacle{
		"stopped by the player": func(_ string, stop func()) { stop() },
		"no folder for the notes": func(dir string, _ func()) {
			_ = os.Symlink("nowhere", filepath.Join(dir, notesName)) // It is there already at the second call.
		},
	}
	// The staged files are the games, a note, the insights, the progress, the results, their spare and a game.
	for number := games - 1; number < games+6 && exists("/dev/full"); number++ {
		cases[fmt.Sprint("the disk is full at file ", number)] = func(dir string, _ func()) {
			_ = os.Symlink("/dev/full", filepath.Join(dir, stagingName, fmt.Sprint(number))) // As above.
		}
	}
	for name, hinder := range cases {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			s := running(t, dir)
			concluded(s, 7)
			require.NoError(t, s.Flush())
			before := contentsOf(t, dir)

			ctx, stop := context.WithCancel(t.Context())
			defer stop()
			_, err := s.Restore(ctx, bytes.NewReader(backup), func(share float64) {
				if share > 0.5 {
					hinder(dir, stop)
				}
			})
			if ctx.Err() == nil {
				require.ErrorIs(t, err, ErrCannotStore)
			} else {
				require.Equal(t, context.Canceled, err)
			}
			require.Equal(t, strings.Contains(name, "full"), disk.IsFull(err))
			require.NoError(t, s.Flush())
			require.Equal(t, before, contentsOf(t, dir))
			require.NoDirExists(t, filepath.Join(dir, stagingName))
			require.Equal(t, []solitaire.Seed{7}, s.SeenSeeds())
			require.Len(t, s.Results(), 1)

			_ = os.Remove(filepath.Join(dir, notesName)) // Only one case has put something there.
			require.Equal(t, Restored{Added: games, Games: 1}, restore(t, s, backup))
		})
	}
}

func TestASecondRestoreIsRefusedWhileOneRuns(t *testing.T) {
	backup := backupOfGames(t, 2)
	dir := t.TempDir()
	first := running(t, dir)
	second := running(t, dir)
	var refusal error
	restored, err := first.Restore(t.Context(), bytes.NewReader(backup), func(share float64) {
		if share == 1 {
			_, refusal = tryRestore(second, backup)
		}
	})
	require.NoError(t, err)
	require.Equal(t, 2, restored.Added)
	require.ErrorIs(t, refusal, ErrRestoreRunning)
}

func TestAResultThatNoGameCanGiveIsDamage(t *testing.T) {
	sound := "0000000000000001 6 2026-12-01T10:00:00Z won 12m0s 251 402 none"
	for _, change := range [][2]string{
		{" 6 ", " 0 "}, {" 6 ", " -6 "}, {" 6 ", " 1000000000 "}, {" 6 ", " 4294967302 "},
		{"won", "drawn"}, {"12m0s", "-12m0s"}, {"251", "-251"}, {"402", "-402"},
	} {
		file := appendChecked([]byte("diplomat-results 1 2\n"), sound)
		file = appendChecked(file, strings.Replace(sound, change[0], change[1], 1))
		results, err := decodeResults(file)
		require.Equal(t, errDamagedFile, err, change)
		require.Equal(t, []solitaire.Seed{6}, seedsOf(results), change)
	}
}

func TestAZipWithTwoBackupsIsRefusedAsSuch(t *testing.T) {
	intoFolder := func(name string) string { return "a/" + name }
	two := repacked(t, read(t, "testdata/v2/backup.zip"), intoFolder, "b/"+contentsName)
	_, err := tryRestore(running(t, t.TempDir()), two)
	require.Equal(t, ErrSeveralBackups, err)
}
