package settings

import (
	"encoding/json"
	"reflect"

	"diplomat/ui/internal/device"
)

const backupVersion = 1

// backedUp is the settings as a backup holds them.
type backedUp struct {
	Version int           `json:"version"`
	Choices device.Values `json:"choices"`
}

// Export returns the choices that the player has made, for a backup.
func (s Sheet) Export() []byte {
	made := device.Values{}
	stored := s.Preferences.Read()
	for key, f := range s.Settings.choices() {
		if stored[key] != nil {
			made[key] = f.value()
		}
	}
	data, _ := json.Marshal(backedUp{Version: backupVersion, Choices: made}) // The values are JSON already.
	return data
}

// Import makes those of a backup's choices that the player has not made on this device, and reports whether that
// changed anything. It passes over what it cannot read, as an older backup has no settings at all.
func (s Sheet) Import(data []byte) (changed bool) {
	var backup backedUp
	if json.Unmarshal(data, &backup) != nil || backup.Version != backupVersion {
		return false
	}
	before := *s.Settings
	stored := s.Preferences.Read()
	for key, f := range s.Settings.choices() {
		if stored[key] == nil {
			f.read(backup.Choices[key])
		}
	}
	if reflect.DeepEqual(*s.Settings, before) {
		return false
	}
	s.Apply()
	return true
}
