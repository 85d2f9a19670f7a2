package device

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
)

// MendPreferences must come before the Fyne app is made, which panics at a list
// of mixed types. It drops what Fyne cannot load, keeps the file as it was
// beside the mended one, and reports whether it had to.
func MendPreferences(appID string) (mended bool) {
	path := filepath.Join(preferencesFolder(appID), "preferences.json")
	data, err := os.ReadFile(path)
	if err != nil {
		return false
	}
	var values map[string]any
	err = json.Unmarshal(data, &values)
	loadable := map[string]any{}
	maps.Copy(loadable, values)
	maps.DeleteFunc(loadable, func(_ string, value any) bool {
		list, _ := value.([]any)
		return slices.ContainsFunc(list, func(item any) bool { return reflect.TypeOf(item) != reflect.TypeOf(list[0]) })
	})
	if err == nil && values != nil && len(loadable) == len(values) {
		return false
	}
	_ = replaceFile(path+".damaged", data)
	data, _ = json.Marshal(loadable) // It was JSON a moment ago, so this cannot fail.
	return replaceFile(path, data) == nil
}

// FlushPreferences must come just before the process exits. Fyne writes the first of several changes at once,
// and the others 100 ms later, which is then never. A file that is up to date is left alone.
func FlushPreferences(appID string, preferences fyne.Preferences) error {
	memory, ok := preferences.(interface{ ReadValues(func(map[string]any)) })
	if !ok {
		return nil
	}
	var data []byte
	var err error
	memory.ReadValues(func(values map[string]any) { data, err = json.Marshal(values) })
	if err != nil {
		return err
	}
	path := filepath.Join(preferencesFolder(appID), "preferences.json")
	written, _ := os.ReadFile(path) // A file that cannot be read is not up to date.
	if bytes.Equal(bytes.TrimSpace(written), data) {
		return nil
	}
	return replaceFile(path, data)
}
