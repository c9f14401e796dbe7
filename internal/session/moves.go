package session

// Moves returns how many moves stand, from which a front end can tell whether
// an input made one.
func (s *Session) Moves() int { return len(s.saved.Moves) }
