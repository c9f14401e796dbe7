package api

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"github.com/mines/mines/internal/engine/formats"
	"github.com/mines/mines/internal/play/session"
)

// searchJob names the job of finding a no-guess board. It is part of a move, so it has no route and waits no turn.
const searchJob = "search"

func search(r *request) (any, error) {
	var asked session.Search
	if err := readJSON(r, &asked); err != nil {
		return nil, err
	}
	return asked.Run(r.ctx)
}

// A searcher runs the searches of one client's games, and lets another request cancel them.
type searcher struct {
	sessionCtx context.Context // for the games, which then search here
	runJob     Runner

	mu       sync.Mutex
	batchCtx context.Context // lasts until the batch of inputs that is under way is cancelled
	stop     context.CancelFunc
}

func newSearcher(ctx context.Context, runJob Runner) *searcher {
	s := &searcher{runJob: runJob, stop: func() {}}
	s.sessionCtx = session.WithSearcher(ctx, s.search)
	s.beginBatch()
	return s
}

func (s *searcher) beginBatch() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stop()
	s.batchCtx, s.stop = context.WithCancel(s.sessionCtx)
}

// cancel ends the search that is under way, and any other that its batch would start.
func (s *searcher) cancel() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stop()
}

func (s *searcher) search(asked session.Search) (found formats.Puzzle, err error) {
	s.mu.Lock()
	ctx := s.batchCtx
	s.mu.Unlock()
	body, err := json.Marshal(asked)
	if err != nil {
		return found, err
	}
	reply := s.runJob(ctx, Job{Name: searchJob, Body: body})
	if ctx.Err() != nil {
		return found, errors.New("the search for a board is cancelled")
	} else if reply.Status != statusOK {
		var refusal struct{ Error string }
		_ = json.Unmarshal(reply.JSON, &refusal) // every reply is JSON
		return found, errors.New(refusal.Error)
	}
	return found, json.Unmarshal(reply.JSON, &found)
}

func (a *API) cancelSearch(r *request) (any, error) {
	if cl := a.clients.lookUp(r.id); cl != nil {
		cl.searcher.cancel()
	}
	return struct{}{}, nil
}
