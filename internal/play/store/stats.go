package store

import (
	"database/sql"
	"slices"
)

// How many games the lists of Stats hold.
const (
	bestGames   = 5
	recentGames = 100
)

// Stats are the figures of one kind of game. Only ranked wins lengthen a
// streak or set a record; any loss ends a streak.
type Stats struct {
	Kind               Kind
	Played, Won        int
	Streak, BestStreak int
	BestRate           float64   // 3BV/s
	Best               []Summary // the quickest ranked wins, quickest first
	BestFlagless       []Summary // the same, without flags
	Recent             []Summary // the latest games, oldest first

	kindID int64
}

// Stats returns the figures of each kind that was played, the most played first.
func (s *Store) Stats() ([]Stats, error) { return s.stats(`played > 0 ORDER BY played DESC, id`) }

// StatsOf returns the figures of one kind.
func (s *Store) StatsOf(kind Kind) (Stats, error) {
	found, err := s.stats(`(`+kindColumns+`) = (?, ?, ?, ?, ?, ?, ?)`, kind.fields()...)
	if err != nil || len(found) == 0 {
		return Stats{Kind: kind}, err
	}
	return found[0], nil
}

func (s *Store) stats(condition string, args ...any) (all []Stats, err error) {
	err = s.read(func(tx *sql.Tx) error {
		all, err = collect(tx, scanTotals,
			`SELECT id, played, won, streak, best_streak, best_rate, `+kindColumns+` FROM kinds WHERE `+condition, args...)
		for i := 0; i < len(all) && err == nil; i++ {
			err = all[i].readLists(tx)
		}
		return err
	})
	return all, err
}

func scanTotals(rows *sql.Rows, s *Stats) error {
	return rows.Scan(append([]any{&s.kindID, &s.Played, &s.Won, &s.Streak, &s.BestStreak, &s.BestRate}, s.Kind.fields()...)...)
}

// readLists reads a few rows from the front of an index for each list, so its
// time does not grow with the history.
func (s *Stats) readLists(tx *sql.Tx) (err error) {
	list := func(choice string, limit int) (games []Summary) {
		if err == nil {
			games, err = collect(tx, scanSummary, selectSummaries+`WHERE kind = ? AND `+choice+` LIMIT ?`, s.kindID, limit)
		}
		return games
	}
	s.Best = list(`ranked ORDER BY time_ms, games.id`, bestGames)
	s.BestFlagless = list(`ranked AND flagless ORDER BY time_ms, games.id`, bestGames)
	s.Recent = list(isFinished+` AND NOT practice ORDER BY played_at DESC`, recentGames)
	slices.Reverse(s.Recent)
	return err
}

// countGame adds a game that has just ended to the totals of its kind.
func countGame(tx *sql.Tx, id int64, g Summary) error {
	_, err := tx.Exec(`UPDATE kinds SET
			played = played + 1,
			won = won + :won,
			streak = iif(:won, streak + :ranked, 0),
			best_streak = max(best_streak, streak + :ranked),
			best_rate = max(best_rate, :ranked * :rate)
		WHERE id = (SELECT kind FROM games WHERE id = :id)`,
		sql.Named("won", g.Result == Won), sql.Named("ranked", g.Ranked), sql.Named("rate", g.Rate()), sql.Named("id", id))
	return err
}
