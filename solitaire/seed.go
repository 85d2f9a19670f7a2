package solitaire

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Seed identifies a deal: a whole number from 1 to MaxSeed.
type Seed uint32

// MaxSeed is the highest seed.
const MaxSeed Seed = 999_999_999

// RandomSeed picks any seed.
func RandomSeed() Seed { return 1 + rand.N(MaxSeed) }

func (s Seed) String() string { return strconv.Itoa(int(s)) }

// SeedError says why a text is not a seed.
type SeedError uint8

// The ways in which a text can fail to be a seed.
const (
	SeedEmpty SeedError = iota
	SeedZero
	SeedNegative
	SeedFraction
	SeedNotDigits
	SeedTooLong
)

func (e SeedError) Error() string {
	return [...]string{
		SeedEmpty:     "the seed is missing",
		SeedZero:      "seeds start at 1, not 0",
		SeedNegative:  "a seed cannot be negative",
		SeedFraction:  "a seed is a whole number, without decimals",
		SeedNotDigits: "a seed has only digits",
		SeedTooLong:   "a seed has at most 9 digits",
	}[e]
}

var (
	challengeSeed = regexp.MustCompile(`diplomat#(\d+):`)
	seedLabel     = regexp.MustCompile(`^(?:seed|spil)?(?:nr\.?)?[:=]?#?`)
	negativeSeed  = regexp.MustCompile(`^[-−–][\d.,]+$`)
	groupedSeed   = regexp.MustCompile(`^(?:\d+|0*[1-9]\d{0,2}(?:(?:\.\d{3})+|(?:,\d{3})+|(?:['’]\d{3})+))$`)
	decimalSeed   = regexp.MustCompile(`^[\d.,]*[.,]\d+$`)
)

// ParseSeed reads a seed as people type and paste it: with a label, spaces or
// thousands separators, or inside a challenge line ("Diplomat #42: …"). Its
// error is a [SeedError].
func ParseSeed(text string) (Seed, error) {
	text = keep(strings.ToLower(text), func(r rune) bool { return !isBlank(r) })
	if found := challengeSeed.FindStringSubmatch(text); found != nil {
		text = found[1]
	}
	text = seedLabel.ReplaceAllString(text, "")
	digits := strings.TrimLeft(keep(text, unicode.IsDigit), "0")
	switch grouped := groupedSeed.MatchString(text); {
	case text == "":
		return 0, SeedEmpty
	case negativeSeed.MatchString(text):
		return 0, SeedNegative
	case !grouped && decimalSeed.MatchString(text):
		return 0, SeedFraction
	case !grouped:
		return 0, SeedNotDigits
	case digits == "":
		return 0, SeedZero
	case len(digits) > len(MaxSeed.String()):
		return 0, SeedTooLong
	}
	n, err := strconv.Atoi(digits)
	return Seed(n), err
}

// isBlank includes the invisible marks that chat and mail programs insert.
func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

func keep(text string, wanted func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if wanted(r) {
			return r
		}
		return -1
	}, text)
}
