package notation

import (
	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/paste"
)

// An Option changes how [ReadPosition] reads.
type Option struct{ legend string }

// Legend says what symbols stand for, as in "E=covered,B=0,P=flag". A meaning is
// "covered", "flag" or a number from 0 to 8. The symbol "blank" is an empty cell.
func Legend(entries string) Option { return Option{legend: entries} }

// ReadPosition reads what a player sees, as people type it or paste it from a
// game, a table, a program or a chat. Where the text can be read in two ways,
// the error names both. The mine total is [mines.UnknownMines] unless the text gives it.
func ReadPosition(data []byte, options ...Option) (mines.Position, error) {
	var chosen paste.Options
	for _, option := range options {
		if err := chosen.Legend.UnmarshalText([]byte(option.legend)); err != nil {
			return mines.Position{}, err
		}
	}
	return paste.Read(data, inputName, chosen)
}
