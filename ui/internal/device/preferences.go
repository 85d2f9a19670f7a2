package device

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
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
	sound := map[string]any{}
	maps.Copy(sound, values)
	maps.DeleteFunc(sound, func(_ string, value any) bool {
		list, _ := value.([]any)
		return slices.ContainsFunc(list, func(item any) bool { return reflect.TypeOf(item) != reflect.TypeOf(list[0]) })
	})
	if err == nil && values != nil && len(sound) == len(values) {
		return false
	}
	_ = replaceFile(path+".damaged", data)
	data, _ = json.Marshal(sound) // it was JSON a moment ago
	return replaceFile(path, data) == nil
}
