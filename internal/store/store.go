// Package store keeps games, statistics and settings in an SQLite database
// that several running copies of the program can share.
package store

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// patience is how long work that must not be put off waits for another copy's
// write. A move waits only for the connection's own short busy_timeout.
const patience = 10 * time.Second

// The ways to open the file. With a write-ahead log, synchronous=NORMAL survives
// any kill of the process and costs a move no wait for the disk.
const (
	readWrite = "_txlock=immediate&_pragma=busy_timeout(30)&_pragma=synchronous(NORMAL)&_pragma=foreign_keys(ON)"
	readAsIs  = "mode=ro&immutable=1"
)

var errReadOnly = errors.New("the file or its folder is read-only or not yours")

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	db         *sql.DB
	dir        string
	unwritable error
}

// Home returns the data folder: $MINES_HOME, or the platform's.
func Home() string { return cmp.Or(os.Getenv("MINES_HOME"), filepath.Join(xdg.DataHome, "mines")) }

// Path returns the database file of a data folder.
func Path(dir string) string { return filepath.Join(dir, "mines.db") }

// Open opens the database in dir, and creates or upgrades it where needed. A
// file that is damaged, foreign or from a newer release is left untouched. On a
// full or read-only disk it can still be read: see [Store.Unwritable].
func Open(dir string) (*Store, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return nil, err
	}
	s := &Store{dir: dir}
	if file, missing := os.Stat(Path(dir)); missing == nil && file.Mode()&0o200 == 0 {
		err = errReadOnly // SQLite would leave read-only files of its own, which outlast the cause
	} else if err = s.connect(readWrite); err == nil {
		return s, nil
	}
	// Even a reader makes files beside the database, unless it ignores the log.
	if log, noLog := os.Stat(Path(dir) + "-wal"); diskFault(err) != nil && (noLog != nil || log.Size() == 0) {
		if s.unwritable = err; s.connect(readAsIs) == nil {
			return s, nil
		}
	}
	return nil, s.locate(err)
}

func (s *Store) connect(options string) (err error) {
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(Path(s.dir)), "/"), RawQuery: options}
	if s.db, err = sql.Open("sqlite", source.String()); err != nil {
		return err
	}
	s.db.SetMaxOpenConns(1)
	if err = patiently(func() error { return s.migrate(migrations) }); err != nil {
		s.db.Close()
	}
	return err
}

// Unwritable returns why the database could only be opened to read, or nil.
func (s *Store) Unwritable() error { return s.locate(s.unwritable) }

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }

// ReadSettings fills in the fields of v that were saved.
func (s *Store) ReadSettings(v any) error {
	return s.read(func(tx *sql.Tx) error { return readSettings(tx, v) })
}

// ChangeSettings reads v, calls change and saves v in one step, so that no
// other copy's change is undone. Saved fields that v lacks are kept.
func (s *Store) ChangeSettings(v any, change func()) error {
	return s.write(func(tx *sql.Tx) error {
		if err := readSettings(tx, v); err != nil {
			return err
		}
		change()
		patch, err := json.Marshal(v)
		if err == nil {
			_, err = tx.Exec(`UPDATE settings SET json = json_patch(iif(json_valid(json), json, '{}'), ?)`, string(patch))
		}
		return err
	})
}

func readSettings(tx *sql.Tx, v any) error {
	var saved []byte
	err := tx.QueryRow(`SELECT json FROM settings`).Scan(&saved)
	_ = json.Unmarshal(saved, v) // a setting that is damaged keeps its default
	return err
}

func (s *Store) read(work func(*sql.Tx) error) error {
	return s.locate(patiently(func() error { return s.transact(true, work) }))
}

func (s *Store) write(work func(*sql.Tx) error) error {
	return s.locate(patiently(func() error { return s.transact(false, work) }))
}

// locate names the database in an error, and puts the disk's faults in plain words.
func (s *Store) locate(err error) error {
	if err == nil || errors.Is(err, ErrNoGame) {
		return err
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
