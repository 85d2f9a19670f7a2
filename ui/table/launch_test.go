//go:build linux && window

package table

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/solitairetest"
)

func residentMB(t testing.TB, cmd *exec.Cmd) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
	require.NoError(t, err)
	kilobytes, err := strconv.Atoi(string(regexp.MustCompile(`VmRSS:\s*(\d+)`).FindSubmatch(status)[1]))
	require.NoError(t, err)
	return float64(kilobytes) / 1024
}

func processorTime(t testing.TB, cmd *exec.Cmd) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", cmd.Process.Pid))
	for _, thread := range threads {
		var used time.Duration
		stats, _ := os.ReadFile(thread)
		_, err := fmt.Sscan(string(stats), &used)
		require.NoError(t, err)
		total += used
	}
	return total
}

// BenchmarkLaunch starts Diplomat and an empty window by turns, and reports medians.
func BenchmarkLaunch(b *testing.B) {
	const idle = 3 * time.Second
	d, samples := newDesk(b, desktopDriver), map[string][]float64{}
	painted := func() bool { return d.pixel(500, 380).B > 0 }
	withSound := filepath.Join(d.home, "with-sound")
	alsa := filepath.Join(withSound, "alsa.conf")
	d.config = filepath.Join(withSound, "fyne", filepath.Base(d.config))
	d.prefer(`{"sound": true}`)
	require.NoError(b, os.WriteFile(alsa, []byte("pcm.default { type null }"), 0o600))
	programs := []struct {
		name    string
		command []string
		shown   func() bool
	}{
		{"diplomat", []string{build(b, "diplomat", ""), "-seed", "1"}, d.dealt},
		{"sound", []string{"env", "XDG_CONFIG_HOME=" + withSound, "ALSA_CONFIG_PATH=" + alsa, build(b, "diplomat", ""), "-seed", "1"}, d.dealt},
		{"empty", []string{build(b, "diplomat/scripts/emptywindow", "")}, painted},
	}
	for b.Loop() {
		for _, program := range programs {
			note := func(unit string, value float64) {
				samples[program.name+unit] = append(samples[program.name+unit], value)
			}
			cmd, began := exec.Command(program.command[0], program.command[1:]...), time.Now()
			stop := d.start(cmd)
			d.await("the window", program.shown)
			note("-ms", time.Since(began).Seconds()*1000)
			time.Sleep(time.Second)
			before := processorTime(b, cmd)
			time.Sleep(idle)
			note("-idle-cpu-%", 100*float64(processorTime(b, cmd)-before)/float64(idle))
			note("-MB", residentMB(b, cmd))
			stop()
			d.await("the window to go", func() bool { return !painted() })
		}
	}
	for unit, values := range samples {
		slices.Sort(values)
		b.ReportMetric(values[len(values)/2], unit)
	}
}

// BenchmarkMemoryOver200Games plays the opening of a deal and restarts it, 200 times an iteration.
func BenchmarkMemoryOver200Games(b *testing.B) {
	record, d := solitairetest.Wins(b)[0].Record(b), newDesk(b, desktopDriver)
	cmd := d.play(record.Seed).Cmd
	script, p := "", d.saved()
	for _, m := range record.Moves[:40] {
		script += strings.Replace(byKeys(p, m, nil), "key", "key --delay 2", 1)
		p, _ = p.Play(m)
	}
	game := 0
	for b.Loop() {
		for range 200 {
			game++
			d.xdotool(script)
			d.await("the moves", func() bool { return d.saved() == p })
			d.xdotool("key ctrl+r Return")
			if game == 20 || game%100 == 0 {
				b.ReportMetric(residentMB(b, cmd), fmt.Sprint("MB-after-", game))
			}
		}
	}
}
