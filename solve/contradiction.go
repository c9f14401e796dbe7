package solve

import (
	"errors"
	"fmt"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/count"
	"github.com/mines/mines/internal/text"
)

// A ContradictionError says that no layout of mines fits a position.
type ContradictionError struct {
	// Clues are open cells whose counts cannot all be right, in row order. Unless
	// there are hundreds, each is needed for the clash. There are none if the
	// counts agree with each other but not with the mine total.
	Clues []mines.Cell

	total, fewest, most int
}

// Error names the clues that clash, or says how the mine total is wrong.
func (e *ContradictionError) Error() string { return "impossible position: " + e.cause() }

func (e *ContradictionError) cause() string {
	const mostNamed = 12
	switch n := len(e.Clues); {
	case n == 1:
		return fmt.Sprintf("the clue at %v counts more mines than it has covered neighbours", e.Clues[0])
	case n == 2:
		return fmt.Sprintf("the clues at %v and %v cannot both be right", e.Clues[0], e.Clues[1])
	case n > 2:
		return fmt.Sprintf("the clues at %s cannot all be right", text.List(e.Clues, "and", mostNamed))
	case e.total < e.fewest:
		return fmt.Sprintf("the mine total is %d, but the clues need at least %d", e.total, e.fewest)
	case e.total > e.most:
		return fmt.Sprintf("the mine total is %d, but the clues leave room for at most %d", e.total, e.most)
	}
	return fmt.Sprintf("the mine total is %d, but no layout that fits the clues has exactly that many", e.total)
}

// publicError turns the engine's error for an impossible position into ours.
func publicError(err error) error {
	if e, ok := errors.AsType[*count.ContradictionError](err); ok {
		return &ContradictionError{e.Clues, e.Total, e.Fewest, e.Most}
	}
	return err
}
