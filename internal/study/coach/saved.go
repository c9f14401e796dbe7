package coach

import (
	"context"

	"github.com/mines/mines/internal/play/session"
)

// latestGames is how many games a screen or a page reads while its player waits.
const latestGames = 200

// Latest returns the latest saved games, the oldest first, less any that is damaged.
func Latest(saved *session.Manager) (games []Played, err error) {
	history, err := saved.History(-1)
	for _, s := range Chosen(history, latestGames) {
		if g, err := saved.Finished(s.ID); err == nil {
			games = append(games, Saved(g))
		}
	}
	return games, err
}

// Of reports on games, which are in the order of play.
func Of(ctx context.Context, games []Played) (Report, error) {
	var c Coach
	for _, played := range games {
		g, err := Study(ctx, played)
		if err != nil {
			return Report{}, err
		}
		c.Add(g)
	}
	return c.Report(), nil
}
