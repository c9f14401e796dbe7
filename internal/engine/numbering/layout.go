package numbering

import "slices"

// A layout says how the first words of a sample lie on their lines.
type layout struct {
	words   []int // a number's value, else drawnWord or otherWord
	perLine []int // for each line that has words, how many
}

const (
	drawnWord = -1 - iota
	otherWord
)

func (s sample) layout() (l layout) {
	const enough = 256 // more than any 8x8 board has
	r := s.reader(Detect)
	for line := 0; len(l.words) < enough && r.in.skipGaps() != endOfInput; line = r.in.line {
		if r.in.line != line {
			l.perLine = append(l.perLine, 0)
		}
		l.perLine[len(l.perLine)-1]++
		word, err := r.readNumber("")
		if err != nil {
			word = otherWord
			if isCell(r.in.skipGaps()) {
				word = drawnWord
			}
			for char, size := r.in.peek(); !endsWord(char); char, size = r.in.peek() {
				r.in.skip(char, size)
			}
		}
		l.words = append(l.words, word)
	}
	return l
}

func (l layout) startsWithSize() bool { return len(l.perLine) > 0 && l.perLine[0] == 2 }

// isField reports whether the words start as only a field's can, or with a size
// that needs no rows to be answered.
func (l layout) isField() bool {
	w := l.words
	if len(w) > 2 && (w[2] == drawnWord || w[2] == otherWord && l.startsWithSize()) {
		return true
	}
	if len(l.perLine) > 1 && l.perLine[0] <= 3 && w[l.perLine[0]] == drawnWord { // a faulty size
		return true
	}
	return len(w) > 1 && (w[0] == 0 && w[1] == 0 || l.startsWithSize() && w[0]*w[1] > maxCells)
}

// resembles returns the list format whose first lines the layout has. It reports
// whether the layout keeps to that format's, and whether it does so to the end
// of the first board.
func (l layout) resembles() (format Format, kept, complete bool) {
	if len(l.perLine) < 2 || l.perLine[0] != 1 {
		return Detect, false, false
	}
	heading := l.perLine[1]
	switch heading {
	case 1:
		format = Boards
	case 3:
		format = Sweep
	default:
		return Detect, false, false
	}
	mines, pairs := max(0, l.words[heading]), l.perLine[2:]
	pairs = pairs[:min(mines, len(pairs))]
	if format == Boards && len(pairs) > 0 && pairs[0] == 1 {
		return Detect, false, false // any format may have a number on each line
	}
	kept = !slices.ContainsFunc(pairs, func(n int) bool { return n != 2 })
	return format, kept, kept && len(pairs) == mines
}

// lacksCount returns the list format whose first board the layout starts with,
// with no number of boards before it, and whether all that board is there.
func (l layout) lacksCount() (format Format, complete bool) {
	counted := layout{words: append([]int{1}, l.words...), perLine: append([]int{1}, l.perLine...)}
	format, kept, complete := counted.resembles()
	if !kept || counted.words[l.perLine[0]] < 1 { // a board of no mines shows nothing
		return Detect, false
	}
	return format, complete
}
