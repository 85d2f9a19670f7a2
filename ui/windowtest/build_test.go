//go:build linux && window

package windowtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// driver is one of Fyne's two real drivers, given as the build tags that choose it.
type driver string

const (
	desktop driver = "probe"
	// tablet is Fyne's simulator, which has one finger and no keys, with a stand-in for a tablet's file picker.
	tablet driver = "probe,mobile,picker"
)

// onBothDrivers runs a test on a desk of each kind, beside the other tests.
func onBothDrivers(t *testing.T, run func(*testing.T, *desk)) {
	t.Parallel()
	for name, driver := range map[string]driver{"desktop": desktop, "tablet": tablet} {
		t.Run(name, func(t *testing.T) { run(t, onOneDriver(t, driver)) })
	}
}

// onOneDriver returns a desk for a test that runs beside the other tests.
func onOneDriver(t *testing.T, driver driver) *desk {
	t.Parallel()
	return newDesk(t, driver)
}

var (
	// binaries is the folder for all that this test run builds.
	binaries string
	// building holds a *sync.Mutex for each binary.
	building sync.Map
)

func TestMain(m *testing.M) {
	var err error
	binaries, err = os.MkdirTemp("", "binaries")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(binaries)
	m.Run()
}

// build compiles a program, once in a test run.
func build(t testing.TB, pkg, tags string) string {
	binary := filepath.Join(binaries, filepath.Base(pkg)+tags)
	lock, _ := building.LoadOrStore(binary, new(sync.Mutex))
	lock.(*sync.Mutex).Lock()
	defer lock.(*sync.Mutex).Unlock()
	if exists(binary) {
		return binary
	}
	args := []string{"build", "-ldflags=-w", "-tags", tags, "-o", binary}
	if strings.Contains(tags, "picker") {
		args = append(args, withPicker(t))
	}
	output, err := exec.Command("go", append(args, pkg)...).CombinedOutput()
	require.NoError(t, err, "%s", output)
	return binary
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
