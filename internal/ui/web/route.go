package web

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/mines/mines"
	"github.com/mines/mines/solve"
)

// A route answers a request with a value to send as JSON. An error is the fault
// of what was sent, unless it is a failure with a status of its own.
type route func(*http.Request) (any, error)

// A failure is an error with an HTTP status.
type failure struct {
	error
	status int
}

func failf(status int, format string, args ...any) error {
	return failure{fmt.Errorf(format, args...), status}
}

func (f route) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if reply, err := f(r); err != nil {
		writeError(w, err)
	} else {
		writeJSON(w, http.StatusOK, reply)
	}
}

type errorReply struct {
	Error  string       `json:"error"`
	Status int          `json:"status"`
	Cells  []mines.Cell `json:"cells,omitempty"`
}

func errorReplyOf(err error) errorReply {
	reply := errorReply{Error: err.Error(), Status: http.StatusBadRequest}
	if f, ok := errors.AsType[failure](err); ok {
		reply.Status = f.status
	} else if clash, ok := errors.AsType[*solve.ContradictionError](err); ok {
		reply.Cells = clash.Clues
	}
	return reply
}

func writeError(w http.ResponseWriter, err error) {
	reply := errorReplyOf(err)
	writeJSON(w, reply.Status, reply)
}

func writeJSON(w http.ResponseWriter, status int, reply any) {
	body, err := json.Marshal(reply)
	if err != nil {
		writeError(w, failure{err, http.StatusInternalServerError})
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(append(body, '\n')) // a page that did not hear asks again
}

func readBody(r *http.Request, limitMB int64) ([]byte, error) {
	limit := limitMB << 20
	if r.ContentLength <= limit {
		body, err := io.ReadAll(io.LimitReader(r.Body, limit+1))
		if int64(len(body)) <= limit {
			return body, err
		}
	}
	return nil, failf(http.StatusRequestEntityTooLarge, "that is larger than the limit of %d MB", limitMB)
}

// readJSON fills in v from the body. An empty one leaves v as it is.
func readJSON(r *http.Request, v any) error {
	body, err := readBody(r, maxBodyMB)
	if err != nil || len(bytes.TrimSpace(body)) == 0 {
		return err
	}
	err = json.Unmarshal(body, v)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("the request cannot have %s as %q", wrong.Value, wrong.Field)
	} else if err != nil {
		return fmt.Errorf("cannot read the request: %w", err)
	}
	return nil
}
