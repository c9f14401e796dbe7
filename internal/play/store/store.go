// Package store keeps games, statistics and settings in an SQLite database
// that several running copies of the program can share.
package store

import (
	"cmp"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
)

// The ways to open the file. With a write-ahead log, synchronous=NORMAL survives
// any kill of the process and costs a move no wait for the disk.
const (
	readWrite = "_txlock=immediate&_pragma=busy_timeout(30)&_pragma=synchronous(NORMAL)&_pragma=foreign_keys(ON)"
	readAsIs  = "mode=ro&immutable=1"
)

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
