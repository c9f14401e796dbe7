package session

import "time"

// RunClock starts the clock of a resumed game without waiting for a move. It is
// for a player who never meant to leave, as when a page is reloaded.
func (s *Session) RunClock(at time.Time) {
	if s.Started() && s.inPlay() == nil {
		s.clock.start(at)
	}
}
