package screen

import (
	"time"

	"diplomat/solitaire"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/words"
)

// readingTime is how long a remark stays.
const readingTime = 8 * time.Second

var news = [...]words.Message{
	mode.NothingToSend:    "game.nothing_to_send",
	mode.GameTooLong:      "game.too_long",
	mode.CoachIsStuck:     "coach.stuck",
	mode.CanBeWon:         "winnable.yes",
	mode.CannotBeWon:      "winnable.no",
	mode.WinUnknown:       "winnable.unknown",
	mode.CannotContinue:   "games.elsewhere_now",
	mode.Continued:        "games.continued",
	mode.AlreadyOnTable:   "file.on_table",
	mode.OpenedAsPractice: "file.practice",
	mode.CardByCard:       "lesson.card_by_card",
	mode.WouldShowNewCard: "review.new_card",
}

// Say shows a remark for a while.
func (b *Board) Say(text string) {
	b.remark = text
	if !b.frame.Patient {
		b.fading.Set(b.frame.Loop, readingTime, b.hush)
	}
	b.OnRemark(text)
	b.Update()
}

// Answer shows a remark that the player asked for. It stays until they play on, however slowly they read.
func (b *Board) Answer(text string) {
	b.remark = text
	b.fading.Stop()
	b.OnRemark(text)
	b.Update()
}

// misfit explains, in a lesson, why a tap chose other cards. In a game the player has most likely changed their mind.
func (b *Board) misfit(r solitaire.Refusal) {
	if b.frame.Modes.Present().IsLesson() {
		tableOwner{b}.Refused(r)
	}
}

func (b *Board) hush() {
	b.fading.Stop()
	if b.remark != "" {
		b.remark = ""
		b.Update()
	}
}
