package store

import (
	"time"

	"diplomat/solitaire/play"
)

// Summary is the statistics of a list of results.
type Summary struct {
	Played, Won, CleanWins int
	Streak, BestStreak     int
	BestTime               time.Duration // of a win without help, as is FewestMoves
	FewestMoves            int           // 0 if there is no such win
}

// Add counts the next result.
func (s *Summary) Add(r play.Result) {
	s.Played++
	if !r.Won {
		s.Streak = 0
		return
	}
	if r.Clean() {
		s.CleanWins++
	}
	s.Won++
	s.Streak++
	s.BestStreak = max(s.BestStreak, s.Streak)
	if r.Aids.Has(play.Hint) { // the coach may have played it all
		return
	}
	if s.FewestMoves == 0 {
		s.BestTime, s.FewestMoves = r.Time, r.Moves
	}
	s.BestTime, s.FewestMoves = min(s.BestTime, r.Time), min(s.FewestMoves, r.Moves)
}

// WinRate is the share of games won, from 0 to 1.
func (s Summary) WinRate() float64 { return float64(s.Won) / float64(max(s.Played, 1)) }

// Summarize counts results, oldest first.
func Summarize(results []play.Result) (s Summary) {
	for _, r := range results {
		s.Add(r)
	}
	return s
}

// RecentWinRates returns, for each of the last games, the win rate over the
// window of games that ends with it.
func RecentWinRates(results []play.Result, games, window int) (rates []float64) {
	for end := max(len(results)-games, 0) + 1; end <= len(results); end++ {
		rates = append(rates, Summarize(results[max(end-window, 0):end]).WinRate())
	}
	return rates
}
