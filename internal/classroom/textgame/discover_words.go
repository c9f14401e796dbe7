package textgame

import (
	"fmt"
	"regexp"
	"slices"
)

// heeds reports whether the counts of a game without a board change with the row,
// or with the column. In a wrong form, scanf may read one number and not the other.
func (c *checker) heeds(rows bool) bool {
	const tries = 14 // each fails for 2 right programs in 5
	side := min(c.size.Rows, c.size.Cols) - 1
	for try := 0; try < tries && c.canPlay(); try++ {
		r := c.begin(-1-try, c.opening)
		counts := map[int]bool{}
		for i := 0; i < side && len(counts) < 2; i++ {
			row, col := 1+try%side, 1+(try/side*side/2+i)%side
			if rows {
				row, col = col, row
			}
			n := c.sentence.read(r.enter(c.form.fill(row, col)))
			if n == noCount {
				break
			}
			counts[n] = true
		}
		if r.close(); len(counts) > 1 {
			return true
		}
	}
	return false
}

// learnOrigin finds where a game without a board starts to count, by which of
// the first and the last possible row it takes.
func (c *checker) learnOrigin(first *turn) {
	takes := func(row int) bool {
		for col := 1; col < min(c.size.Cols, 7) && c.canPlay(); col++ { // some are bombs
			r := c.begin(-col, c.opening)
			t := r.enter(c.form.fill(row, col))
			r.close()
			if c.sentence.read(t) != noCount {
				return true
			}
		}
		return false
	}
	low, high := takes(0), takes(c.size.Rows)
	origin := 0
	fromOne := regexp.MustCompile(fmt.Sprintf(`\b1\D{1,7}%d\b`, c.size.Rows))
	switch {
	case c.options.Origin != nil:
		origin = *c.options.Origin
	case !low, high && slices.ContainsFunc(first.lines, fromOne.MatchString):
		origin = 1
	}
	c.axes, c.edgesUnsure = c.form.axes(origin, false), low == high
}
