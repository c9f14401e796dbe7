package formats

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/mines/mines"
)

// A jsonPuzzle is the keys that are read as well as written.
type jsonPuzzle struct {
	Board []string    `json:"board"`
	Start *mines.Cell `json:"start,omitempty"`
	// FirstClick is written only to say that the start is a mine on purpose.
	FirstClick mines.FirstClick `json:"first_click,omitzero"`
	Code       string           `json:"code"`
}

func writeJSON(p Puzzle, withZiNi bool) ([]byte, error) {
	m := p.Board.Measure()
	object := struct {
		jsonPuzzle
		BBBV     int  `json:"bbbv"`
		Openings int  `json:"openings"`
		Islands  int  `json:"islands"`
		ZiNi     *int `json:"zini,omitempty"`
	}{jsonPuzzle{Board: p.Board.Lines(), Start: p.Start, Code: Code(p)}, m.BBBV, m.Openings, m.Islands, nil}
	if p.safeStart() != p.Start {
		object.FirstClick = mines.FirstAny
	}
	if withZiNi {
		object.ZiNi = new(p.Board.ZiNi())
	}
	data, err := json.Marshal(object)
	return append(data, '\n'), err
}

// isListOfRows reports whether JSON starts as a list of strings, which is a grid.
func isListOfRows(data []byte) bool {
	rest, isList := bytes.CutPrefix(bytes.TrimSpace(data), []byte("["))
	return isList && bytes.IndexAny(bytes.TrimSpace(rest), `"'`) == 0
}

// readJSON reads objects, one after another or in an array.
func (r *boardReader) readJSON() {
	decoder := json.NewDecoder(bytes.NewReader(r.data))
	inArray := bytes.TrimSpace(r.data)[0] == '['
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
	var d jsonPuzzle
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
	if d.FirstClick == mines.FirstAny {
		d.Start = Puzzle{b, d.Start}.safeStart()
	}
	return startingAt(b, d.Start)
}
