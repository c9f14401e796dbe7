package judge

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
)

const (
	sampleSize = 64 << 10 // bytes of numbers in which their format must show
	convincing = 3        // boards that no faulty file makes in the other format by chance
)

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
	last  bool // no longer sample will be taken; any other ends with a line
}

func (r *Reader) sample() sample {
	text := r.in.unread()
	if len(text) >= sampleSize {
		return sample{text: text[:sampleSize], last: true}
	}
	if r.in.err != nil {
		return sample{text: text, whole: true, last: true}
	}
	return sample{text: text[:bytes.LastIndexAny(text, "\r\n")+1]}
}

func (s sample) reader(format Format) *Reader {
	return &Reader{in: scanner{buf: s.text, err: io.EOF, line: 1}, format: format}
}

// choose returns the sample's format, or Detect if it could still be either of
// the lists. The doubt is a remark for any fault that follows.
//
// The numbers of a small sweep file often make a sound boards file, and those
// of a faulty boards file a sound sweep file. So the task's own layout of lines
// decides where the first board keeps to it, and only otherwise which format
// the numbers fit.
func (s sample) choose() (format Format, doubt string) {
	l := s.layout()
	likely, kept, complete := l.resembles()
	switch {
	case l.isField():
		return Field, ""
	case complete:
		return likely, ""
	case len(l.words) < 3 && !s.last:
		return Detect, ""
	case likely == Detect:
		return s.chooseByFit(l)
	}
	switch rival := s.try(Boards + Sweep - likely); {
	case !rival.fits:
		return likely, ""
	case !kept && rival.boards >= convincing:
		return s.chooseByFit(l)
	case s.last && !s.try(likely).fits:
		return likely, fmt.Sprintf(" (if this is the %s format, give --from %[1]s)", rival.format)
	}
	return Detect, ""
}

// chooseByFit takes the only list format that the numbers fit or, where they
// fit none, the one whose fault is the likeliest to help.
func (s sample) chooseByFit(l layout) (format Format, doubt string) {
	boards, sweep := s.try(Boards), s.try(Sweep)
	switch {
	case boards.fits && sweep.fits && l.words[0] != 0: // no boards is the same in both
		return Detect, ""
	case l.startsWithSize() && slices.Equal(l.words[2:], []int{0, 0}): // a field without its rows
		format = Field
	case boards.fits:
		format = Boards
	case sweep.fits:
		format = Sweep
	case l.startsWithSize():
		format = Field
	case boards.reach >= sweep.reach:
		format = Boards
	default:
		format = Sweep
	}
	if len(l.words) < 3 || l.words[0] < 0 {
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
			// A full sample may end in half a number, which proves nothing.
			halved := s.last && r.in.pos >= len(s.text)-longestNumber
			t.fits, t.reach = !faulty || !s.whole && (fault.cutShort || halved), r.in.pos
			return t
		}
	}
}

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
	return len(w) > 1 && (w[0] == 0 && w[1] == 0 || l.startsWithSize() && w[0]*w[1] > MaxCells)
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
