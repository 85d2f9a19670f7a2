package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/disk"
	"diplomat/solitaire/play"
)

const marksVersion = 1

// marksFile is a kind of file that holds marks, which all running copies share.
type marksFile[K markKey] struct {
	name     string
	parseKey func(string) (K, error)
}

const (
	seenName     = "seen.txt"
	progressName = "progress.txt"
)

var (
	seenFile     = marksFile[solitaire.Seed]{"seen", parseSeenSeed}
	clearedFile  = marksFile[play.ID]{"cleared", play.ParseID}
	progressFile = marksFile[entry]{"progress", func(word string) (entry, error) { return entry(word), nil }}
)

func parseSeenSeed(word string) (solitaire.Seed, error) {
	number, err := strconv.ParseUint(word, 10, 32)
	return solitaire.Seed(number), err
}

func (f marksFile[K]) header() string { return "diplomat-" + f.name + " %d %d\n" }

func (f marksFile[K]) encode(list []mark[K]) []byte {
	data := fmt.Appendf(nil, f.header(), marksVersion, len(list))
	for _, m := range list {
		data = appendChecked(data, fmt.Sprintf("%v %d %s", m.key, m.level, m.since.UTC().Format(time.RFC3339)))
	}
	return data
}

func (f marksFile[K]) decode(data []byte) ([]mark[K], error) {
	return decodeChecked(data, f.header(), marksVersion, 3, func(words []string) (mark[K], error) {
		key, keyErr := f.parseKey(words[0])
		level, levelErr := strconv.ParseUint(words[1], 10, 32)
		since, sinceErr := time.Parse(time.RFC3339, words[2])
		return mark[K]{key, uint32(level), since}, errors.Join(keyErr, levelErr, sinceErr)
	})
}

// foundMarks is what a file of marks turned out to hold.
type foundMarks[K markKey] struct {
	marks[K]
	path    string
	damaged []byte // the file's bytes, if so
}

// read needs no lock. It passes over a file that a newer version owns.
func (f marksFile[K]) read(dir string) (found foundMarks[K], err error) {
	for _, ending := range []string{".txt", "-v1.txt"} {
		found.path = filepath.Join(dir, f.name+ending)
		data, err := readIfThere(found.path)
		if data == nil || err != nil {
			return found, err
		}
		list, err := f.decode(data)
		if errors.Is(err, errNewerFile) {
			continue
		} else if err != nil {
			found.damaged = data
		}
		found.raise(list...)
		return found, nil
	}
	return found, errNewerFile
}

// merge adds marks to those on disk and returns them all, even beside an
// error. The caller holds the folder's lock.
func (f marksFile[K]) merge(dir string, added []mark[K]) (marks[K], error) {
	found, err := f.read(dir)
	changed := found.raise(added...)
	if err == nil && found.damaged != nil {
		changed, err = true, keepAside(found.path, found.damaged)
	}
	if err == nil && changed {
		err = disk.Replace(found.path, f.encode(found.list))
	}
	return found.marks, err
}

// stage is a merge that is written as part of a change. The caller holds the folder's lock.
func (f marksFile[K]) stage(c *change, dir string, added []mark[K]) error {
	if _, err := f.merge(dir, nil); err != nil { // This keeps a damaged file aside.
		return err
	}
	found, err := f.read(dir)
	if err != nil || !found.raise(added...) {
		return err
	}
	return c.put(found.path, f.encode(found.list))
}
