package drill

import "github.com/mines/mines/internal/study/pattern"

// perLesson is how many drills a player must get right to pass a lesson.
const perLesson = 3

// A lesson is one step of the course.
type lesson struct {
	name    string // is saved, so it must never change
	pattern pattern.Pattern
	flagged bool // its drills have flags on the mines that single clues prove
	lines   int  // the most that a proof may have in its first drills
	text    string
}

func course() []lesson {
	return []lesson{
		{"What a number means", pattern.OneClue, true, 1,
			"A number counts the mines in the eight cells around it. The flags here mark mines. When a number touches as many flags as it says, its other cells are safe."},
		{"One clue", pattern.OneClue, false, 2,
			"When a number touches only as many covered cells as it says, they are all mines. Flag them, and see which other numbers then have all their mines."},
		{"The 1-1 pattern", pattern.OneOne, false, 2,
			"Two 1s stand side by side, and every covered cell of the first also touches the second. The first one's mine then serves both, so the second one's other cells are safe."},
		{"The 1-2 pattern", pattern.OneTwo, false, 3,
			"A 2 beside a 1 gets at most one mine from the cells that they share. If the 2 has just one other cell, that is a mine, and the 1's other cells are safe."},
		{"The 1-2-1 pattern", pattern.OneTwoOne, false, 2,
			"Where 1-2-1 runs along a wall of covered cells, the cell that faces each 1 is a mine. The other cells that these numbers touch are safe."},
		{"The 1-2-2-1 pattern", pattern.OneTwoTwoOne, false, 2,
			"Where 1-2-2-1 runs along a wall of covered cells, the cell that faces each 2 is a mine. The other cells that these numbers touch are safe."},
		{"Any two clues", pattern.TwoClues, false, 3,
			"Any two numbers that share cells can work like 1-1 or 1-2. Ask how many mines the shared cells must hold, or can hold, and what that leaves for the others."},
		{"Longer chains", pattern.Chain, false, 5,
			"One pair is not enough here. Use what one pair proves in the next, or suppose that a cell is a mine and follow the numbers until one cannot be met."},
		{"Counting mines", pattern.MineTotal, true, 2,
			"The numbers alone prove no cell safe here. Count the mines that are left: if some numbers need them all, every cell that those do not touch is safe."},
	}
}

// teaching tells of a pattern's disguise once its drills may have one.
func (l lesson) teaching(plain bool) string {
	if plain || l.pattern == pattern.OneClue || l.pattern >= pattern.TwoClues {
		return l.text
	}
	return l.text + " A number counts as one less for each sure mine that it touches."
}

// lessonOf returns the place in the course of the lesson that teaches a pattern.
func lessonOf(p pattern.Pattern) int { return int(p) + 1 }
