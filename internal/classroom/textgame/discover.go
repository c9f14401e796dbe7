package textgame

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mines/mines/internal/classroom/textgame/drawing"
	"github.com/mines/mines/internal/classroom/textgame/terminal"
)

// A sample is a short game of blind moves, played to learn the dialect.
type sample struct {
	first *turn
	moves []sampleMove
}

type sampleMove struct {
	row, col int // as typed
	*turn
}

// findDialect tries the ways to type a move until one gets answers that can be
// read. If none does, it leaves the form nil, and returns a turn to show.
func (c *checker) findDialect(first *turn) (shown *turn) {
	usual := []string{twoQuestions, "{row} {col}", "{row},{col}"}
	rare := []string{
		"{row}\n{col}", "{row-letter}{col}", "{row-letter} {col}", "{row-letter}\n{col}",
		"r {row} {col}", "{row} {col} r", "o {row} {col}", "{row} {col} o", "({row},{col})",
		"1\n{row}\n{col}", "1\n{row} {col}", "r\n{row}\n{col}", "r\n{row} {col}", "{row}\n{col}\n1", "{row}\n{col}\nr",
		"{row} {col}\n1", "{row}\n{col}\ny", "{row} {col}\ny",
	}
	if c.options.Move != "" {
		usual, rare = []string{c.options.Move}, nil
	}
	opening := c.options.Start
	// An opening is guessed only after plain moves have failed, as a game may
	// draw its board when it refuses what it takes for a move.
	if shown = c.tryForms(opening, usual); c.timed && shown != nil && shown.isSilent() {
		return shown // every further try would wait for the timer
	}
	if c.form == nil && opening == nil && !c.showsBoard(first.lines) {
		if opening = c.guessOpening(); opening != nil {
			shown = c.tryForms(opening, usual)
		} else if c.tryForms([]string{"1"}, usual); c.form != nil { // a name or a menu, before a game with no board
			opening = c.opening
		}
	}
	if c.form == nil {
		c.tryForms(opening, rare)
	}
	c.guessed = len(opening) > len(c.options.Start)
	return shown
}

// twoQuestions is the form of a row and a column that each have a prompt. It is
// tried first: scanf would take both on one line too, until one is refused.
const twoQuestions = `{row}\n{col}`

// guessOpening returns the shortest usual answers that bring up the task's board.
func (c *checker) guessOpening() []string {
	level := c.options.Level
	rows, cols, bombs := strconv.Itoa(level.Size.Rows), strconv.Itoa(level.Size.Cols), strconv.Itoa(level.Mines)
	for _, opening := range [][]string{
		{bombs}, {rows}, {"y"}, {"1"}, {""}, {rows, bombs}, {rows, cols}, {rows, cols, bombs},
		{rows + " " + cols}, {rows + " " + cols, bombs}, {rows + " " + cols + " " + bombs},
	} {
		if c.canPlay() && c.opens(opening) {
			return opening
		}
	}
	return nil
}

// opens reports whether the task's board appears at the last of these lines.
func (c *checker) opens(opening []string) bool {
	r := c.begin(0, opening)
	defer r.close()
	if r.first.state != terminal.Waiting {
		return false
	}
	last := r.first.exchanges[len(r.first.exchanges)-1].lines
	return c.showsBoard(last) && !c.showsBoard(r.first.lines[:len(r.first.lines)-len(last)])
}

func (c *checker) showsBoard(lines []string) bool {
	return slices.ContainsFunc(drawing.Find(lines), func(s *drawing.Style) bool { return s.Size == c.options.Level.Size })
}

// tryForms tries forms of a move after an opening. If none works, it returns a turn to show.
func (c *checker) tryForms(opening, forms []string) (shown *turn) {
	for i, text := range forms {
		f := newForm(text)
		samples, ok := c.tryForm(opening, f, len(forms) > 1 && (text == twoQuestions || len(f) > 2))
		if ok {
			return nil
		}
		if len(samples) > 0 && (shown == nil || i == 1) {
			shown = samples[0].whole()
		}
	}
	c.dialect = dialect{}
	return shown
}

// whole returns a sample's first screen and first move as one turn.
func (s sample) whole() *turn {
	t := &turn{exchanges: s.first.exchanges}
	if len(s.moves) > 0 {
		t.exchanges = slices.Concat(t.exchanges, s.moves[0].exchanges)
	}
	return t
}

// tryForm plays samples until the answers to a form are understood, and then
// sets the dialect. With prompted, each line must have a prompt of its own.
func (c *checker) tryForm(opening []string, f form, prompted bool) (samples []sample, ok bool) {
	const usualSamples, maxSamples = 8, 24 // the rest are played only where a form shows promise
	for n := 0; n < maxSamples && c.canPlay(); n++ {
		c.dialect = dialect{opening: opening, form: f, size: c.options.Level.Size}
		s := c.playSample(n, prompted)
		if len(s.moves) == 0 || n == 0 && s.isDeaf() {
			return append(samples, s), false
		}
		samples = append(samples, s)
		moving := c.learnBoard(samples)
		// A board that changes is worth more samples before the words alone are trusted.
		if (c.style != nil || !moving || n >= usualSamples) && c.learn(samples) {
			return samples, c.style != nil || c.heeds(true) && c.heeds(false)
		}
		if isHopeless(samples) || n >= usualSamples && c.style == nil && len(countSlots(samples, c.options.Level, 0)) == 0 {
			break
		}
	}
	return samples, false
}

