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
	"sync"

	"github.com/adrg/xdg"
)

// The ways to open the file. With a write-ahead log, synchronous=NORMAL survives
// any kill of the process and costs a move no wait for the disk.
const (
	readWrite = "_txlock=immediate&_pragma=busy_timeout(30)&_pragma=synchronous(NORMAL)&_pragma=foreign_keys(ON)"
	readAsIs  = "mode=ro&immutable=1"
)

// A Store is the database of a data folder, as a session.Store. It is safe for
// concurrent use.
type Store struct {
	dir   string
	locks sync.Map // a gameLock for each game's number

	mu sync.Mutex
	db *sql.DB // nil until it could be opened to write
}

// Home returns the data folder: $MINES_HOME, or the platform's.
func Home() string { return cmp.Or(os.Getenv("MINES_HOME"), filepath.Join(xdg.DataHome, "mines")) }

// Path returns the database file of a data folder.
func Path(dir string) string { return filepath.Join(dir, "mines.db") }

// New returns the store in dir. Its database is opened, and created or upgraded,
// at the first use that can. A file that is damaged, foreign or from a newer
// release is left untouched.
func New(dir string) *Store {
	if full, err := filepath.Abs(dir); err == nil {
		dir = full
	}
	return &Store{dir: dir}
}

// Close closes the database.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db == nil {
		return nil
	}
	return s.db.Close()
}

// write runs work in a transaction, or fails soon if another program is writing.
func (s *Store) write(work func(*sql.Tx) error) error {
	db, err := s.open()
	if err == nil {
		err = transact(db, false, work)
	}
	return s.explain(err)
}

// read runs work in a transaction, also on a disk that is full or read-only.
func (s *Store) read(work func(*sql.Tx) error) error {
	return s.explain(patiently(func() error {
		db, err := s.open()
		// Even a reader makes files beside the database, unless it ignores the log.
		if log, noLog := os.Stat(Path(s.dir) + "-wal"); diskFault(err) != nil && (noLog != nil || log.Size() == 0) {
			if asIs, alsoFailed := s.connect(readAsIs); alsoFailed == nil {
				defer asIs.Close()
				db, err = asIs, nil
			}
		}
		if err != nil {
			return err
		}
		return transact(db, true, work)
	}))
}

// open returns the connection that can write.
func (s *Store) open() (_ *sql.DB, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db != nil {
		return s.db, nil
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return nil, err
	}
	if file, missing := os.Stat(Path(s.dir)); missing == nil && file.Mode()&0o200 == 0 {
		return nil, errReadOnly // SQLite would leave read-only files of its own, which outlast the cause
	}
	s.db, err = s.connect(readWrite)
	return s.db, err
}

func (s *Store) connect(options string) (*sql.DB, error) {
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(Path(s.dir)), "/"), RawQuery: options}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if err := migrate(db, migrations); err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}
