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
	"os"
	"strconv"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/hint"
	"github.com/mines/mines/solve"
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

func writeRefusal(err error) error {
	return writeJSON(os.Stdout, map[string]string{"error": describe(err)})
}

type solveAnswer struct {
	P          json.RawMessage `json:"p,omitzero"`
	Safe       []mines.Cell    `json:"safe"`
	Mined      []mines.Cell    `json:"mined"`
	Move       any             `json:"move,omitzero"` // a nil *mines.Cell is written as null
	WrongFlags []mines.Cell    `json:"wrong_flags,omitempty"`
	Assumed    int             `json:"assumed_mines,omitzero"`
	Partial    bool            `json:"partial,omitzero"`
	Note       string          `json:"note,omitzero"`
	Proofs     []solve.Step    `json:"proofs,omitzero"`
	Layouts    [][]string      `json:"layouts,omitzero"`
}

func newSolveAnswer(r *hint.Report) solveAnswer {
	answer := solveAnswer{
		Safe:       append([]mines.Cell{}, r.Odds.Safe()...),
		Mined:      append([]mines.Cell{}, r.Odds.Mined()...),
		WrongFlags: hint.WrongFlags(r.Position, r.Odds),
		Partial:    r.Odds.Partial(),
		Note:       hint.Caveat(r.Odds),
		Proofs:     r.Proofs,
	}
	if r.Odds.Known() {
		answer.P = oddsJSON(r.Position, r.Odds)
	}
	if r.Move != nil {
		answer.Move = r.Move.Cell
	} else if r.NoMove {
		answer.Move = (*mines.Cell)(nil)
	}
	if r.Assumed {
		answer.Assumed = r.Position.Mines()
	}
	for _, board := range r.Layouts {
		answer.Layouts = append(answer.Layouts, board.Lines())
	}
	return answer
}

// oddsJSON returns the grid of probabilities, with null for an open cell.
func oddsJSON(p mines.Position, odds *solve.Odds) json.RawMessage {
	out := []byte("[[")
	var number []byte // most cells have the odds of the one before
	last := -1.0
	for c := range p.Size().Cells() {
		if c.Col > 0 {
			out = append(out, ',')
		} else if c.Row > 0 {
			out = append(out, "],["...)
		}
		if p.Tile(c).IsOpen() {
			out = append(out, "null"...)
			continue
		}
		if risk := odds.Probability(c); risk != last {
			last, number = risk, strconv.AppendFloat(number[:0], risk, 'g', -1, 64)
		}
		out = append(out, number...)
	}
	return append(out, "]]"...)
}
