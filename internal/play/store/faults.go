package store

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/mines/mines/internal/play/record"
)

// patience is how long a read waits for another copy that is creating the file.
// A write waits only for the connection's own short busy_timeout.
const patience = 10 * time.Second

var errReadOnly = errors.New("the file or its folder is read-only or not yours")

// explain names the database in an error, and puts the disk's faults in plain words.
func (s *Store) explain(err error) error {
	if err == nil || errors.Is(err, record.ErrNoGame) || errors.Is(err, record.ErrLocked) {
		return err
	}
	if isBusy(err) {
		err = record.ErrBusy
	}
	return fmt.Errorf("%s: %w", Path(s.dir), cmp.Or(diskFault(err), err))
}

// diskFault words an error that is the fault of the disk and not of the data, or returns nil.
func diskFault(err error) error {
	switch code := resultCode(err); {
	case code == sqlite3.SQLITE_READONLY, code == sqlite3.SQLITE_CANTOPEN, errors.Is(err, errReadOnly):
		return errReadOnly
	case code == sqlite3.SQLITE_FULL:
		return errors.New("the disk is full")
	case code == sqlite3.SQLITE_IOERR:
		return errors.New("the disk is full or failing")
	}
	return nil
}

// patiently repeats work while another connection is in its way. SQLite's own
// waiting does not cover every case, such as two copies creating the file.
func patiently(work func() error) error {
	for deadline := time.Now().Add(patience); ; time.Sleep(2 * time.Millisecond) {
		if err := work(); !isBusy(err) || time.Now().After(deadline) {
			return err
		}
	}
}

func isBusy(err error) bool { return resultCode(err) == sqlite3.SQLITE_BUSY }

// resultCode returns the primary code of an error of SQLite, and 0 for any other.
func resultCode(err error) int {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		return fault.Code() & 0xff
	}
	return 0
}
