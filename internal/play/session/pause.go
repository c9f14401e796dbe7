package session

import "time"

// Elapsed returns what the game's clock shows.
func (s *Session) Elapsed(now time.Time) time.Duration { return s.clock.read(now) }

// Running reports whether the clock runs. It starts when the first cell opens.
func (s *Session) Running() bool { return s.clock.running() }

// Paused reports whether the board is hidden.
func (s *Session) Paused() bool { return s.paused }

// Pause stops the clock and hides the board.
func (s *Session) Pause(at time.Time) {
	if s.Over() || s.paused {
		return
	}
	s.paused = true
	s.clock.stop(at)
	s.mouse.Reset()
	s.save(at)
}

// Unpause shows the board. Call it as the board is drawn: the clock goes on at once.
func (s *Session) Unpause(at time.Time) {
	s.paused = false
	if s.begun() && !s.Over() {
		s.clock.start(at)
	}
}

// MarkUntimed says that the clock is no measure of the player's time in this
// game, as when its moves come from a program. It then sets no record.
func (s *Session) MarkUntimed() { s.saved.Untimed = s.saved.Untimed || !s.Over() }

// CloseInView is Close where the board may stay in view, as on a page that has
// lost its connection. A game whose clock was running is then untimed.
func (s *Session) CloseInView(at time.Time) {
	if s.Running() {
		s.MarkUntimed()
	}
	s.Close(at)
}

// Vouch makes an untimed game count again, for a front end that knows what the
// clock showed when it hid the board but could not say so at the time.
func (s *Session) Vouch(elapsed time.Duration) {
	if s.saved.Untimed && !s.Over() {
		s.saved.Untimed, s.clock = false, clock{banked: max(s.clock.banked, elapsed.Truncate(time.Millisecond))}
	}
}
