package notation

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/mines/mines"
)

// A Description is a board as JSON, with what can be worked out from it.
type Description struct {
	Board []string    `json:"board"`
	Start *mines.Cell `json:"start,omitempty"`
	// FirstClick is set only to "any", the rule under which Start may be a mine.
	FirstClick mines.FirstClick `json:"first_click,omitzero"`
	Code       string           `json:"code"`
	BBBV       int              `json:"bbbv"`
	Openings   int              `json:"openings"`
	Islands    int              `json:"islands"`
	ZiNi       *int             `json:"zini,omitempty"`
}

// Describe returns all of a puzzle's description but its ZiNi, which takes
// longer to find than most boards take to deal.
func Describe(p Puzzle) Description {
	m := p.Board.Measure()
	return Description{Board: p.Board.Lines(), Start: p.Start, Code: Code(p), BBBV: m.BBBV, Openings: m.Openings, Islands: m.Islands}
}

func writeJSON(p Puzzle) ([]byte, error) {
	d := Describe(p)
	d.ZiNi = new(p.Board.ZiNi())
	data, err := json.Marshal(d)
	return append(data, '\n'), err
}

// readJSON reads objects, one after another or in an array.
func (r *boardReader) readJSON() {
	decoder := json.NewDecoder(bytes.NewReader(r.data))
	inArray := r.firstLine()[0] == '['
	if inArray {
		_, _ = decoder.Token() // the bracket
	}
	for line, counted := 1, 0; decoder.More(); {
		at := len(r.data) - len(bytes.TrimLeft(r.data[decoder.InputOffset():], ", \t\r\n"))
		line, counted = line+bytes.Count(r.data[counted:at], []byte("\n")), at
		if p, err := decodeJSON(decoder); !r.emit(line, p, err) {
			return
		}
	}
	if rest := string(bytes.TrimSpace(r.data[decoder.InputOffset():])); inArray && rest != "]" || !inArray && rest != "" {
		r.fail(fmt.Errorf("the JSON is cut short or malformed at its end, %.20q", rest))
	}
}

func decodeJSON(decoder *json.Decoder) (Puzzle, error) {
	var d struct {
		Board      []string
		Start      *mines.Cell
		FirstClick mines.FirstClick `json:"first_click"`
		Code       string
	}
	const expected = `expected JSON such as {"board":["*..","..."],"start":[1,2]}`
	err := decoder.Decode(&d)
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isWrongType:
		return Puzzle{}, fmt.Errorf("found a misplaced %s, %s", wrongType.Value, expected)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return Puzzle{}, errors.New("the JSON is cut short")
	case err != nil:
		return Puzzle{}, err
	case d.Board == nil && d.Code != "":
		return ParseCode(d.Code)
	case d.Board == nil:
		return Puzzle{}, errors.New(`found no "board", ` + expected)
	}
	b, err := mines.ParseBoard(d.Board...)
	if err != nil {
		return Puzzle{}, err
	}
	if d.FirstClick == mines.FirstAny && d.Start != nil && b.Size().Contains(*d.Start) && b.IsMine(*d.Start) {
		d.Start = nil
	}
	return startingAt(b, d.Start)
}
