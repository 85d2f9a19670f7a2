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
	const kind = "Diplomat.Game"
	const associationsChanged = 0x08000000
	command := `"` + program + `" "%1"`
	if classValue(kind+`\shell\open\command`) == command {
		return
	}
	err = errors.Join(
		setClass(".diplomat", kind),
		setClass(kind+`\DefaultIcon`, program+",0"),
		setClass(kind+`\shell\open\command`, command),
	)
	if err != nil {
		fyne.LogError("a double click will not open a game", err)
	}
	_, _, _ = windows.NewLazySystemDLL("shell32.dll").NewProc("SHChangeNotify").Call(associationsChanged, 0, 0, 0)
}

const classes = `Software\Classes\`

func classValue(name string) string {
	key, err := registry.OpenKey(registry.CURRENT_USER, classes+name, registry.QUERY_VALUE)
	if err != nil {
		return ""
	}
	defer key.Close()
	value, _, _ := key.GetStringValue("")
	return value
}

func setClass(name, value string) error {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, classes+name, registry.SET_VALUE)
	if err != nil {
		return err
	}
	defer key.Close()
	return key.SetStringValue("", value)
}
