// Package mines holds the rules of Minesweeper.
//
// A [Board] is where the mines lie. A [Position] is what a player sees, and
// holds no mine locations. A [Game] joins the two, and [Game.Apply] is the one
// function that makes a [Move]: every front end, replay and bot goes through it.
//
// Package deal makes boards, package solve analyses positions, package notation
// reads and writes both, and package task numbers the boards of programming tasks.
package mines
