package mode

// Command is something that the player can ask for, by a menu, a toolbar or a key.
type Command uint8

// The commands that a mode answers.
const (
	Undo Command = iota
	Redo
	SendUp
	Pause
	Hint
	PlayHint
	Watch
	Cancel // ends a show, or whatever the player is waiting for

	StepBack
	StepForward
	GoToStart
	GoToEnd
	Replay
	NextSlip
	PreviousSlip
	LeaveLine // goes from a side line back to the game, or from a slip to the list

	PauseShow
	StepShow
	ChangePace
)

// The commands that the window answers, by what the present mode shows.
const (
	NewGame Command = iota + ChangePace + 1
	MyGames
	DailyDeal
	Restart
	EnterSeed
	Statistics
	Settings
	Sound
	Speech
	FullScreen
	Quit
	SpreadWaste
	FindCard
	AskIfWinnable
	Review
	Share
	CopyChallenge
	OpenFile
	SaveFile
	BackUp
	Restore
	Help
	Lessons
	Puzzles
	PuzzleNumber
	Practise
	About
	Menu
	Leave // goes back to where the present mode was opened from
)
