package api

import (
	"errors"

	"github.com/mines/mines/internal/play/record"
	"github.com/mines/mines/internal/play/session"
	"github.com/mines/mines/internal/play/stats"
	"github.com/mines/mines/internal/play/store"
)

const listedGames = 50

type kindFigures struct {
	stats.Totals
	Best   []pastGame `json:"best"`
	Recent []pastGame `json:"recent"`
}

type pastGame struct {
	stats.Game
	Title string `json:"title"`
}

func (a *API) statistics(*request) (any, error) {
	all, err := fromStore(a, (*store.Store).Stats)
	kinds := make([]kindFigures, len(all))
	for i, kind := range all {
		kinds[i] = kindFigures{stats.TotalsOf(kind), pastGames(kind.Best), pastGames(kind.Recent)}
	}
	return kinds, err
}

func (a *API) history(*request) (any, error) {
	games, err := fromStore(a, func(db *store.Store) ([]record.Summary, error) { return db.History(listedGames) })
	return pastGames(games), err
}

func pastGames(summaries []record.Summary) []pastGame {
	games := make([]pastGame, len(summaries))
	for i, g := range summaries {
		games[i] = pastGame{stats.GameOf(g), stats.Title(g)}
	}
	return games
}

// fromStore reads from the database, and gives its errors their statuses.
func fromStore[T any](a *API, read func(*store.Store) (T, error)) (value T, err error) {
	value, err = session.Read(a.keeper, read)
	if errors.Is(err, record.ErrNoGame) {
		return value, failure{err, statusNotFound}
	} else if err != nil {
		return value, failure{err, statusInternalServerError}
	}
	return value, nil
}
