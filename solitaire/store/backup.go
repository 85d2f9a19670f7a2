package store

import (
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

// BackUp writes one zip with the results, the archive, the insights, the notes and the
// games in progress. It includes what is only in memory, and needs no folder
// that can be written. Rather than write what [Store.Restore] would refuse, it
// returns [ErrBackupTooBig].
func (s *Store) BackUp(w io.Writer) error {
	s.Reread()
	_ = s.Flush() // only to learn other copies' results
	s.lookAround()
	b := backup{results: s.Results(), seen: s.seenMarks(), archived: s.archive.readAll(), games: records{}, notes: s.allNotes()}
	for place, g := range s.slots.games() {
		if !s.slots.isOwn(place) && g.UnderWay() {
			b.games[g.ID()] = encodeGame(g.Record())
		}
	}
	s.memory.Lock()
	maps.Copy(b.archived, s.concluded)
	record, clock := s.game, s.clock
	s.memory.Unlock()
	if record != nil {
		g, _ := play.Restore(*record, s.slots.now) // a game wrote it
		clock.catchUp(g)
		b.games[g.ID()] = encodeGame(g.Record())
	}
	data, err := b.encode(s.slots.now())
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

// resetPattern matches the files that resets leave, which sort by date.
const resetPattern = "results-backup-*.txt"

// LastReset returns the path of the file that the latest [Store.Reset] left, or "" if there is none.
func (s *Store) LastReset() string {
	names, _ := fs.Glob(os.DirFS(s.slots.dir), resetPattern)
	if len(names) == 0 {
		return ""
	}
	return filepath.Join(s.slots.dir, slices.Max(names))
}

// Restored is what a backup brought.
type Restored struct {
	// Added and Known count its results that were new, and that were here already.
	Added, Known int
	// Waiting says that it brought a game under way; see [Store.Switch].
	Waiting bool
	// Further is the game in progress, if the backup has it at a later move. Saving it is up to the caller.
	Further *play.Game
}

// Restore merges a file from [Store.BackUp] or [Store.Reset] with what is
// here. It removes nothing, so after a fault of the disk it can be run again.
func (s *Store) Restore(r io.Reader) (restored Restored, err error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBackupBytes+1))
	if err != nil {
		return restored, err
	}
	b, err := decodeBackup(data)
	if err != nil {
		return restored, err
	}
	// A large archive takes a while, so saving goes on meanwhile.
	maps.DeleteFunc(b.archived, func(id play.ID, _ []byte) bool { return s.archive.sound(id) != nil })
	if err := s.archive.write(b.archived); err != nil {
		return restored, err
	}
	for name, n := range b.notes {
		s.adoptNote(name, n)
	}
	err = s.afterFlush(func() (err error) {
		var seenHere marks[solitaire.Seed]
		seenHere.raise(s.seenMarks()...)
		if restored, err = s.restoreResults(b); err == nil {
			err = s.restoreGames(b.games, seenHere, &restored)
		}
		return err
	})
	return restored, err
}

func (s *Store) restoreResults(b backup) (restored Restored, err error) {
	results := union(nil, b.results)
	s.memory.Lock()
	s.seen.raise(b.seen...)
	s.seeResults(results)
	s.memory.Unlock()
	err = s.rework(func() (err error) {
		if restored.Added, err = s.ledger.restore(results, s.slots.now()); err == nil {
			restored.Known = len(results) - restored.Added
		}
		return err
	})
	return restored, err
}

// restoreGames parks the games under way that add to what is here.
func (s *Store) restoreGames(games records, seenHere marks[solitaire.Seed], restored *Restored) error {
	var here []*play.Game
	var own *play.Game
	for place, g := range s.slots.games() {
		if here = append(here, g); s.slots.isOwn(place) {
			own = g
		}
	}
	for _, id := range slices.Sorted(maps.Keys(games)) {
		record, _ := decodeGame(games[id]) // decodeBackup has checked it
		g, err := play.Restore(record, s.slots.now)
		if err != nil || !g.UnderWay() || s.gaveResult(g.ID()) || slices.ContainsFunc(here, func(h *play.Game) bool { return h.Continues(g) }) {
			continue
		}
		if own != nil && g.Continues(own) {
			restored.Further = g
			continue
		}
		if seenHere.level(g.Seed()) > 0 { // the player may have seen further since
			g.Note(play.Repeat)
		}
		if err := s.slots.park(g); err != nil {
			return err
		}
		here, restored.Waiting = append(here, g), true
	}
	return nil
}
