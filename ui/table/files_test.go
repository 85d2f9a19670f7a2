//go:build linux && window

package table

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestSavingThroughFynesDialog(t *testing.T) {
	d := newDesk(t, desktopDriver)
	require.NoError(t, syscall.Mkfifo(filepath.Join(d.home, "pipe"), 0o600))
	d.play(1)
	save := func(keys string) {
		d.xdotool("key ctrl+s")
		d.await("the dialog", func() bool { return d.look().Toolkits })
		d.xdotool("key " + keys)
		d.await("the dialog to close", func() bool { return !d.look().Toolkits })
	}
	save("Escape")
	save("d a y Return")
	d.awaitText("Saved as day.diplomat.")
	save("d a y Return")
	d.awaitText("There is already a file called day.diplomat.")
}

// picker stands in for a tablet's. As there, Fyne's dialog is left without a
// widget, the answer comes on another thread, and the name is a number.
const picker = `package dialog

import (
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
)

func fileOpenOSOverride(f *FileDialog) bool {
	go f.callback.(func(fyne.URIReadCloser, error))(storage.Reader(storage.NewFileURI(os.Getenv("HOME") + "/4711")))
	return true
}

func fileSaveOSOverride(f *FileDialog) bool {
	go f.callback.(func(fyne.URIWriteCloser, error))(storage.Writer(storage.NewFileURI(os.Getenv("HOME") + "/4711")))
	return true
}
`

// withPicker returns the build flag for a copy of Fyne that has the picker. Go lays
// no file over its module cache. The copy's fixed place lets Go keep what it builds.
func withPicker(t *testing.T) string {
	output, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "fyne.io/fyne/v2").Output()
	require.NoError(t, err)
	source := strings.TrimSpace(string(output))
	copied, err := filepath.Abs("../../.tools/picker-" + filepath.Base(source))
	require.NoError(t, err)
	require.NoError(t, os.RemoveAll(copied))
	require.NoError(t, os.CopyFS(copied, os.DirFS(source)))
	require.NoError(t, os.WriteFile(filepath.Join(copied, "dialog", "file_xdg_notflatpak.go"), []byte(picker), 0o600))
	dir := t.TempDir()
	for name, more := range map[string]string{"go.mod": "replace fyne.io/fyne/v2 => " + copied, "go.sum": ""} {
		data, err := os.ReadFile("../../" + name)
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), append(data, more...), 0o600))
	}
	return "-modfile=" + filepath.Join(dir, "go.mod")
}

func TestFilesGoThroughATabletsPicker(t *testing.T) {
	tablet := mobileDriver
	tablet.tags += ",picker"
	build(t, "diplomat", tablet.tags, withPicker(t))
	d := newDesk(t, tablet)
	d.play(1)
	d.command("Save to a file…")
	d.awaitText("The file is saved.")
	path := filepath.Join(d.home, "4711")
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Contains(t, string(saved), "seed 1\n")

	require.NoError(t, os.WriteFile(path, []byte("diplomat 1 seed 6 r4-f5"), 0o600))
	d.command("Open a game…")
	d.awaitText("An opened game is practice")
}
