package store

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"
)

// MaxBackupBytes is the size of the largest backup. Unpacked, one holds at most
// 256 MB in 100,000 files.
const MaxBackupBytes = 64 << 20

const (
	maxUnpackedBytes = 256 << 20
	maxBackupFiles   = 100_000

	zipSignature = "PK\x03\x04"

	backupVersion = 1
	backupHeader  = "diplomat-backup %d\n"
	// contentsName lists the other files, since a zip has no checksum for names.
	contentsName = "diplomat-backup.txt"
)

// The errors for a backup that is refused. It changes nothing, then.
var (
	ErrNotBackup      = errors.New("not a Diplomat backup")
	ErrSeveralBackups = errors.New("the zip holds more than one backup")
	ErrBackupDamaged  = errors.New("the backup is damaged")
	ErrBackupTooBig   = errors.New("the backup is too big: the limit is 64 MB, or 256 MB and 100,000 files unpacked")
	ErrBackupIsNewer  = errors.New("the backup is in a newer format: update Diplomat to read it")
)

// packer writes a backup file by file. It keeps its first error, and stops at the limits that unpack holds to.
type packer struct {
	zip      *zip.Writer
	now      time.Time
	names    []string
	unpacked int
	err      error
}

func newPacker(w io.Writer, now time.Time) *packer {
	return &packer{zip: zip.NewWriter(&limitedWriter{w, MaxBackupBytes}), now: now}
}

func (p *packer) add(name string, data []byte) {
	if p.err != nil {
		return
	}
	p.names = append(p.names, name)
	p.unpacked += len(data)
	if len(p.names) > maxBackupFiles || p.unpacked > maxUnpackedBytes {
		p.err = ErrBackupTooBig
		return
	}
	file, err := p.zip.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: p.now})
	if err == nil {
		_, err = file.Write(data)
	}
	p.err = err
}

// finish adds the list of contents, and ends the zip.
func (p *packer) finish() error {
	p.add(contentsName, fmt.Appendf(nil, backupHeader+"%s\n", backupVersion, strings.Join(p.names, "\n")))
	if p.err != nil {
		return p.err
	}
	return p.zip.Close()
}

type limitedWriter struct {
	io.Writer
	left int
}

func (w *limitedWriter) Write(data []byte) (int, error) {
	w.left -= len(data)
	if w.left < 0 {
		return 0, ErrBackupTooBig
	}
	return w.Writer.Write(data)
}

// unpack returns the files that a backup's list of contents names, and when the backup was made.
func unpack(data []byte) (files map[string][]byte, made time.Time, err error) {
	folder, err := openZip(data)
	if err != nil {
		return nil, made, err
	}
	names, err := folder.contents()
	if err != nil {
		return nil, made, err
	}
	files = map[string][]byte{}
	for _, name := range names {
		_, twice := files[name]
		files[name], err = folder.read(name)
		if twice || err != nil {
			return nil, made, ErrBackupDamaged
		}
	}
	return files, folder[contentsName].Modified, nil
}

// zipFolder is the files of a zip, by their path from the folder that holds the list of contents.
type zipFolder map[string]*zip.File

// openZip finds the backup inside a zip. A system that unpacks a zip and packs it again puts a folder around the
// files, may write their paths with backslashes, and adds files of its own.
func openZip(data []byte) (zipFolder, error) {
	if len(data) > MaxBackupBytes {
		return nil, ErrBackupTooBig
	}
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && beginsLike(data, zipSignature) { // A zip's index stands last, so any cut takes it away.
		return nil, ErrBackupDamaged
	}
	if err != nil {
		return nil, ErrNotBackup
	}
	var roots []string
	for _, file := range reader.File {
		if root, name := path.Split(pathInZip(file)); name == contentsName {
			roots = append(roots, root)
		}
	}
	switch {
	case len(roots) == 0:
		return nil, ErrNotBackup
	case len(roots) > 1:
		return nil, ErrSeveralBackups
	}
	folder := zipFolder{}
	var size uint64 // The zip reader holds each file to its stated size.
	for _, file := range reader.File {
		if name, inside := strings.CutPrefix(pathInZip(file), roots[0]); inside {
			folder[name] = file
			size += min(file.UncompressedSize64, maxUnpackedBytes+1) // The bound keeps the sum from overflowing.
		}
	}
	if size > maxUnpackedBytes {
		return nil, ErrBackupTooBig
	}
	return folder, nil
}

func pathInZip(file *zip.File) string { return path.Clean(strings.ReplaceAll(file.Name, `\`, "/")) }

// contents returns the names in the list of contents.
func (f zipFolder) contents() ([]string, error) {
	data, err := f.read(contentsName)
	text := strings.TrimPrefix(string(data), byteOrderMark)
	var version int
	_, _ = fmt.Sscanf(text, backupHeader, &version) // A fault leaves 0.
	_, list, _ := strings.Cut(text, "\n")
	names := strings.Fields(list)
	switch {
	case err != nil || version < 1:
		return nil, ErrBackupDamaged
	case version > backupVersion:
		return nil, ErrBackupIsNewer
	case len(names) >= maxBackupFiles:
		return nil, ErrBackupTooBig
	}
	return names, nil
}

func (f zipFolder) read(name string) ([]byte, error) {
	if f[name] == nil {
		return nil, fs.ErrNotExist
	}
	file, err := f[name].Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}
