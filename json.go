package mines

import (
	"encoding/json"
	"errors"
)

// MarshalJSON writes the board as its rows, as in ["*..","..."], and the zero
// Board as null.
func (b Board) MarshalJSON() ([]byte, error) {
	if b.cells == nil {
		return []byte("null"), nil
	}
	return json.Marshal(b.Lines())
}

// UnmarshalJSON reads a board written as its rows. Null changes nothing.
func (b *Board) UnmarshalJSON(data []byte) error {
	var rows []string
	if err := json.Unmarshal(data, &rows); err != nil {
		return errors.New(`expected a board as a list of rows, such as ["*..","..."]`)
	} else if rows == nil {
		return nil
	}
	board, err := ParseBoard(rows...)
	if err == nil {
		*b = board
	}
	return err
}

type positionJSON struct {
	Position []string `json:"position"`
	Mines    *int     `json:"mines,omitempty"`
}

// MarshalJSON writes the position as a request to "mines solve --json", as in
// {"position":["#1#"],"mines":1}. An unknown total is left out, and the zero
// Position is null.
func (p Position) MarshalJSON() ([]byte, error) {
	if p.tiles == nil {
		return []byte("null"), nil
	}
	object := positionJSON{Position: p.Lines()}
	if p.mines != UnknownMines {
		object.Mines = &p.mines
	}
	return json.Marshal(object)
}

// UnmarshalJSON reads what [Position.MarshalJSON] writes. Null changes nothing.
func (p *Position) UnmarshalJSON(data []byte) error {
	var object *positionJSON
	if err := json.Unmarshal(data, &object); err != nil || object != nil && object.Position == nil {
		return errors.New(`expected a position such as {"position":["#1#"],"mines":1}`)
	} else if object == nil {
		return nil
	}
	total := UnknownMines
	if object.Mines != nil {
		total = *object.Mines
	}
	position, err := ParsePosition(total, object.Position...)
	if err == nil {
		*p = position
	}
	return err
}
