package bot

import (
	"errors"

	"github.com/mines/mines"
)

// A Choice is the cell to open next.
type Choice struct {
	Cell      mines.Cell
	Risk      float64 // the chance that it is a mine; NaN if the reason is Estimate
	Reason    Reason
	WinChance float64 // of the whole game under best play, if the reason is Endgame; else 0
}

// A Reason is why a cell was chosen.
type Reason uint8

// The reasons.
const (
	Certain    Reason = iota // the cell is proved safe
	FirstMove                // nothing is open yet
	FiftyFifty               // no other move can ever help with this guess
	FreeGuess                // the cell is either safe or half of such a 50/50
	Endgame                  // every way to play on was searched
	Sealed                   // it is the best guess in a region that no other move can tell anything about
	Progress                 // it has the best mix of safety and of what it may reveal
	Estimate                 // the odds are not known
)

// ErrNoMove says that every covered cell is a proved mine.
var ErrNoMove = errors.New("no cell is left to open")
