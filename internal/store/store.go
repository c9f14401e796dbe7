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

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	db  *sql.DB
	dir string
}

// Home returns the data folder: $MINES_HOME, or the platform's.
func Home() string { return cmp.Or(os.Getenv("MINES_HOME"), filepath.Join(xdg.DataHome, "mines")) }

// Path returns the database file of a data folder.
func Path(dir string) string { return filepath.Join(dir, "mines.db") }

// Open opens the database in dir, and creates or upgrades it where needed. A
// file that is damaged, foreign or from a newer release is left untouched.
func Open(dir string) (*Store, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	if err != nil {
		return nil, err
	}
	// With a write-ahead log, synchronous=NORMAL survives any kill of the
	// process and costs a move no wait for the disk.
	source := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(Path(dir)), "/"),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(30)&_pragma=synchronous(NORMAL)&_pragma=foreign_keys(ON)",
	}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	s := &Store{db, dir}
	if err := patiently(func() error { return s.migrate(migrations) }); err != nil {
		db.Close()
		return nil, s.locate(err)
	}
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }

// ReadSettings fills in the fields of v that were saved.
func (s *Store) ReadSettings(v any) error {
	var saved string
	if err := s.read(func(tx *sql.Tx) error { return tx.QueryRow(`SELECT json FROM settings`).Scan(&saved) }); err != nil {
		return err
	}
	return s.locate(json.Unmarshal([]byte(saved), v))
}

// WriteSettings saves the fields of v, and keeps any others that were saved.
func (s *Store) WriteSettings(v any) error {
	patch, err := json.Marshal(v)
	if err != nil {
		return err
	}
	return s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE settings SET json = json_patch(json, ?)`, string(patch))
		return err
	})
}

func (s *Store) read(work func(*sql.Tx) error) error {
	return s.locate(patiently(func() error { return s.transact(true, work) }))
}

func (s *Store) write(work func(*sql.Tx) error) error {
	return s.locate(patiently(func() error { return s.transact(false, work) }))
}

// locate names the database in an error that does not say where it arose.
func (s *Store) locate(err error) error {
	if err == nil || errors.Is(err, ErrNoGame) {
		return err
	}
	return fmt.Errorf("%s: %w", Path(s.dir), err)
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

func isBusy(err error) bool {
	fault, ok := errors.AsType[*sqlite.Error](err)
	return ok && fault.Code()&0xff == sqlite3.SQLITE_BUSY
}
