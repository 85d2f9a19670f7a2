package solitaire_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	. "diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
)

var goodSeeds = map[string]Seed{
	"123456789": 123456789, "123 456 789": 123456789, "123.456.789": 123456789, "123,456,789": 123456789,
	"#42": 42, "Seed: 42": 42, "seed #42": 42, "Spil nr. 42": 42, "0042": 42, "00000000042": 42, " 4 2 \r\n": 42,
	"1\u00a0234\u202f567": 1234567, "\u200e7\u200b": 7, "1'000": 1000, "999999999": MaxSeed,
	"Diplomat #42: won in 12:05 with 210 moves": 42, "Anna: Diplomat #7: 3 træk": 7,
}

var badSeeds = map[string]SeedError{
	"": SeedEmpty, "\t\n": SeedEmpty, "Seed:": SeedEmpty, "0": SeedZero, "000": SeedZero, "-5": SeedNegative,
	"−5": SeedNegative, "12.5": SeedFraction, "12,50": SeedFraction, "0.500": SeedFraction, "1.234,567": SeedFraction,
	"abc": SeedNotDigits, "12a": SeedNotDigits, "1e5": SeedNotDigits, "٤٢": SeedNotDigits,
	"1000000000": SeedTooLong, "1.000.000.000": SeedTooLong, strings.Repeat("9", 50): SeedTooLong,
}

func TestParseSeed(t *testing.T) {
	for text, want := range goodSeeds {
		got, err := ParseSeed(text)
		require.NoError(t, err, text)
		require.Equal(t, want, got, text)
	}
	for text, want := range badSeeds {
		_, err := ParseSeed(text)
		require.Equal(t, want, err, text)
	}
}

func FuzzParseSeed(f *testing.F) {
	for text := range goodSeeds {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		seed, err := ParseSeed(text)
		if err != nil {
			require.IsType(t, SeedEmpty, err)
			return
		}
		require.True(t, seed >= 1 && seed <= MaxSeed)
	})
}

const sample = "diplomat 1\nseed 1\nr4-f5 r3-r5 draw\n"

func read(text string) (Record, error) { return ReadRecord(strings.NewReader(text)) }

func TestRecordSurvivesMailAndNotepad(t *testing.T) {
	variants := []string{
		sample, "\ufeff" + sample, strings.ToUpper(sample), strings.ReplaceAll(sample, "\n", "\r\n"),
		strings.ReplaceAll(sample, "\n", "\r"), strings.ReplaceAll(sample, "\n", " "),
		strings.ReplaceAll(sample, " ", "\u00a0"),
		"\n# a game\nDiplomat 1\n\nSeed: 0001 # easy\n\nr4-f5,r3-r5,\tdraw,",
		"> diplomat 1\n> seed 1\n> r4–f5 r3-r5\n> draw",
	}
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		for _, bom := range []unicode.BOMPolicy{unicode.UseBOM, unicode.IgnoreBOM} {
			text, err := unicode.UTF16(order, bom).NewEncoder().String(sample)
			require.NoError(t, err)
			variants = append(variants, text)
		}
	}
	for _, text := range variants {
		record, err := read(text)
		require.NoError(t, err, "%q", text)
		require.Equal(t, sample, record.String(), "%q", text)
	}
	for _, seed := range []string{"123 456 789", "123,456,789", "123.456.789"} {
		record, err := read("diplomat 1\nseed " + seed + ", draw")
		require.NoError(t, err)
		require.Equal(t, Record{Seed: 123456789, Moves: []Move{Draw()}}, record)
	}
}

func TestBadRecordsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    "not a game record",
		"diplomat 1\ndraw":                    "not a game record",
		"diplomat 2\nanything":                "newer format",
		"diplomat 99999999999999999999":       "newer format",
		"diplomat 1\nseed 12.5":               "line 2: a seed is a whole number",
		"diplomat 1\nseed 1\ndrew r4-f5":      `line 3: "drew" is not a move`,
		"diplomat 1\nseed 1\nseed 2":          `line 3: "seed" is not a move`,
		sample + "\nr1-r9":                    `line 5: "r1-r9" is not a move`,
		sample + "r1-f1 nonsense":             "line 4: r1-f1: wrong rank",
		sample + "redo r1-w":                  "line 4: r1-w: no such destination",
		sample + strings.Repeat(" ", 1<<20):   "too big",
		sample + strings.Repeat("draw ", 1e5): "too big",
	} {
		_, err := read(text)
		require.ErrorContains(t, err, want, "%.50q", text)
	}
}

func FuzzReadRecord(f *testing.F) {
	f.Add(sample)
	f.Add("diplomat 1\nseed 1\nclock 12\nredo draw\nr4-f5\n")
	f.Add(solitairetest.Wins(f)[0].Record(f).String())
	f.Fuzz(func(t *testing.T, text string) {
		record, _ := read(text)
		if record.Seed == 0 {
			return
		}
		again, err := read(record.String())
		require.NoError(t, err)
		require.Equal(t, record.String(), again.String())
	})
}

func BenchmarkReadLongestRecord(b *testing.B) {
	text := "diplomat 1 seed 1 r7-r8 " + strings.Repeat("r8-r6 r6-r8 ", 49_999)
	for b.Loop() {
		_, err := read(text)
		require.NoError(b, err)
	}
}
