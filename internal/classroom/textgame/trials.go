package textgame

import (
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/classroom/textgame/terminal"
)

// The boards that are played to their end. A fault that shows on every third
// board, such as a bomb missed in two corners, hides on all of 24 once in 17,000
// checks. Other programs start more slowly, or deal one board a second.
const (
	seededBoards = 24
	otherBoards  = 14
	maxGames     = 70
)

// sameBoardFor is how long the board must stay the same to be called fixed: a
// seed of time(NULL) changes once a second.
const sameBoardFor = 2200 * time.Millisecond

// playBoards plays plain games, and tries each board again until it is finished.
func (c *checker) playBoards() {
	boards := otherBoards
	if c.program.Seeded {
		boards = seededBoards
	}
	var previous *game
	for seed := 1; seed <= boards && len(c.games) < maxGames && c.canPlay(); seed++ {
		g := c.finishBoard(seed, plan{})
		if previous != nil && c.compare(previous, g) == same {
			if c.hasFixedBoard() {
				return
			}
			select { // for the next second
			case <-time.After(time.Until(g.started.Add(1050 * time.Millisecond))):
			case <-c.ctx.Done():
			}
		}
		previous = g
	}
}

// finishBoard plays with one seed until a game gets as far as any can.
func (c *checker) finishBoard(seed int, plan plan) *game {
	var m memory
	for tries := 1; ; tries++ {
		known := len(m.bombs)
		g := c.play(seed, &m, plan)
		learnt := len(m.bombs) != known || !c.program.Seeded
		stumbled := len(g.unclear) > 0 || g.end != nil && g.end.count == noCount && c.hasCellsLeft(g)
		if !stumbled || !learnt || g.trap != nil || tries > c.options.Level.Mines+5 || !c.canPlay() {
			return g
		}
	}
}

// hasCellsLeft reports whether a game that has ended may have been lost.
func (c *checker) hasCellsLeft(g *game) bool {
	odds, err := c.analyze(g.tiles, mines.UnknownMines)
	if err != nil {
		return covered(g) > c.options.Level.Mines+1
	}
	return !odds.IsSafe(g.end.cell)
}

// stepOnBombs plays games in which a proved bomb is revealed.
func (c *checker) stepOnBombs() {
	const wanted, seeds = 3, 8
	for seed, done := 1, 0; seed <= seeds && done < wanted && c.canPlay(); seed++ {
		if c.finishBoard(seed, plan{trap: true}).trap != nil {
			done++
		}
	}
}

// playWithMistakes plays games to their end with moves that must be refused. A
// program that counts them wins too soon, or never.
func (c *checker) playWithMistakes() {
	plans := []plan{{mistake: c.openCell}}
	if len(c.offBoard) > 0 && c.asksForMove(c.offBoard[0]) && c.refusal(c.offBoard[0]) == "" {
		plans = append(plans, plan{mistake: func(*game) mines.Cell { return c.offBoard[0].cell }})
	}
	for _, plan := range plans {
		for seed := 1; seed <= 2 && c.canPlay(); seed++ {
			c.finishBoard(seed, plan)
		}
	}
}

// openCell returns a cell that was typed before.
func (c *checker) openCell(g *game) mines.Cell {
	for _, t := range slices.Backward(g.turns) {
		if t.count > 0 {
			return t.cell
		}
	}
	return g.turns[len(g.turns)-1].cell
}

// tryOffBoard types a cell just past each edge, and one far off, each in a new run.
func (c *checker) tryOffBoard() {
	row, col := c.size.Rows/2, c.size.Cols/2
	c.offBoard = nil
	for i, cell := range []mines.Cell{
		{Row: c.size.Rows, Col: col}, {Row: row, Col: c.size.Cols}, {Row: -1, Col: col}, {Row: row, Col: -1},
		{Row: c.size.Rows + 27, Col: c.size.Cols + 32},
	} {
		if !c.canPlay() {
			return
		}
		r := c.begin(1, c.opening)
		if r.first.state == terminal.Waiting && !c.mayBeCommand(r.first, cell) {
			t := r.enter(c.move(cell))
			t.cell = cell
			c.offBoard = append(c.offBoard, t)
			c.learnRetryPrompt(r, t, c.size.Cell(i*c.size.Area()/5))
		}
		r.close()
		if c.sanitized && slices.ContainsFunc(c.offBoard, hasCrashed) {
			return // each report takes long
		}
	}
}

// learnRetryPrompt finds out whether a new question after a refusal asks for a move.
func (c *checker) learnRetryPrompt(r *session, refusal *turn, cell mines.Cell) {
	if refusal.state != terminal.Waiting || c.asksForMove(refusal) || slices.Contains(c.questions, refusal.prompt()) {
		return
	}
	next := r.enter(c.move(cell))
	if next.cell = cell; c.readCount(next) != noCount {
		c.prompts[refusal.prompt()] = true
	}
}

// mayBeCommand reports whether a cell before the first has a number that the
// program mentions, as in "-1 to quit".
func (c *checker) mayBeCommand(first *turn, cell mines.Cell) bool {
	if cell.Row >= 0 && cell.Col >= 0 {
		return false
	}
	mention := regexp.MustCompile(`(^|[^\w-])` + strconv.Itoa(c.axes.origin()-1) + `\b.*\pL|\pL.*[^\w-]` + strconv.Itoa(c.axes.origin()-1) + `\b`)
	for i, line := range first.lines {
		if !first.isInBoard(i) && mention.MatchString(line) {
			return true
		}
	}
	return false
}

// tryLetters types words where numbers belong.
func (c *checker) tryLetters() report.Requirement {
	if !c.canPlay() {
		return idNotANumber.unknown(outOfTime)
	}
	r := c.begin(1, c.opening)
	defer r.close()
	r.cpu /= 4
	t := r.enter(c.form.fillWords("zzz", "www", "zzz", "www"))
	switch {
	case len(t.exchanges) == 0 || t.state == terminal.Asleep || len(t.messages) == 0 && c.timed:
		return idNotANumber.unknown("The program gave no answer to letters.")
	case t.state == terminal.Flooding || t.state == terminal.Spinning:
		return idNotANumber.fail("Letters send the program into an endless loop. A read of a number that fails leaves them in the input: skip that line.", c.quote(t, false))
	case t.failed():
		return c.failByFault(idNotANumber, t)
	case t.state == terminal.Exited:
		return idNotANumber.fail("The program ended at letters.", c.quote(t, false))
	}
	return idNotANumber.pass("It goes on after letters.")
}

// playSanitized repeats a few trials with the build that stops at a bad use of memory.
func (c *checker) playSanitized(results results) {
	c.sanitized, c.games = true, nil
	c.program.CPU *= 10 // to look up the line of a crash
	c.tryOffBoard()
	if i := slices.IndexFunc(c.offBoard, hasCrashed); i >= 0 {
		results[idOutOfRange] = c.failByFault(idOutOfRange, c.offBoard[i])
	}
	for _, plan := range []plan{{mistake: c.openCell}, {trap: true}} {
		var m memory
		for tries := 0; tries < 6 && c.canPlay(); tries++ {
			g := c.play(1, &m, plan)
			turns := slices.Concat([]*turn{g.first}, g.mistakes, g.turns)
			if i := slices.IndexFunc(turns, hasCrashed); i >= 0 {
				c.noteFault(turns[i], false)
				return
			}
			if g.end == nil || g.trap != nil || g.end.count != noCount || !c.hasCellsLeft(g) {
				break
			}
		}
	}
}

func hasCrashed(t *turn) bool { return t.failed() && t.state == terminal.Exited }
