package cli

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/study/hint"
)

// answerStream answers each line before it reads the next, goes on after a bad
// one, and returns the last report.
func (s *solveCommand) answerStream(ctx context.Context, in io.Reader, label string) (last *hint.Report, failure error) {
	lines, firstClick := bufio.NewReader(in), s.FirstClick
	for number, ended := 1, false; !ended; number++ {
		line, err := readLongLine(lines, positionLimitMB<<20)
		if ended = errors.Is(err, io.EOF); err != nil && !ended {
			return nil, err
		}
		if len(line) <= positionLimitMB<<20 && len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		var p mines.Position
		if p, s.FirstClick, err = parseSolveRequest(line, s.total, firstClick); err == nil {
			last, err = s.analyse(ctx, p)
		}
		switch {
		case ctx.Err() != nil:
			err = ctx.Err()
		case err == nil:
			err = s.write(last)
		case s.json:
			failure, err = errReported, writeRefusal(err)
		default:
			notef("%s:%d: %v", label, number, err)
			failure, err = errReported, nil
		}
		if err != nil {
			return nil, err
		}
	}
	return last, failure
}

// readLongLine reads a whole line, but keeps little more of it than limit.
func readLongLine(r *bufio.Reader, limit int) (line []byte, err error) {
	for {
		part, err := r.ReadSlice('\n')
		if len(line) <= limit {
			line = append(line, part...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, err
		}
	}
}

// parseSolveRequest reads a line of a stream. The total and the rule are for
// a line that leaves them out.
func parseSolveRequest(line []byte, total int, rule mines.FirstClick) (mines.Position, mines.FirstClick, error) {
	refuse := func(format string, args ...any) (mines.Position, mines.FirstClick, error) {
		return mines.Position{}, rule, fmt.Errorf(format, args...)
	}
	if len(line) > positionLimitMB<<20 {
		return refuse("the line is longer than the limit of %d MB", positionLimitMB)
	}
	var request map[string]json.RawMessage // a struct would take "Mines" for "mines"
	if err := json.Unmarshal(line, &request); err != nil {
		return refuse(`found %.40q, expected one JSON object a line, such as {"position":["#1#"],"mines":1}`, bytes.TrimSpace(line))
	}
	var rows []string
	if err := json.Unmarshal(request["position"], &rows); err != nil || len(rows) == 0 {
		return refuse(`expected "position" with a list of strings, one for each row`)
	}
	if raw := request["mines"]; raw != nil && string(raw) != "null" {
		n, err := strconv.ParseFloat(string(raw), 64)
		if err != nil || n < 0 || n > math.MaxInt32 || n != math.Trunc(n) {
			return refuse(`found "mines":%.40s, expected a whole number from 0 to the number of cells`, raw)
		}
		total = int(n)
	}
	if raw := request["first_click"]; raw != nil && json.Unmarshal(raw, &rule) != nil {
		return refuse(`found "first_click":%.40s, expected "safe", "open" or "any"`, raw)
	}
	p, err := mines.ParsePosition(total, rows...)
	return p, rule, err
}
