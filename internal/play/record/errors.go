package record

import (
	"errors"
	"fmt"
)

// ErrNoGame means that no saved game is the one asked for.
var ErrNoGame = errors.New("no such saved game")

// A DamageError says that what was saved of one game makes no sense.
type DamageError struct {
	ID    int64
	Cause error
}

func (e DamageError) Error() string { return fmt.Sprintf("game %d is damaged: %v", e.ID, e.Cause) }
