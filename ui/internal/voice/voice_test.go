package voice

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTextBecomesOneBoundedLineOfUTF8(t *testing.T) {
	for given, want := range map[string]string{
		"Spar 7 til række 3.":                "Spar 7 til række 3.",
		"a\r\nb\x00c\x01d\u0085e":            "a  b c d e",
		"a\xffb\n":                           "a b",
		strings.Repeat("æ", maxCharacters+1): strings.Repeat("æ", maxCharacters),
	} {
		require.Equal(t, want, Utterance{Text: given}.cleaned().Text)
	}
}

func TestAnUnknownLanguageOrRateBecomesAKnownOne(t *testing.T) {
	require.Equal(t, Utterance{Language: "en", Rate: Fastest}, Utterance{Language: "da\r\nQUIT", Rate: 9}.cleaned())
	require.Equal(t, "pt", Utterance{Language: "pt-BR"}.cleaned().Language)
	require.Equal(t, Utterance{Language: "da", Rate: Slow}, Utterance{Language: "da", Rate: -9}.cleaned())
}
