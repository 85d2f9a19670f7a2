//go:build linux && window

package table

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"
)

// driver is one of Fyne's two real drivers.
type driver struct {
	name, tags string
	scale      float32 // pixels to a unit
}

var (
	desktopDriver = driver{"desktop", "probe", 1}
	mobileDriver  = driver{"mobile", "probe,mobile", 1.4}
)

func onBothDrivers(t *testing.T, run func(*testing.T, *desk)) {
	t.Parallel()
	for _, driver := range []driver{desktopDriver, mobileDriver} {
		t.Run(driver.name, func(t *testing.T) {
			t.Parallel()
			run(t, newDesk(t, driver))
		})
	}
}

// binaries is the folder for all that this test run builds.
var (
	binaries string
	building sync.Mutex
)

func TestMain(m *testing.M) {
	var err error
	if binaries, err = os.MkdirTemp("", "binaries"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(binaries)
	test.NewApp() // a layout asks it for the size of text
	m.Run()
}

// build compiles a program, once in a test run.
func build(t testing.TB, pkg, tags string, flags ...string) string {
	building.Lock()
	defer building.Unlock()
	binary := filepath.Join(binaries, filepath.Base(pkg)+tags)
	if _, err := os.Stat(binary); err != nil {
		output, err := exec.Command("go", slices.Concat([]string{"build", "-ldflags=-w", "-tags", tags, "-o", binary}, flags, []string{pkg})...).CombinedOutput()
		require.NoError(t, err, "%s", output)
	}
	return binary
}
