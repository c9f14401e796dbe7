package store

// IsUnfinished reports whether a game of that number waits to be resumed, or is being played.
func (s *Store) IsUnfinished(id int64) bool {
	g, err := s.load(id)
	return err == nil && g.Result == Playing
}
