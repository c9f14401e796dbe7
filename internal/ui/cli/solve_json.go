package cli

import (
	"encoding/json"
	"os"
	"strconv"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/explain"
	"github.com/mines/mines/internal/study/hint"
	"github.com/mines/mines/solve"
)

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
	Proofs     []explain.Step  `json:"proofs,omitzero"`
	Layouts    [][]string      `json:"layouts,omitzero"`
	Guesses    []hint.Guess    `json:"guesses,omitzero"`
	Why        *hint.Answer    `json:"why,omitzero"`
}

func newSolveAnswer(r *hint.Report) solveAnswer {
	answer := solveAnswer{
		Safe:       append([]mines.Cell{}, r.Odds.Safe()...),
		Mined:      append([]mines.Cell{}, r.Odds.Mined()...),
		WrongFlags: hint.WrongFlags(r.Position, r.Odds),
		Partial:    r.Odds.Partial(),
		Note:       r.Caveat(),
		Proofs:     r.Proofs,
		Guesses:    r.Guesses,
		Why:        r.Answer,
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
