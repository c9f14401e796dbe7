package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"time"
)

// A request is what a route is given.
type request struct {
	ctx     context.Context
	arrived time.Time
	id      string // the part of the path that the route's pattern has in braces
	query   url.Values
	name    string // stands for the body in messages: the name of its file, if it has one
	body    []byte
}

func newRequest(ctx context.Context, query string) *request {
	values, _ := url.ParseQuery(query) // which keeps those that it can read
	return &request{ctx: ctx, arrived: time.Now(), query: values, name: cmp.Or(values.Get("name"), "input")}
}

func readBody(body io.Reader, limitMB int64) ([]byte, error) {
	limit := limitMB << 20
	data, err := io.ReadAll(io.LimitReader(body, limit+1))
	if int64(len(data)) > limit {
		return nil, failf(statusTooLarge, "that is larger than the limit of %d MB", limitMB)
	}
	return data, err
}

// readJSON fills in v from the body. An empty one leaves v as it is.
func readJSON(r *request, v any) error {
	if len(bytes.TrimSpace(r.body)) == 0 {
		return nil
	}
	err := json.Unmarshal(r.body, v)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("the request cannot have %s as %q", wrong.Value, wrong.Field)
	} else if err != nil {
		return fmt.Errorf("cannot read the request: %w", err)
	}
	return nil
}
