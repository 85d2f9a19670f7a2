package voice

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strconv"
	"strings"
	"time"
)

// replyTime is how long speech-dispatcher may take to answer a command. The first is slowest, because a new server
// listens before it has loaded its synthesisers.
const replyTime = 10 * time.Second

// These are the codes of the events that say a message is over.
const (
	eventEnded     = "702"
	eventCancelled = "703"
)

// dispatcherRates are added to the player's own, on speech-dispatcher's scale from -100 to 100.
var dispatcherRates = map[Rate]int{Slow: -30, Normal: 0, Fast: 35, Fastest: 70}

var errDisconnected = errors.New("speech-dispatcher closed the connection")

// dispatcher speaks SSIP, the protocol of speech-dispatcher.
type dispatcher struct {
	connection net.Conn
	// replies is closed when the connection ends.
	replies chan reply
	// over holds the messages whose end has been reported since the present one was sent.
	over map[string]bool
	// own is how the player has set the system to speak, and present how it speaks for us now.
	own, present manner
}

// manner is how speech-dispatcher speaks.
type manner struct {
	language string
	rate     int
}

// A reply answers a command or, if its code begins with 7, reports an event. On the wire it is any number of lines
// like "225-value", and then one like "225 OK MESSAGE QUEUED".
type reply struct {
	code    string
	values  []string
	message string
}

func connectToDispatcher() (engine, error) {
	connection, err := dialDispatcher()
	if err != nil {
		return nil, err
	}
	d := &dispatcher{connection: connection, replies: make(chan reply), over: map[string]bool{}}
	go d.read()
	err = d.introduce()
	if err != nil {
		d.close()
		return nil, err
	}
	d.own.language = d.get("LANGUAGE")
	d.own.rate, _ = strconv.Atoi(d.get("RATE"))
	d.present = d.own
	return d, nil
}

// get returns one of the server's settings. It is empty if the server is too old to tell.
func (d *dispatcher) get(setting string) string {
	answer, _ := d.send("GET " + setting)
	return strings.Join(answer.values, "")
}

// adapt changes no more than an utterance needs, since setting a language also replaces the player's voice.
func (d *dispatcher) adapt(utterance Utterance) error {
	wanted := d.own
	if d.own.language == "" || languageOf(d.own.language) != utterance.Language {
		wanted.language = utterance.Language
	}
	wanted.rate = min(max(d.own.rate+dispatcherRates[utterance.Rate], -100), 100)
	var commands []string
	if wanted.language != d.present.language {
		commands = append(commands, "SET self LANGUAGE "+wanted.language)
	}
	if wanted.rate != d.present.rate {
		commands = append(commands, fmt.Sprint("SET self RATE ", wanted.rate))
	}
	d.present = wanted
	return d.sendAll(commands...)
}

func (d *dispatcher) introduce() error {
	err := d.sendAll(
		"SET self CLIENT_NAME user:diplomat:main",
		"SET self SSML_MODE off",
		// At the default priority, anything that a screen reader says would cancel our sentence.
		"SET self PRIORITY message",
		"SET self NOTIFICATION end on",
		"SET self NOTIFICATION cancel on",
	)
	if err != nil {
		return err
	}
	// A server without a synthesiser accepts every sentence, and says none of them.
	modules, err := d.send("LIST OUTPUT_MODULES")
	if err != nil {
		return err
	}
	for _, module := range modules.values {
		if module != "dummy" {
			return nil
		}
	}
	return errNoVoice
}

func (d *dispatcher) speak(ctx context.Context, utterance Utterance) error {
	clear(d.over)
	err := d.adapt(utterance)
	if err != nil {
		return err
	}
	_, err = d.send("SPEAK")
	if err != nil {
		return err
	}
	// A line with only a dot ends the text, so a dot at the start of the text's one line is doubled.
	line := utterance.Text
	if strings.HasPrefix(line, ".") {
		line = "." + line
	}
	queued, err := d.send(line + "\r\n.")
	if err != nil {
		return err
	}
	if len(queued.values) == 0 {
		return errors.New("speech-dispatcher gave the message no number")
	}
	return d.awaitEnd(ctx, queued.values[0])
}

func (d *dispatcher) awaitEnd(ctx context.Context, message string) error {
	for !d.over[message] {
		select {
		case <-ctx.Done():
			return nil
		case event, open := <-d.replies:
			if !open {
				return errDisconnected
			}
			d.noteEvent(event)
		}
	}
	return nil
}

func (d *dispatcher) noteEvent(event reply) {
	isOver := event.code == eventEnded || event.code == eventCancelled
	if isOver && len(event.values) > 0 {
		d.over[event.values[0]] = true
	}
}

func (d *dispatcher) hush() error {
	return d.sendAll("CANCEL self")
}

func (d *dispatcher) close() {
	d.connection.Close()
	for range d.replies {
		// The reader cannot end while it holds a reply that nobody takes.
		continue
	}
}

func (d *dispatcher) sendAll(commands ...string) error {
	for _, command := range commands {
		_, err := d.send(command)
		if err != nil {
			return err
		}
	}
	return nil
}

// send returns the reply to a command, and notes the events that arrive before it.
func (d *dispatcher) send(command string) (reply, error) {
	err := d.connection.SetWriteDeadline(time.Now().Add(replyTime))
	if err != nil {
		return reply{}, err
	}
	_, err = io.WriteString(d.connection, command+"\r\n")
	if err != nil {
		return reply{}, err
	}
	timeout := time.After(replyTime)
	for {
		select {
		case <-timeout:
			return reply{}, errHung
		case answer, open := <-d.replies:
			switch {
			case !open:
				return reply{}, errDisconnected
			case answer.code[0] == '7':
				d.noteEvent(answer)
			case answer.code[0] == '2':
				return answer, nil
			default:
				return reply{}, fmt.Errorf("speech-dispatcher answered %s %s", answer.code, answer.message)
			}
		}
	}
}

// read passes on replies until the connection ends or carries something that is not SSIP.
func (d *dispatcher) read() {
	defer close(d.replies)
	var values []string
	lines := bufio.NewScanner(d.connection)
	for lines.Scan() {
		line := lines.Text()
		if len(line) < 4 {
			return
		}
		if line[3] == '-' {
			values = append(values, line[4:])
			continue
		}
		d.replies <- reply{code: line[:3], values: values, message: line[4:]}
		values = nil
	}
}
