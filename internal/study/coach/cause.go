package coach

import (
	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/study/review"
)

// A Cause is why a game was lost, or why a move could have lost it.
type Cause string

// The causes. The review's verdict "Avoidable" stands for three of them.
const (
	BadLuck     Cause = "bad_luck"
	PoorGuess   Cause = "poor_guess"
	MissedProof Cause = "missed_proof"
	WrongFlag   Cause = "wrong_flag"
	Slip        Cause = "slip"
	GivenUp     Cause = "given_up"
	Ungraded    Cause = "ungraded"
)

func causes() []Cause {
	return []Cause{BadLuck, PoorGuess, MissedProof, WrongFlag, Slip, GivenUp, Ungraded}
}

// causeOf tells the review's mistakes apart. The game is as it stood before the move.
// A fair game makes the flags of a needless guess wrong, so they are not to blame.
func causeOf(m review.Move, g *mines.Game, fair bool) Cause {
	switch {
	case m.Grade == review.Ungraded:
		return Ungraded
	case !m.Grade.IsMistake():
		return BadLuck
	case m.Grade == review.Poor:
		return PoorGuess
	case fair && m.Grade == review.Needless:
		return MissedProof
	case m.Action == mines.Chord || flagsClear(g, m.Cell):
		return WrongFlag
	case m.Proof != nil && m.Proof.Depth == prove.OneClue:
		return Slip
	}
	return MissedProof
}

// flagsClear reports whether c would be safe if the flags of a number beside it were right.
func flagsClear(g *mines.Game, c mines.Cell) bool {
	size := g.Level().Size
	for number := range size.Neighbours(c) {
		flags := 0
		for n := range size.Neighbours(number) {
			if g.Tile(n) == mines.Flagged {
				flags++
			}
		}
		if flags > 0 && flags == int(g.Tile(number)) {
			return true
		}
	}
	return false
}
