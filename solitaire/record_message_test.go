package solitaire_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "diplomat/solitaire"
)

const clean = "diplomat 1\nseed 6\nr4-f5 r3-f5 r6-r3\n"

func TestARecordInsideAMessageReadsLikeACleanOne(t *testing.T) {
	messages := []string{
		"Diplomat 2 would be nice. I opened r4-f5:\n" + clean, "Look: " + clean,
		clean + "Thanks!", clean + "\nMvh\nDad\n+45 12 34 56 78",
		clean + "\nKærlig hilsen, Anne-Marie\nrolf1@example.org", "```" + strings.TrimSpace(clean) + "```",
		"```text\n" + clean + "```\nWas r6-r3 wrong?", "> ~~~\n> " + strings.ReplaceAll(clean, "\n", "\n> ") + "~~~",
		clean + "\nW. Hansen", clean + "Cheers,\nDrew Smith", clean + "-- \nAnna\nW: www.example.org",
		clean + "\nDrat, lost again",
		strings.Replace(clean, "seed 6", "Seed: #6 # 2nd try", 1),
	}
	paths, _ := filepath.Glob("testdata/messages/*")
	require.Len(t, paths, 7)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		if strings.Contains(path, "refuse-") {
			_, err = read(string(data))
			require.ErrorContains(t, err, `line 4: "r6-t3" is not a move`)
		} else {
			messages = append(messages, string(data))
		}
	}
	for _, text := range messages {
		record, err := read(text)
		require.NoError(t, err, "%q", text)
		require.Equal(t, clean, record.String(), "%q", text)
	}
}

// slips returns a word with one character dropped, added, changed or swapped.
func slips(word string) (all []string) {
	for i := range len(word) + 1 {
		after := word[min(i+1, len(word)):]
		all = append(all, word[:i]+after)
		for _, key := range "abcdefghijklmnopqrstuvwxyzæ0123456789-_.,/( " {
			all = append(all, word[:i]+string(key)+word[i:], word[:i]+string(key)+after)
		}
		if after != "" {
			all = append(all, word[:i]+after[:1]+word[i:i+1]+after[1:])
		}
	}
	return all
}

func TestAMistypedMoveIsNeverDropped(t *testing.T) {
	openings := []string{"diplomat 1\nseed 6\n", clean, clean + "\n", clean + "\nSee you\n", clean + "-- \n"}
	for _, above := range openings {
		before, err := read(above)
		require.NoError(t, err)
		for _, move := range []string{"draw", "r8-r3", "w-r1", "r1-f5", "r2-r7x4"} {
			for _, slip := range slips(move) {
				if record, err := read(above + slip + "\n"); err == nil {
					assert.Greater(t, len(record.Moves), len(before.Moves), "%q", above+slip)
				}
			}
		}
	}
}

func TestProseAmongTheMovesIsRefusedWithItsLine(t *testing.T) {
	endings := []string{
		"and then r8-r3", "oops\nr8-r3", "t6-t3", "seed 7", "--\nredo r8-r3",
		"Thanks\nnext draw", "drwa sorry", "Thanks\ndrew drew",
	}
	for _, below := range endings {
		_, err := read("Hello\n\n" + clean + below)
		var fault LineError
		require.ErrorAs(t, err, &fault, below)
		require.Equal(t, 6, fault.Line, below)
	}
}
