package device

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"

	"diplomat/solitaire/disk"

	"fyne.io/fyne/v2"
)

// Values are preferences by their keys.
type Values map[string]json.RawMessage

// PreferenceFiles is the folder that holds Fyne's file of preferences. Fyne empties that file to write it, so a crash
// can lose them all. A spare that is written atomically brings them back.
type PreferenceFiles string

// PreferenceFilesOf returns an app's folder.
func PreferenceFilesOf(appID string) PreferenceFiles {
	return PreferenceFiles(preferencesFolder(appID))
}

func (f PreferenceFiles) main() string { return filepath.Join(string(f), "preferences.json") }

// spare lies one level down, since Fyne answers any change in the folder itself by rewriting its file.
func (f PreferenceFiles) spare() string { return filepath.Join(string(f), "spare", "preferences.json") }

// Mend must come before the Fyne app is made, which panics at a list of mixed types. It drops what Fyne cannot load,
// and takes whatever is missing from the spare. It reports whether the file was damaged and had no spare.
func (f PreferenceFiles) Mend() (lost bool) {
	data, err := os.ReadFile(f.main())
	missing := errors.Is(err, fs.ErrNotExist)
	if err != nil && !missing {
		return false
	}
	values, sound := loadable(data)
	spareData, _ := os.ReadFile(f.spare()) // A missing spare is as good as a damaged one.
	all, hasSpare := loadable(spareData)
	maps.Copy(all, values)
	damaged := !sound && !missing
	if damaged {
		_ = disk.Replace(f.main()+".damaged", data)
	}
	if damaged || len(all) > len(values) {
		_ = writeValues(f.main(), all) // Without it the defaults apply, and the spare is still there.
	}
	return damaged && !hasSpare
}

// loadable returns the values that Fyne can load of a file, and whether that is all of it.
func loadable(data []byte) (values Values, sound bool) {
	if json.Unmarshal(data, &values) != nil || values == nil {
		return Values{}, false
	}
	all := len(values)
	maps.DeleteFunc(values, func(_ string, value json.RawMessage) bool {
		var list []any
		_ = json.Unmarshal(value, &list) // What is no list stays empty.
		return slices.ContainsFunc(list, func(item any) bool { return reflect.TypeOf(item) != reflect.TypeOf(list[0]) })
	})
	return values, len(values) == all
}

// writeValues leaves alone a file that is up to date.
func writeValues(path string, values Values) error {
	data, err := json.Marshal(values)
	if err != nil {
		return err
	}
	written, _ := os.ReadFile(path) // A file that cannot be read is not up to date.
	if bytes.Equal(bytes.TrimSpace(written), data) {
		return nil
	}
	_ = os.MkdirAll(filepath.Dir(path), 0o700) // Writing reports a failure.
	return disk.Replace(path, data)
}

// fynesPreferences is what Fyne's preferences can do beyond their interface: read and write many values at once.
type fynesPreferences interface {
	ReadValues(func(map[string]any))
	WriteValues(func(map[string]any))
}

// Preferences are Fyne's, together with their spare.
type Preferences struct {
	memory  fynesPreferences
	files   PreferenceFiles
	writing sync.Mutex
}

// NewPreferences returns those of an app.
func NewPreferences(toolkit fyne.App, files PreferenceFiles) *Preferences {
	return &Preferences{memory: toolkit.Preferences().(fynesPreferences), files: files}
}

// Read returns all the values. It reads no file.
func (p *Preferences) Read() Values {
	values := Values{}
	p.memory.ReadValues(func(stored map[string]any) {
		for key, value := range stored {
			values[key], _ = json.Marshal(value) // Fyne holds only what JSON can.
		}
	})
	return values
}

// Write changes some values. [Preferences.WriteSpare] should follow.
func (p *Preferences) Write(changes Values) {
	p.memory.WriteValues(func(stored map[string]any) {
		for key, value := range changes {
			stored[key] = value
		}
	})
}

// WriteSpare brings the spare up to date. It may be called from any goroutine.
func (p *Preferences) WriteSpare() error {
	p.writing.Lock()
	defer p.writing.Unlock()
	return writeValues(p.files.spare(), p.Read())
}

// Flush must come just before the process exits. Fyne writes the first of several changes at once, and the others
// 100 ms later, which is then never.
func (p *Preferences) Flush() error {
	return errors.Join(p.WriteSpare(), writeValues(p.files.main(), p.Read()))
}
