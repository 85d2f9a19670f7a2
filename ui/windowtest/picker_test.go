//go:build linux && window

package windowtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// willChoose settles the answer to the system's file dialogs from now on, and returns the path of that file.
// On the desktop a script stands in for zenity. A tablet's picker always gives the same file.
func (d *desk) willChoose(name string) (path string) {
	if d.driver == tablet {
		return filepath.Join(d.home, "picked")
	}
	script := fmt.Sprintf("#!/bin/sh\necho \"$HOME/%s\"\n", name)
	require.NoError(d.t, os.WriteFile(filepath.Join(d.home, "zenity"), []byte(script), 0o700))
	return filepath.Join(d.home, name)
}

// picker stands in for an iPad's. As there, Fyne's dialog is left without a widget, the answer comes on another
// thread, a write never fails, and the file must not be used after the answer.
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
		file, err := os.OpenFile(os.Getenv("HOME")+"/picked", flags, 0o600)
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
	const flags = os.O_RDONLY | os.O_CREATE
	return pick(flags, func(p *pickedFile) { f.callback.(func(fyne.URIReadCloser, error))(p, nil) })
}

func fileSaveOSOverride(f *FileDialog) bool {
	const flags = os.O_WRONLY | os.O_CREATE | os.O_TRUNC
	return pick(flags, func(p *pickedFile) { f.callback.(func(fyne.URIWriteCloser, error))(p, nil) })
}
`

// withPicker returns the build flag for a copy of Fyne that has the picker. It takes a copy, because Go lays no file
// over its module cache. The copy's fixed place lets Go keep what it builds.
func withPicker(t testing.TB) string {
	output, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "fyne.io/fyne/v2").Output()
	require.NoError(t, err)
	source := strings.TrimSpace(string(output))
	copied, err := filepath.Abs("../../.tools/picker-" + filepath.Base(source))
	require.NoError(t, err)
	if !exists(copied) {
		unfinished := copied + ".unfinished"
		require.NoError(t, os.RemoveAll(unfinished))
		require.NoError(t, os.CopyFS(unfinished, os.DirFS(source)))
		require.NoError(t, os.Rename(unfinished, copied))
	}
	writeFile(t, filepath.Join(copied, "dialog", "file_xdg_notflatpak.go"), picker)

	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "go.mod"), readFile(t, "../../go.mod")+"replace fyne.io/fyne/v2 => "+copied)
	writeFile(t, filepath.Join(dir, "go.sum"), readFile(t, "../../go.sum"))
	return "-modfile=" + filepath.Join(dir, "go.mod")
}