// isHopeless reports whether no sample gets anywhere: each crashes, or is over at
// once more often than bombs explain.
func isHopeless(samples []sample) bool {
	crashed, short := 0, 0
	for _, s := range samples {
		if len(s.moves) == 1 {
			short++
		}
		if s.moves[len(s.moves)-1].failed() && len(s.moves) <= 3 {
			crashed++
		}
	}
	return crashed == len(samples) && crashed >= 3 || short == len(samples) && short >= 7
}

// playSample types cells that are on the board whether it counts from 0 or 1.
func (c *checker) playSample(n int, prompted bool) sample {
	const moves = 8
	r := c.begin(-1-n, c.opening)
	defer r.close()
	r.cpu /= 4 // a wrong form sends many programs into a loop
	s := sample{first: r.first}
	side := max(min(c.size.Rows, c.size.Cols)-1, 1)
	for i := 0; i < min(moves, side*side) && r.first.state == terminal.Waiting; i++ {
		k := n*(moves+1) + i
		row, col := 1+(k+2)%side, 1+(k/side+2*k+1)%side
		t := r.enter(c.form.fill(row, col))
		if prompted && i == 0 && !t.asksForEach(len(c.form)) {
			break
		}
		if i > 0 && len(t.exchanges) < len(c.form) && t.state == terminal.Waiting {
			break // it asked something else, such as whether to play again
		}
		if s.moves = append(s.moves, sampleMove{row, col, t}); t.state != terminal.Waiting || s.isSilent() {
			break
		}
		c.questions = t.questions(len(c.form))
	}
	return s
}

// questions returns the phrases that asked for a move's lines after the first.
func (t *turn) questions(lines int) (phrases []string) {
	for _, e := range t.exchanges[1:min(lines, len(t.exchanges))] {
		phrases = append(phrases, phrase(e.prompt))
	}
	return phrases
}

// asksForEach reports whether each line of a move but the last led to a new
// question. One that gets no reply costs a wait at every move.
func (t *turn) asksForEach(lines int) bool {
	for i := 1; i < min(lines, len(t.exchanges)); i++ {
		before, next := phrase(t.exchanges[i-1].prompt), phrase(t.exchanges[i].prompt)
		if next == "" || before != "" && strings.HasSuffix(next, before) {
			return false
		}
	}
	return len(t.exchanges) > 1
}

// isSilent reports whether the first two moves got no reply.
func (s sample) isSilent() bool {
	return len(s.moves) == 2 && s.moves[0].isSilent() && s.moves[1].isSilent()
}

// isDeaf reports whether a sample shows that the program does not take its moves.
func (s sample) isDeaf() bool {
	if s.isSilent() || s.moves[0].state == terminal.Spinning || s.moves[0].state == terminal.Flooding {
		return true
	}
	return len(s.moves) > 3 && !slices.ContainsFunc(s.moves, func(m sampleMove) bool { return !slices.Equal(m.lines, s.moves[0].lines) })
}

// learn completes the dialect, if the samples are enough to be sure of it.
func (c *checker) learn(samples []sample) bool {
	var plain []*turn // moves that surely opened a safe cell
	for _, s := range samples {
		c.interpret(s.first)
		for i, m := range s.moves {
			c.interpret(m.turn)
			m.cell = c.axes.cell(m.row, m.col)
			if c.style != nil && c.isPlain(s, i) {
				plain = append(plain, m.turn)
			}
		}
	}
	if len(plain) == 0 || c.mayOnlyMark(samples, plain) {
		if c.sentence, plain = findSentence(samples, c.options.Level); c.sentence == nil {
			return false
		}
	}
	ignored := 0
	for _, s := range samples {
		if first := s.moves[0].turn; first.state == terminal.Waiting && c.symbol(first) == "" && !slices.Contains(plain, first) {
			ignored++
		}
	}
	if 2*ignored > len(samples) {
		return false // the first line answers another question
	}
	c.usual, c.prompts, c.endings = map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, t := range plain {
		c.learnUsual(t)
	}
	c.questions = plain[0].questions(len(c.form))
	if c.style == nil {
		c.learnOrigin(samples[0].first)
	}
	return true
}

// mayOnlyMark reports whether the one digit that open cells have shown may be a
// mark, as in a board of 0 and 1, while the counts are told in words.
func (c *checker) mayOnlyMark(samples []sample, plain []*turn) bool {
	const byChance = 10
	return !slices.ContainsFunc(plain, func(t *turn) bool { return c.symbol(t) != c.symbol(plain[0]) }) &&
		(len(plain) < byChance || len(countSlots(samples, c.options.Level, 0)) > 0)
}

// isPlain reports whether a move turned a covered cell into a digit, and the
// game went on: a later move did the same.
func (c *checker) isPlain(s sample, i int) bool {
	opened := func(i int) bool {
		m := s.moves[i]
		m.cell = c.axes.cell(m.row, m.col)
		c.interpret(m.turn)
		if m.state != terminal.Waiting || !c.size.Contains(m.cell) || c.countOf(c.symbol(m.turn)) == noCount {
			return false
		}
		return !slices.ContainsFunc(s.moves[:i], func(before sampleMove) bool {
			return c.countOf(c.symbol(&turn{boards: before.boards, cell: m.cell})) != noCount
		})
	}
	for later := i + 1; later < len(s.moves); later++ {
		if opened(later) {
			return opened(i)
		}
	}
	return false
}
