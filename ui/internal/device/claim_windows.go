package device

import (
	"errors"
	"os"
	"strings"

	"fyne.io/fyne/v2"
	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

// ClaimRecords has a double click on a .diplomat file start this program, which
// has no installer to say so. A player's own choice under "Open with" still wins.
func ClaimRecords() {
	program, err := os.Executable()
	if err != nil || strings.Contains(program, "go-build") { // "go run" and "go test" leave no program behind.
		return
	}
	if err := branch("Software").claim(program); err != nil {
		fyne.LogError("a double click will not open a game", err)
	}
}

// branch is a key of the user's registry.
type branch string

const (
	kind      = "Diplomat.Game"
	endingKey = `Classes\.diplomat`
	iconKey   = `Classes\` + kind + `\DefaultIcon`
	openKey   = `Classes\` + kind + `\shell\open\command`
	// claimedKey says that the ending has been claimed once, so that a player who undoes that is obeyed.
	claimedKey = `Diplomat\Claimed`
)

// claim takes the ending the first time. Later it only follows the program if that is moved.
func (b branch) claim(program string) error {
	command := `"` + program + `" "%1"`
	registered := b.value(openKey)
	var failures []error
	if b.value(claimedKey) == "" {
		failures = append(failures, b.set(endingKey, kind), b.set(claimedKey, ".diplomat"))
	} else if registered == "" || registered == command {
		return nil
	}
	failures = append(failures, b.set(iconKey, program+",0"), b.set(openKey, command))
	const associationsChanged = 0x08000000
	_, _, _ = windows.NewLazySystemDLL("shell32.dll").NewProc("SHChangeNotify").Call(associationsChanged, 0, 0, 0)
	return errors.Join(failures...)
}

func (b branch) path(name string) string { return string(b) + `\` + name }

func (b branch) value(name string) string {
	key, err := registry.OpenKey(registry.CURRENT_USER, b.path(name), registry.QUERY_VALUE)
	if err != nil {
		return ""
	}
	defer key.Close()
	value, _, _ := key.GetStringValue("")
	return value
}

func (b branch) set(name, value string) error {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, b.path(name), registry.SET_VALUE)
	if err != nil {
		return err
	}
	defer key.Close()
	return key.SetStringValue("", value)
}
