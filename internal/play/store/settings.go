package store

import (
	"database/sql"
	"encoding/json"
)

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
