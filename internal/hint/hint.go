// Package hint words the solver's findings for a player. Every front end shows
// these same texts, and they come from a position, so they cannot give away a
// mine that the player could not have found.
package hint
