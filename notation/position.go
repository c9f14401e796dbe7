package notation

import (
	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/formats"
)

// An Option changes how [ReadPosition] reads.
type Option struct{}

// ReadPosition reads what a player sees, as people type or paste it. The mine
// total is [mines.UnknownMines] unless the text gives it.
func ReadPosition(data []byte, _ ...Option) (mines.Position, error) {
	return formats.ReadPosition(data, inputName)
}
