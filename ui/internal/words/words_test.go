package words

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
)

// keysInSource finds every string of the form "section.name" in the UI's code.
func keysInSource(t *testing.T) []string {
	keys := map[string]bool{}
	literal := regexp.MustCompile(`"([a-z]+\.[a-z_]+)"`)
	require.NoError(t, filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, found := range literal.FindAllStringSubmatch(string(source), -1) {
			if !slices.Contains([]string{".toml", ".json", ".csv", ".sock"}, filepath.Ext(found[1])) {
				keys[found[1]] = true
			}
		}
		return err
	}))
	return slices.Sorted(maps.Keys(keys))
}

// placeholders maps each message of a language to the placeholders in it.
func placeholders(t *testing.T, w *Words) map[string][]string {
	file, err := i18n.ParseMessageFileBytes(w.file("messages.toml"), "en.toml",
		map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	require.NoError(t, err)
	found := map[string][]string{}
	for _, m := range file.Messages {
		require.NotEmpty(t, m.Other, m.ID)
		found[m.ID] = slices.Sorted(slices.Values(regexp.MustCompile(`{{.*?}}`).FindAllString(m.Other, -1)))
		if slices.Contains(found[m.ID], "{{.N}}") {
			require.NotEmpty(t, m.One, "%s has no singular", m.ID)
		}
	}
	return found
}

func TestEveryLanguageIsComplete(t *testing.T) {
	toolkitKeys := func(w *Words) []string {
		var toolkit map[string]string
		require.NoError(t, json.Unmarshal(w.file("toolkit.json"), &toolkit))
		return slices.Sorted(maps.Keys(toolkit))
	}
	reference := In(english)
	require.ElementsMatch(t, keysInSource(t), slices.Collect(maps.Keys(placeholders(t, reference))),
		"A is used, B is translated")
	for _, language := range Languages() {
		w := In(language)
		require.Equal(t, placeholders(t, reference), placeholders(t, w), language)
		require.Equal(t, toolkitKeys(reference), toolkitKeys(w))
		require.NotContains(t, w.Indices(), "")
		require.NotEmpty(t, w.Rank(solitaire.King))
		for _, page := range []string{"rules", "strategy", "controls", "about"} {
			require.Equal(t, strings.Count(reference.Page(page), "\n"), strings.Count(w.Page(page), "\n"), page)
		}
	}
}

func TestTheSystemDecidesUnlessChosen(t *testing.T) {
	require.Equal(t, Language("da"), closest("", "da-DK"))
	require.Equal(t, english, closest("en", "da-DK"))
	require.Equal(t, english, closest("", "ja-JP"))
}

func TestFormats(t *testing.T) {
	require.Equal(t, "1 move", In("en").Count("count.moves", 1))
	require.Equal(t, "12.000 træk", In("da").Count("count.moves", 12000))
	require.Equal(t, "E2345678910BDK", strings.Join(new(In("da").Indices())[:], ""))
	require.Equal(t, "1 234 567", Seed(1234567))
	require.Equal(t, "1:04:05 4:05", Clock(3845*time.Second)+" "+Clock(245*time.Second))
}
