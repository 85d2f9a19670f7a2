package words

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"diplomat/solitaire/play"
)

// score is a time, and then a number of moves that may have a thousands separator.
const score = `(?:(\d{1,3}):)?(\d\d?):(\d\d)\D{1,20}(\d{1,3}[.,]\d{3}|\d{1,6})`

// ChallengeOpening starts a challenge in every language, and the seed follows it.
const ChallengeOpening = "Diplomat #"

// IsChallenge reports whether a text holds a friend's challenge, rather than only a seed.
func IsChallenge(text string) bool { return strings.Contains(text, ChallengeOpening) }

// RivalIn reads the time and the moves from a challenge that tells of a win, in any of the app's languages.
// For any other text it returns no rival.
func RivalIn(challenge string) play.Rival {
	challenge = strings.Join(strings.Fields(challenge), " ")
	for _, language := range Languages() {
		w := In(language)
		for _, boast := range []Message{"challenge.won", "challenge.assisted"} {
			opening, _, _ := strings.Cut(w.Fill(boast, With{"Time": "\x00"}), "\x00")
			found := regexp.MustCompile(regexp.QuoteMeta(opening) + score).FindStringSubmatch(challenge)
			if found != nil {
				return rivalOf(found[1:])
			}
		}
	}
	return play.Rival{}
}

func rivalOf(parts []string) play.Rival {
	number := func(i int) int {
		n, _ := strconv.Atoi(strings.NewReplacer(",", "", ".", "").Replace(parts[i])) // Missing hours count as 0.
		return n
	}
	seconds := 3600*number(0) + 60*number(1) + number(2)
	return play.Rival{Time: time.Duration(seconds) * time.Second, Moves: number(3)}
}

// Comparison says how a win compares with a friend's.
func (w *Words) Comparison(own, friend play.Rival) string {
	text := w.Fill("rival.score", With{"Time": w.Duration(friend.Time), "Moves": w.Count("count.moves", friend.Moves)})
	switch ahead := friend.Time - own.Time.Truncate(time.Second); {
	case ahead > 0:
		text += " " + w.Fill("rival.faster", With{"Time": w.Duration(ahead)})
	case ahead < 0:
		text += " " + w.Fill("rival.slower", With{"Time": w.Duration(-ahead)})
	default:
		text += " " + w.Get("rival.as_fast")
	}
	switch fewer := friend.Moves - own.Moves; {
	case fewer > 0:
		return text + w.Count("rival.fewer", fewer)
	case fewer < 0:
		return text + w.Count("rival.more", -fewer)
	}
	return text + w.Get("rival.as_many")
}
