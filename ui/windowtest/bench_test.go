//go:build linux && window

package windowtest

import (
	"fmt"
	"image"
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

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
)

var residentKilobytes = regexp.MustCompile(`VmRSS:\s*(\d+)`)

func residentMB(t testing.TB, cmd *exec.Cmd) float64 {
	status := readFile(t, fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
	kilobytes, err := strconv.Atoi(residentKilobytes.FindStringSubmatch(status)[1])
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

// idleLoad returns the percentage of a core that a program uses from its second second to its fourth.
// The sleeps are the periods of the measurement.
func idleLoad(t testing.TB, cmd *exec.Cmd) float64 {
	const period = 3 * time.Second
	time.Sleep(time.Second)
	before := processorTime(t, cmd)
	time.Sleep(period)
	return 100 * float64(processorTime(t, cmd)-before) / float64(period)
}

// BenchmarkLaunch starts Diplomat and an empty window by turns, and reports medians.
func BenchmarkLaunch(b *testing.B) {
	d := newDesk(b, desktop)
	painted := func() bool { return d.pixel(500, 380).B > 0 }
	withSound := filepath.Join(d.home, "with-sound")
	d.config = filepath.Join(withSound, "fyne", filepath.Base(d.config))
	d.prefer(`{"sound": true}`)
	diplomat := build(b, "diplomat", "")
	programs := []struct {
		name    string
		command []string
		shown   func() bool
	}{
		{"diplomat", []string{diplomat, "-seed", "1"}, d.dealt},
		{"sound", []string{"env", "XDG_CONFIG_HOME=" + withSound, diplomat, "-seed", "1"}, d.dealt},
		{"empty", []string{build(b, "diplomat/scripts/emptywindow", "")}, painted},
	}
	samples := map[string][]float64{}
	for b.Loop() {
		for _, program := range programs {
			note := func(unit string, value float64) {
				samples[program.name+unit] = append(samples[program.name+unit], value)
			}
			cmd := exec.Command(program.command[0], program.command[1:]...)
			began := time.Now()
			stop := d.start(cmd)
			d.await("the window", program.shown)
			note("-ms", time.Since(began).Seconds()*1000)
			note("-idle-cpu-%", idleLoad(b, cmd))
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
	opening := solitairetest.Wins(b)[0].Record(b)
	opening.Moves = opening.Moves[:40]
	d := newDesk(b, desktop)
	cmd := d.play(opening.Seed).Cmd
	script, end := d.script(opening, byKeys)
	script = strings.ReplaceAll(script, "key ", "key --delay 2 ")
	game := 0
	for b.Loop() {
		for range 200 {
			game++
			d.xdotool(script)
			d.await("the moves", func() bool { return d.saved() == end })
			d.xdotool("key ctrl+r Return")
			if game == 20 || game%100 == 0 {
				b.ReportMetric(residentMB(b, cmd), fmt.Sprint("MB-after-", game))
			}
		}
	}
}

// BenchmarkMemoryOver500Lessons opens a lesson and closes it, 500 times an iteration, and waits each time until the
// cards are painted. It reports the resident memory before the first visit, along the way and after the last.
func BenchmarkMemoryOver500Lessons(b *testing.B) {
	d := newDesk(b, desktop)
	cmd := d.play(1).Cmd
	d.awaitFrame()
	// The amount of paper across the rows tells the game's cards from the lesson's.
	lastRow := d.look().Table.Tops[solitaire.Row(solitaire.NumRows-1)].Area
	paper := func() int { return d.count(image.Rect(0, lastRow.Min.Y, lastRow.Max.X, lastRow.Max.Y), isPaper) }
	inGame := paper()
	start := residentMB(b, cmd)
	visits := 0
	for b.Loop() {
		for range 500 {
			d.command("command.lessons")
			d.awaitMessage("lesson.introduction")
			d.xdotool("key Return")
			d.awaitMessage("lesson.start_over")
			d.awaitFrame()
			require.NotEqual(b, inGame, paper(), "the lesson is not painted")
			d.xdotool("key Escape")
			d.await("the game's cards", func() bool { return paper() == inGame })
			visits++
			if visits == 1 || visits%100 == 0 {
				b.ReportMetric(residentMB(b, cmd), fmt.Sprintf("MB-after-%03d", visits))
			}
		}
	}
	b.ReportMetric(start, "MB-at-start")
	b.ReportMetric(residentMB(b, cmd)/start, "end/start")
}
