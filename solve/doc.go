// Package solve works out what a position implies: each cell's exact chance of
// holding a mine, the cells that are certain and why, and the best move. It
// sees only a [mines.Position], never where the mines lie. A flag is the
// player's opinion, and counts as a covered cell.
package solve
