package voice

import (
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// listTime is how long "say" may take to list its voices.
const listTime = 10 * time.Second

// sayRates are in words a minute. Normal has none, which leaves the rate that the player chose for the system.
var sayRates = map[Rate]int{Slow: 130, Fast: 260, Fastest: 360}

// usualVoices are preferred because the list is alphabetical, and begins with joke voices like Albert and Bad News.
var usualVoices = map[string]string{"en": "Samantha", "da": "Sara"}

// voiceLine finds the name and the language in a line like "Eddy (English (UK))  en_GB  # Hello! My name is Eddy."
var voiceLine = regexp.MustCompile(`(?m)^(\S.*?) +([a-z]{2,3})[_-][\w-]+ +#`)

// withoutBrackets keeps "say" from obeying text like "[[volm 0]]". Parentheses sound the same.
var withoutBrackets = strings.NewReplacer("[", "(", "]", ")")

// sayProgram runs macOS's "say" once for each utterance.
type sayProgram struct {
	path string
	// voices holds the name of a voice for each language that has one. The system's language is left to the player's
	// own voice, which may be one of Siri's that no name reaches.
	voices map[string]string
}

func connectToSay(path, systemLanguage string) (engine, error) {
	ctx, cancel := context.WithTimeout(context.Background(), listTime)
	defer cancel()
	list, err := exec.CommandContext(ctx, path, "-v", "?").Output()
	if err != nil {
		return nil, fmt.Errorf("listing the voices of say: %w", err)
	}
	voices := chooseVoices(string(list))
	delete(voices, languageOf(systemLanguage))
	return &sayProgram{path: path, voices: voices}, nil
}

func chooseVoices(list string) map[string]string {
	voices := map[string]string{}
	for _, match := range voiceLine.FindAllStringSubmatch(list, -1) {
		name := match[1]
		language := match[2]
		plainName, _, _ := strings.Cut(name, " (")
		if voices[language] == "" || plainName == usualVoices[language] {
			voices[language] = name
		}
	}
	return voices
}

func (s *sayProgram) speak(ctx context.Context, utterance Utterance) error {
	arguments := []string{"-f", "-"}
	name := s.voices[utterance.Language]
	if name != "" {
		arguments = append(arguments, "-v", name)
	}
	if utterance.Rate != Normal {
		arguments = append(arguments, "-r", strconv.Itoa(sayRates[utterance.Rate]))
	}
	command := exec.CommandContext(ctx, s.path, arguments...)
	command.Stdin = strings.NewReader(withoutBrackets.Replace(utterance.Text))
	err := command.Run()
	if err != nil && !ended(ctx) {
		return fmt.Errorf("running say: %w", err)
	}
	return nil
}

// hush has nothing to do, because the end of speak's context has killed the program.
func (s *sayProgram) hush() error {
	return nil
}

func (s *sayProgram) close() {}
