package store

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"
)

// MaxBackupBytes is the size of the largest backup. Unpacked, one holds at most
// 256 MB in 100,000 files.
const MaxBackupBytes = 64 << 20

const (
	maxUnpackedBytes = 256 << 20
	maxBackupFiles   = 100_000

	backupVersion = 1
	backupHeader  = "diplomat-backup %d\n"
	// contentsName lists the other files, since a zip has no checksum for names.
	contentsName = "diplomat-backup.txt"
)

// The errors for a backup that is refused. It changes nothing, then.
var (
	ErrNotBackup     = errors.New("not a Diplomat backup")
	ErrBackupDamaged = errors.New("the backup is damaged")
	ErrBackupTooBig  = errors.New("the backup is too big: the limit is 64 MB, or 256 MB and 100,000 files unpacked")
	ErrBackupIsNewer = errors.New("the backup is in a newer format: update Diplomat to read it")
)

// pack returns a zip of the files, unless unpack would refuse it.
func pack(files map[string][]byte, now time.Time) ([]byte, error) {
	var packed bytes.Buffer
	var err error
	writer := zip.NewWriter(&packed)
	add := func(name string, data []byte) {
		file, addErr := writer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: now})
		if addErr == nil {
			_, addErr = file.Write(data)
		}
		err = cmp.Or(err, addErr)
	}
	names := slices.Sorted(maps.Keys(files))
	add(contentsName, fmt.Appendf(nil, backupHeader+"%s\n", backupVersion, strings.Join(names, "\n")))
	for _, name := range names {
		add(name, files[name])
	}
	if err = errors.Join(err, writer.Close()); err == nil {
		_, err = openZip(packed.Bytes())
	}
	return packed.Bytes(), err
}

// openZip checks the limits. The zip reader holds each file to its stated size.
func openZip(data []byte) (*zip.Reader, error) {
	if len(data) > MaxBackupBytes {
		return nil, ErrBackupTooBig
	}
	if !bytes.Contains(data, []byte(contentsName)) {
		return nil, ErrNotBackup
	}
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, ErrBackupDamaged
	}
	var size uint64
	for _, file := range reader.File {
		size += min(file.UncompressedSize64, maxUnpackedBytes+1) // cannot overflow
	}
	if size > maxUnpackedBytes || len(reader.File) > maxBackupFiles {
		return nil, ErrBackupTooBig
	}
	return reader, nil
}

func unpack(data []byte) (map[string][]byte, error) {
	reader, err := openZip(data)
	if err != nil {
		return nil, err
	}
	contents, err := fs.ReadFile(reader, contentsName)
	var version int
	_, _ = fmt.Sscanf(string(contents), backupHeader, &version) // leaves 0 at a fault
	switch {
	case err != nil || version < 1:
		return nil, ErrBackupDamaged
	case version > backupVersion:
		return nil, ErrBackupIsNewer
	}
	files := map[string][]byte{}
	_, names, _ := strings.Cut(string(contents), "\n")
	for name := range strings.FieldsSeq(names) {
		_, twice := files[name]
		if files[name], err = fs.ReadFile(reader, name); twice || err != nil {
			return nil, ErrBackupDamaged
		}
	}
	return files, nil
}
