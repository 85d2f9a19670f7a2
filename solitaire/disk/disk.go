// Package disk replaces files safely, and hides how the systems differ over files. Windows refuses to
// replace a file while anyone reads it, and has its own numbers for a full disk.
package disk

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"time"
)

// ErrInUse says that another program has held a file open for longer than this one waits.
var ErrInUse = errors.New("another program has the file open")

// A virus scanner, or another copy of this program, lets go of a file well within this time.
const (
	patience = 2 * time.Second
	pause    = 5 * time.Millisecond
)

// Rename is [os.Rename], but waits for a program that has either file open.
func Rename(from, to string) error {
	return patiently(func() error { return os.Rename(from, to) }, blocksRename, time.Sleep)
}

// ReadFile is [os.ReadFile], but waits for a program that is replacing the file.
func ReadFile(path string) (data []byte, err error) {
	read := func() error {
		data, err = os.ReadFile(path)
		return err
	}
	err = patiently(read, blocksReading, time.Sleep)
	return data, err
}

// patiently tries again for as long as the fault is one of those that pass by themselves.
func patiently(try func() error, passing []error, sleep func(time.Duration)) error {
	for waited := time.Duration(0); ; waited += pause {
		err := try()
		if !isAny(err, passing) {
			return err
		}
		if waited >= patience {
			return fmt.Errorf("%w: %w", ErrInUse, err)
		}
		sleep(pause)
	}
}

// IsFull reports whether an error says that the disk, or the player's share of it, is full.
func IsFull(err error) bool { return isAny(err, full) }

// IsReadOnly reports whether an error says that nothing can be written to the disk.
func IsReadOnly(err error) bool { return isAny(err, readOnly) }

func isAny(err error, faults []error) bool {
	return slices.ContainsFunc(faults, func(fault error) bool { return errors.Is(err, fault) })
}
