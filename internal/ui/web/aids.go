package web

import (
	"errors"
	"net/http"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/play/session"
)

// advice is a hint with the keys of JSON.
type advice struct {
	Text       string       `json:"text"`
	Clues      []mines.Cell `json:"clues,omitempty"`
	Cells      []mines.Cell `json:"cells,omitempty"`
	Target     *mines.Cell  `json:"target,omitempty"`
	Safe       bool         `json:"safe"`
	WrongFlags []mines.Cell `json:"wrong_flags,omitempty"`
	Last       bool         `json:"last"`
}

func (s *server) hint(r *http.Request) (any, error) {
	h, _, err := think(s, r, (*session.Session).Hint)
	return advice(h), err
}

func (s *server) odds(r *http.Request) (any, error) {
	odds, size, err := think(s, r, (*session.Session).Odds)
	if err != nil {
		return nil, err
	}
	return overlayOf(size, odds), nil
}

// verdict says whether a loss was bad luck, without a whole review.
func (s *server) verdict(r *http.Request) (any, error) {
	last, _, err := think(s, r, (*session.Session).Verdict)
	if errors.Is(err, session.ErrNotLost) {
		return nil, failure{err, http.StatusConflict}
	} else if err != nil {
		return nil, err
	}
	reply := map[string]any{"verdict": last.Verdict()}
	if last.Missed != nil {
		reply["safe"] = last.Missed.Cell
	}
	return reply, nil
}

// think takes a job from a table's game, and does it while play goes on.
func think[T any](s *server, r *http.Request, ask func(*session.Session) session.Job[T]) (answer T, size mines.Size, err error) {
	var job session.Job[T]
	err = s.room.use(r.PathValue("key"), func(t *table) error {
		job, size = ask(t.game), t.game.Size()
		return nil
	})
	if err == nil {
		answer, err = job(r.Context())
	}
	return answer, size, err
}
