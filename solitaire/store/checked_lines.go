package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
)

var (
	errNewerFile   = errors.New("the file is in a newer format")
	errDamagedFile = errors.New("the file is damaged")
)

// byteOrderMark is what Notepad may put at the start of a file.
const byteOrderMark = "\ufeff"

func checksum(text string) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(text))), 16)
}

func appendChecked(data []byte, line string) []byte { return fmt.Appendln(data, line, checksum(line)) }

// decodeChecked reads a header with a version and a count, then lines of so
// many fields and a checksum. It returns every sound line, even beside an error.
func decodeChecked[T any](
	data []byte, header string, newest, fields int, decode func([]string) (T, error),
) (items []T, err error) {
	text := strings.TrimPrefix(string(data), byteOrderMark)
	var version, count int
	_, headerErr := fmt.Sscanf(text, header, &version, &count)
	if version > newest {
		return nil, errNewerFile
	}
	lines := 0
	for line := range strings.Lines(text) {
		words := strings.Fields(strings.Trim(line, "\x00"))
		if len(words) > 0 {
			lines++
		}
		if len(words) != fields+1 || words[fields] != checksum(strings.Join(words[:fields], " ")) {
			continue
		}
		if item, err := decode(words); err == nil {
			items = append(items, item)
		}
	}
	if headerErr != nil || len(items) != count || lines != count+1 {
		return items, errDamagedFile
	}
	return items, nil
}
