package solitaire

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxRecordBytes = 1 << 20

// MaxMoves is the most moves that a record holds, undone ones included.
const MaxMoves = 100_000

// MaxRecordBytes is the size of the largest record that [ReadRecord] accepts.
const MaxRecordBytes = maxRecordBytes

// The errors for a record that is refused as a whole.
var (
	ErrNotRecord     = errors.New(`not a game record: it must begin with "diplomat 1" and "seed N"`)
	ErrRecordTooBig  = errors.New("the record is too big: the limit is 1 MB and 100,000 moves")
	ErrRecordIsNewer = errors.New("the record is in a newer format: update Diplomat to read it")
)

// LineError is a fault on one line of a record.
type LineError struct {
	Line int
	Err  error
}

func (e LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e LineError) Unwrap() error { return e.Err }

// ReadRecord reads a record, alone or inside a message, and checks each of its
// moves. With a [LineError] it also returns all that came before the fault.
func ReadRecord(source io.Reader) (Record, error) {
	data, err := io.ReadAll(io.LimitReader(source, maxRecordBytes+1))
	if err != nil {
		return Record{}, err
	}
	if len(data) > maxRecordBytes {
		return Record{}, ErrRecordTooBig
	}
	text := plainText(data)
	seed, bodyStart, err := readHeader(text)
	if err != nil {
		return Record{}, err
	}
	body := recordBody{Record: Record{Seed: seed}}
	err = body.read(text[bodyStart:], lineAt(text, bodyStart))
	if len(body.Moves)+len(body.Redo) > MaxMoves {
		return Record{}, ErrRecordTooBig
	}
	if illegal := body.dropIllegalMoves(); illegal != nil {
		err = illegal
	}
	return body.Record, err
}

var (
	typography      = strings.NewReplacer("\r\n", "\n", "\r", "\n", "–", "-", "—", "-", "‑", "-", "−", "-", "×", "x")
	commentOrQuote  = regexp.MustCompile(`(?m)#.*|^[> ]+`)
	seedSign        = regexp.MustCompile(`\b(seed[:= ]*)#(\d)`)
	codeFence       = regexp.MustCompile("(?m)^ *(```+|~~~+) *$")
	headerNotation  = regexp.MustCompile(`diplomat\s+\d+[\s,;]+seed`)
	versionNotation = regexp.MustCompile(`^\s*diplomat\s+(\d+)\b`)
	seedNotation    = regexp.MustCompile(`^[\s,;]*seed[:=]?\s*([^a-z\n]*)`)
	noteName        = regexp.MustCompile(`^[a-z]{2}[a-z0-9_-]*$`)
)

// plainText undoes what editors and mail programs do to a text, keeping its lines.
func plainText(data []byte) string {
	fallback := unicode.UTF8
	switch bytes.IndexByte(data, 0) { // UTF-16 may come without its byte order mark
	case 0:
		fallback = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case 1:
		fallback = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	// These decoders replace what they cannot read, and never fail.
	data, _, _ = transform.Bytes(unicode.BOMOverride(fallback.NewDecoder()), data)
	text := strings.Map(func(r rune) rune {
		if r != '\n' && isBlank(r) {
			return ' '
		}
		return r
	}, typography.Replace(strings.ToLower(string(data))))
	text = commentOrQuote.ReplaceAllString(seedSign.ReplaceAllString(text, "$1 $2"), "")
	return strings.ReplaceAll(codeFence.ReplaceAllString(text, "--"), "`", " ")
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

func readHeader(text string) (seed Seed, end int, err error) {
	if header := headerNotation.FindStringIndex(text); header != nil {
		end = header[0] // what stands above it is a message
	}
	version := versionNotation.FindStringSubmatch(text[end:])
	if version == nil {
		return 0, 0, ErrNotRecord
	}
	number, _ := strconv.Atoi(version[1]) // overflow gives the highest number
	if number > recordVersion {
		return 0, 0, ErrRecordIsNewer
	}
	end += len(version[0])
	found := seedNotation.FindStringSubmatch(text[end:])
	if found == nil || number == 0 {
		return 0, 0, ErrNotRecord
	}
	end += len(found[0])
	seed, err = ParseSeed(strings.TrimRight(found[1], ",; "))
	if err != nil {
		return 0, 0, LineError{Line: lineAt(text, end), Err: err}
	}
	return seed, end, nil
}

// recordBody is a record being read, with the line that each move stood on.
type recordBody struct {
	Record
	moveLines, redoLines []int
}

func wordsOf(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" ,;\n", r) })
}

func (b *recordBody) read(text string, line int) error {
	rest, unread := text, text // rest keeps the blank lines above what is unread
	for content := range strings.Lines(text) {
		words := wordsOf(content)
		moves, lines := &b.Moves, &b.moveLines
		switch {
		case len(words) > 0 && words[0] == "redo":
			words, moves, lines = words[1:], &b.Redo, &b.redoLines
		case len(b.Moves) == 0 && isNote(words):
			if b.Notes == nil {
				b.Notes = map[string]string{}
			}
			b.Notes[words[0]], words = strings.Join(words[1:], " "), nil
		}
		for _, word := range words {
			m, err := ParseMove(word)
			if err != nil && isSignOff(rest) {
				return nil
			}
			if err != nil {
				return LineError{Line: line, Err: err}
			}
			*moves, *lines = append(*moves, m), append(*lines, line)
		}
		line++
		unread = unread[len(content):]
		if strings.TrimSpace(content) != "" {
			rest = unread
		}
	}
	return nil
}

func isNote(words []string) bool {
	return len(words) >= 2 && noteName.MatchString(words[0]) &&
		words[0] != "seed" && words[0] != "diplomat" && isProse(words)
}

func (b *recordBody) dropIllegalMoves() error {
	p, err := b.Replay()
	if err != nil {
		b.Moves, b.Redo = b.Moves[:p.moves], nil
		return LineError{Line: b.moveLines[p.moves], Err: err}
	}
	for i, m := range b.Redo {
		p, err = p.Play(m)
		if err != nil {
			b.Redo = b.Redo[:i]
			return LineError{Line: b.redoLines[i], Err: err}
		}
	}
	return nil
}
