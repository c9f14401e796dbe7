package review

import (
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/text/phrase"
)

// A Grade is the judgement of a move. It does not depend on how the move turned out.
type Grade string

// The grades.
const (
	First    Grade = "first"    // nothing was open yet
	Safe     Grade = "safe"     // all that it opened was proved safe
	Forced   Grade = "forced"   // a guess with no safe cell to be had, or an unavoidable 50/50
	Needless Grade = "needless" // any other guess
	Blunder  Grade = "blunder"  // it was certain to hit a mine
	Ungraded Grade = "ungraded" // the position was too hard to solve
	Mark     Grade = "mark"     // a flag or a question mark, which risks nothing
)

// IsMistake reports whether the player is to blame for such a move.
func (g Grade) IsMistake() bool { return g == Needless || g == Blunder }

// A Move is a move with its grade. What does not apply is nil.
type Move struct {
	Number        int          `json:"move"` // from 1
	Seconds       float64      `json:"time_s"`
	Action        mines.Action `json:"action"`
	Cell          mines.Cell   `json:"cell"`
	Grade         Grade        `json:"grade"`
	phrase.Phrase              // the grade and its grounds, in a sentence
	Fatal         bool         `json:"fatal,omitempty"`

	Risk        *float64    `json:"risk,omitempty"`        // of hitting a mine
	BestRisk    *float64    `json:"best_risk,omitempty"`   // the least that the player could have run
	Safest      *mines.Cell `json:"safest,omitempty"`      // for a forced guess, a cell with less risk
	Unavoidable bool        `json:"unavoidable,omitempty"` // a 50/50 that no other move could settle

	Depth  *prove.Depth `json:"depth,omitempty"`  // of Proof
	Proof  *Proof       `json:"proof,omitempty"`  // that the move was safe, or that it hit a mine
	Missed *Proof       `json:"missed,omitempty"` // for a mistake, the easiest safe move
}

// A Proof is why a cell was certain, with the cells to highlight.
type Proof struct {
	Cell  mines.Cell  `json:"cell"`
	Mine  bool        `json:"mine"`
	Depth prove.Depth `json:"depth"`
	phrase.Phrase
	Clues []mines.Cell `json:"clues"` // open
	Cells []mines.Cell `json:"cells"` // covered
}

// IsNotable reports whether a review should stop at the move: it was a guess,
// a blunder or the end of the game by a mine.
func (m Move) IsNotable() bool { return m.Grade == Forced || m.Grade.IsMistake() || m.Fatal }

// seconds gives 3.07 where Duration.Seconds would give 3.0700000000000003.
func seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }
