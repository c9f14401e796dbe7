package api

import (
	"errors"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/play/session"
)

func (a *API) hint(r *request) (any, error) {
	h, _, err := runJob(a, r, (*session.Session).Hint)
	return h, err
}

func (a *API) odds(r *request) (any, error) {
	odds, size, err := runJob(a, r, (*session.Session).Odds)
	if err != nil {
		return nil, err
	}
	return overlayOf(size, odds), nil
}

// verdict says whether a loss was bad luck, without a whole review.
func (a *API) verdict(r *request) (any, error) {
	last, _, err := runJob(a, r, (*session.Session).Verdict)
	if errors.Is(err, session.ErrNotLost) {
		return nil, failure{err, statusConflict}
	} else if err != nil {
		return nil, err
	}
	verdict := last.Verdict()
	reply := map[string]any{"verdict": verdict.Text, "verdict_mentions": verdict.Mentions}
	if last.Missed != nil {
		reply["safe"] = last.Missed.Cell
	}
	if last.Better != nil {
		reply["better"] = last.Better
	}
	if len(last.WrongFlags) > 0 {
		reply["wrong_flags"] = last.WrongFlags
	}
	return reply, nil
}

// runJob takes a job from a client's game, and does it while play goes on.
func runJob[T any](a *API, r *request, ask func(*session.Session) session.Job[T]) (answer T, size mines.Size, err error) {
	var job session.Job[T]
	err = a.clients.use(r.id, func(cl *client) error {
		job, size = ask(cl.game), cl.game.Size()
		return nil
	})
	if err == nil {
		answer, err = job(r.ctx)
	}
	return answer, size, err
}
