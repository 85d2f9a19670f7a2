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

// picker stands in for an iPad's. As there, Fyne's dialog is left without a widget, the answer comes on another
// thread, the name is always the same, a write never fails, and the file must not be used after the answer.
// While the home folder holds a file called "full", what is written is lost.
const picker = `package dialog

import (
	"os"
	"sync/atomic"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
)

type pickedFile struct {
	file          *os.File
	freed, closed atomic.Bool
}

func pick(flags int, answer func(*pickedFile)) bool {
	go func() {
		file, err := os.OpenFile(os.Getenv("HOME")+"/filename", flags, 0o600)
		if err != nil {
			panic(err)
		}
		picked := &pickedFile{file: file}
		answer(picked)
		picked.freed.Store(true)
		if !picked.closed.Load() {
			panic("the picker's file was still open when the answer returned")
		}
	}()
	return true
}

func (p *pickedFile) live() *os.File {
	if p.freed.Load() {
		panic("the picker's file was used after the answer returned")
	}
	return p.file
}

func (p *pickedFile) URI() fyne.URI                { return storage.NewFileURI(p.live().Name()) }
func (p *pickedFile) Read(data []byte) (int, error) { return p.live().Read(data) }

func (p *pickedFile) Write(data []byte) (int, error) {
	file := p.live()
	if _, err := os.Stat(os.Getenv("HOME") + "/full"); err != nil {
		_, _ = file.Write(data)
	}
	return len(data), nil
}

func (p *pickedFile) Close() error {
	p.closed.Store(true)
	return p.live().Close()
}

func fileOpenOSOverride(f *FileDialog) bool {
	return pick(os.O_RDONLY, func(p *pickedFile) { f.callback.(func(fyne.URIReadCloser, error))(p, nil) })
}

func fileSaveOSOverride(f *FileDialog) bool {
	const flags = os.O_WRONLY | os.O_CREATE | os.O_TRUNC
	return pick(flags, func(p *pickedFile) { f.callback.(func(fyne.URIWriteCloser, error))(p, nil) })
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
	d.awaitText("Rename it in the Files app, to diplomat-1.diplomat")
	d.press("Close")
	path := filepath.Join(d.home, "filename")
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Contains(t, string(saved), "seed 1\n")

	require.NoError(t, os.WriteFile(path, []byte("diplomat 1 seed 6 r4-f5"), 0o600))
	d.command("Open a game…")
	d.awaitText("An opened game is practice")

	d.command("Back up…")
	d.awaitText("to diplomat-backup-")
	d.press("Close")
	d.command("Restore…")
	d.awaitText("The backup is restored.")
	d.press("Close")

	require.NoError(t, os.WriteFile(filepath.Join(d.home, "full"), nil, 0o600))
	d.command("Back up…")
	d.awaitText("could not be read back")
}
