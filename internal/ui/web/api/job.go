package api

import (
	"context"
	"errors"
)

// A Job is long work, as plain data. The static site runs it in another worker,
// so that it never holds up a move and can be cancelled.
type Job struct {
	Name  string // the pattern of its route, or searchJob
	Query string
	Body  []byte
}

// A Runner gets a job done, or returns soon after ctx ends.
type Runner func(ctx context.Context, job Job) Reply

// RunJob is the Runner that does the work itself.
func RunJob(ctx context.Context, job Job) Reply {
	r := newRequest(ctx, job.Query)
	r.body = job.Body
	for _, route := range append(routes(), route{pattern: searchJob, job: search}) {
		if route.pattern == job.Name && route.job != nil {
			return replyOf(route.job(r))
		}
	}
	return Refusef(statusInternalServerError, "there is no job %q", job.Name)
}

// runInTurn makes a job wait its turn for the processor, and bounds its time.
func (a *API) runInTurn(ctx context.Context, job Job) Reply {
	ctx, cancel := context.WithTimeout(ctx, solverLimit)
	defer cancel()
	select {
	case a.solvers <- struct{}{}:
		defer func() { <-a.solvers }()
		if reply := a.runJob(ctx, job); reply.Status == statusOK || ctx.Err() == nil {
			return reply
		}
	case <-ctx.Done():
	}
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return Refusef(statusServiceUnavailable, "gave up after %v: this is too much work", solverLimit)
	}
	return errorReply(ctx.Err())
}
