package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding"
	"errors"
	"fmt"
	"time"
)

// transact runs work in one transaction, and commits if it succeeds.
func transact(db *sql.DB, readOnly bool, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(context.Background(), &sql.TxOptions{ReadOnly: readOnly})
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // SQLite may have rolled back already
		return err
	}
	return tx.Commit()
}

// errSkip is how a scan leaves out a row.
var errSkip = errors.New("the row is left out")

// collect runs a query and returns what scan makes of each row.
func collect[T any](tx *sql.Tx, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return nil, err
	}
	var all []T
	for rows.Next() {
		var item T
		if err := scan(rows, &item); err == nil {
			all = append(all, item)
		} else if !errors.Is(err, errSkip) {
			return nil, errors.Join(err, rows.Close())
		}
	}
	return all, rows.Err()
}

// scanValue is the scan of a query with one column.
func scanValue[T any](rows *sql.Rows, value *T) error { return rows.Scan(value) }

// A name is a column that holds a constant by its name.
type name struct {
	constant interface {
		fmt.Stringer
		encoding.TextUnmarshaler
	}
}

func (n name) Value() (driver.Value, error) { return n.constant.String(), nil }

func (n name) Scan(stored any) error { return n.constant.UnmarshalText(fmt.Append(nil, stored)) }

// milliseconds is a column that holds a duration.
type milliseconds struct{ duration *time.Duration }

func (m milliseconds) Scan(stored any) error {
	var count sql.NullInt64
	err := count.Scan(stored)
	*m.duration = time.Duration(count.Int64) * time.Millisecond
	return err
}
