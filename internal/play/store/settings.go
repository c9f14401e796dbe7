package store

import "database/sql"

// Settings returns the saved settings.
func (s *Store) Settings() (saved []byte, err error) {
	err = s.read(func(tx *sql.Tx) error { return tx.QueryRow(`SELECT json FROM settings`).Scan(&saved) })
	return saved, err
}

// ChangeSettings replaces the settings in one step, so that no other copy's change is undone.
func (s *Store) ChangeSettings(change func(saved []byte) []byte) error {
	return s.write(func(tx *sql.Tx) error {
		var saved []byte
		err := tx.QueryRow(`SELECT json FROM settings`).Scan(&saved)
		if err == nil {
			_, err = tx.Exec(`UPDATE settings SET json = ?`, string(change(saved)))
		}
		return err
	})
}
