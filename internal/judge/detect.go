package judge

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
)

const (
	maxBlankStart = 8 << 20  // bytes of spaces after which the input is a grid
	sampleSize    = 64 << 10 // bytes of numbers that must show their format
)

// startsWithGrid reports whether the first line that is not blank is a drawing
// rather than numbers or a title. Nothing but spaces is a grid too.
func (r *Reader) startsWithGrid() bool {
	char, size := r.in.peek()
	for ; char == '\n'; char, size = r.in.peek() {
		r.in.skip(char, size)
	}
	offset := 0
	for ; (char == ' ' || char == '\n') && offset < maxBlankStart; char, size = r.in.peekAt(offset) {
		offset += size
	}
	if !isCell(char) {
		return offset >= maxBlankStart || char == endOfInput && offset > 0
	}
	for end := offset + sampleSize; !endsLine(char) && offset < end; char, size = r.in.peekAt(offset) {
		if isLetter(char) { // as in "*** Input ***"
			return false
		}
		offset += size
	}
	return true
}

// skipTitles moves past the lines before the first number that have a word
// before any digit, or are only a rule.
func (r *Reader) skipTitles() error {
	var first *Fault // what is wrong with the first title, if no number follows
	for {
		char := r.in.skipGaps()
		if isDigit(char) || char == endOfInput && first == nil {
			return nil
		}
		if char == endOfInput {
			return first
		}
		stray := r.titleFault()
		if first == nil {
			first = stray
		}
		title, drawing := r.lookForTitle()
		if drawing {
			return first
		}
		if !title {
			return nil // the number has a sign, or a fault that readNumber will name
		}
		for char, size := r.in.peek(); !endsLine(char); char, size = r.in.peek() {
			if isBinary(char) {
				return r.unexpected("text")
			}
			r.in.skip(char, size)
		}
	}
}

func (r *Reader) titleFault() *Fault {
	if r.format == Detect {
		return r.unexpected(`a number, or a row of a grid: "*" with "." or spaces`)
	}
	return r.unexpected("a number")
}

// lookForTitle reports whether the rest of the line is a title, or a drawn row.
func (r *Reader) lookForTitle() (title, drawing bool) {
	drawing = true
	for offset := 0; offset < sampleSize; {
		char, size := r.in.peekAt(offset)
		if isLetter(char) || isDigit(char) {
			return isLetter(char), false
		}
		if endsLine(char) {
			break
		}
		drawing = drawing && (isCell(char) || isSeparator(char))
		offset += size
	}
	return !drawing, drawing
}

// detect settles the format of input that starts with a number. It reads on
// only while what has come so far leaves the matter open.
func (r *Reader) detect() error {
	if char, _ := r.in.peek(); char == endOfInput {
		fault := r.faultf("the input is empty: expected boards to number")
		fault.Line = 1
		return fault
	}
	for seen := -1; ; r.in.fill() {
		s := r.sample()
		if len(s.text) == seen && !s.last {
			continue
		}
		seen = len(s.text)
		if r.format, r.doubt = s.choose(); r.format != Detect {
			return nil
		}
		if s.last {
			return r.faultf("these numbers can be read as the boards or the sweep format: say which with --from")
		}
	}
}

// A sample is the start of the input.
type sample struct {
	text  []byte
	whole bool // the input ends here
	last  bool // no longer sample will be taken
}

func (r *Reader) sample() sample {
	text := r.in.unread()
	if len(text) >= sampleSize {
		text = text[:sampleSize]
		return sample{text: text[:bytes.LastIndexAny(text, "\r\n\t ,;*.")+1], last: true}
	}
	if r.in.err != nil {
		return sample{text: text, whole: true, last: true}
	}
	return sample{text: text[:bytes.LastIndexAny(text, "\r\n")+1]}
}

func (s sample) reader(format Format) *Reader {
	return &Reader{in: scanner{buf: s.text, err: io.EOF, line: 1}, format: format}
}

// choose returns the sample's format, or Detect if it could be either list.
// The doubt is a remark for a later fault.
//
// The numbers of a small sweep file often make a sound boards file, and those
// of a faulty boards file a sound sweep file. So the task's own layout of lines
// decides where it is kept, and only otherwise which format the numbers fit.
func (s sample) choose() (format Format, doubt string) {
	l := s.layout()
	if l.isField() {
		return Field, ""
	}
	likely, kept, complete := l.resembles()
	if complete {
		return likely, ""
	}
	if len(l.numbers) < 3 && !s.last && l.next == endOfInput {
		return Detect, ""
	}
	if likely != Detect {
		other := s.try(Boards + Sweep - likely)
		switch {
		case !other.fits:
			return likely, ""
		case kept && s.last:
			return likely, fmt.Sprintf(" (if this is the %s format, give --from %[1]s)", other.format)
		case kept, other.boards == 0 && !s.last:
			return Detect, ""
		}
	}
	boards, sweep := s.try(Boards), s.try(Sweep)
	switch {
	case boards.fits && sweep.fits && l.numbers[0] > 0:
		return Detect, ""
	case !boards.fits && slices.Equal(l.perLine, []int{2}):
		return Field, ""
	case boards.fits, !sweep.fits && boards.reach >= sweep.reach:
		format = Boards
	default:
		format = Sweep
	}
	if len(l.numbers) < 3 {
		return format, ""
	}
	return format, fmt.Sprintf(" (read as the %s format; if it is another, give --from)", format)
}

// A trial is the result of reading a sample in one format.
type trial struct {
	format Format
	fits   bool // it met no fault
	boards int  // read whole
	reach  int  // bytes read
}

func (s sample) try(format Format) trial {
	r := s.reader(format)
	for t := (trial{format: format}); ; t.boards++ {
		if _, err := r.Next(); err != nil {
			fault, faulty := errors.AsType[*Fault](err)
			t.fits, t.reach = !faulty || fault.cutShort && !s.whole, r.in.pos
			return t
		}
	}
}

// A layout says how the first numbers of a sample lie on their lines.
type layout struct {
	numbers []int
	perLine []int // for each line that has numbers, how many
	next    rune  // what follows them
}

func (s sample) layout() (l layout) {
	const enough = 256 // more than any 8x8 board has
	r := s.reader(Detect)
	for line := 0; len(l.numbers) < enough; line = r.in.line {
		number, err := r.readNumber("")
		if err != nil {
			break
		}
		if r.in.line != line {
			l.perLine = append(l.perLine, 0)
		}
		l.perLine[len(l.perLine)-1]++
		l.numbers = append(l.numbers, number)
	}
	l.next = r.in.skipGaps()
	return l
}

// isField reports whether the numbers are the size of a drawing, or the size
// that ends them.
func (l layout) isField() bool {
	return len(l.numbers) == 2 && isCell(l.next) || len(l.numbers) >= 2 && l.numbers[0] == 0 && l.numbers[1] == 0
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
	mines, pairs := l.numbers[heading], l.perLine[2:]
	pairs = pairs[:min(mines, len(pairs))]
	if format == Boards && len(pairs) > 0 && pairs[0] != 2 {
		return Detect, false, false // any format may have a number on each line
	}
	kept = !slices.ContainsFunc(pairs, func(n int) bool { return n != 2 })
	return format, kept, kept && len(pairs) == mines
}
