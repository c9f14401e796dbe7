package cli

import (
	"bytes"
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

// writeAnswer writes a report as one line of JSON, with the rows of its position
// if they were read from a picture.
func (s *solveCommand) writeAnswer(r *hint.Report, rows []string) (err error) {
	if s.line, err = appendAnswer(s.line[:0], r, rows); err == nil {
		_, err = os.Stdout.Write(s.line)
	}
	return err
}

// appendAnswer writes the long lists itself: package json would take several times
// as long over them as the solver takes to find them.
func appendAnswer(out []byte, r *hint.Report, rows []string) ([]byte, error) {
	out = append(out, '{')
	if r.Odds.Known() {
		out = append(appendOdds(append(out, `"p":`...), r.Position, r.Odds), ',')
	}
	out = appendCells(append(out, `"safe":`...), r.Odds.Safe())
	out = appendCells(append(out, `,"mined":`...), r.Odds.Mined())

	brace, all := len(out), bytes.NewBuffer(out)
	if err := writeJSON(all, newAnswerRest(r, rows)); err != nil {
		return nil, err
	}
	if out = all.Bytes(); out[brace+1] == '}' {
		return append(out[:brace], "}\n"...), nil
	}
	out[brace] = ','
	return out, nil
}

// An answerRest has the keys that follow "mined".
type answerRest struct {
	Move       any            `json:"move,omitzero"` // a nil *mines.Cell is written as null
	WrongFlags []mines.Cell   `json:"wrong_flags,omitempty"`
	Assumed    int            `json:"assumed_mines,omitzero"`
	Partial    bool           `json:"partial,omitzero"`
	Note       string         `json:"note,omitzero"`
	Proofs     []explain.Step `json:"proofs,omitzero"`
	Layouts    [][]string     `json:"layouts,omitzero"`
	Guesses    []hint.Guess   `json:"guesses,omitzero"`
	Why        *hint.Answer   `json:"why,omitzero"`
	Position   []string       `json:"position,omitzero"`
}

func newAnswerRest(r *hint.Report, rows []string) answerRest {
	answer := answerRest{
		WrongFlags: hint.WrongFlags(r.Position, r.Odds),
		Partial:    r.Odds.Partial(),
		Note:       r.Caveat(),
		Proofs:     r.Proofs,
		Guesses:    r.Guesses,
		Why:        r.Answer,
		Position:   rows,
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

// appendOdds appends the grid of probabilities, with null for an open cell.
func appendOdds(out []byte, p mines.Position, odds *solve.Odds) []byte {
	out = append(out, "[["...)
	number, last := make([]byte, 0, 32), -1.0 // most cells that are not proved have the odds of the one before
	for c := range p.Size().Cells() {
		if c.Col > 0 {
			out = append(out, ',')
		} else if c.Row > 0 {
			out = append(out, "],["...)
		}
		switch risk := odds.Probability(c); {
		case p.Tile(c).IsOpen():
			out = append(out, "null"...)
		case risk == 0, risk == 1:
			out = append(out, '0'+byte(risk))
		case risk != last:
			last, number = risk, strconv.AppendFloat(number[:0], risk, 'g', -1, 64)
			fallthrough
		default:
			out = append(out, number...)
		}
	}
	return append(out, "]]"...)
}

func appendCells(out []byte, cells []mines.Cell) []byte {
	out = append(out, '[')
	for i, c := range cells {
		if i > 0 {
			out = append(out, ',')
		}
		out = strconv.AppendInt(append(out, '['), int64(c.Row), 10)
		out = strconv.AppendInt(append(out, ','), int64(c.Col), 10)
		out = append(out, ']')
	}
	return append(out, ']')
}
