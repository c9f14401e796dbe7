package numbering

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
)

const (
	sampleSize   = 64 << 10 // bytes of numbers in which their format must show
	enoughBoards = 3        // boards that no faulty file makes in the other format by chance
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
		sh := s.shape()
		format, advice := s.choose(sh)
		// Without its first line, a list may by chance make other boards that are sound.
		switch uncounted, complete := sh.lacksCount(); {
		case complete && (uncounted == Sweep && format != Field || format == Boards):
			return r.faultf("found the start of a board in the %s format, expected the number of boards first "+
				"(if it is there, give --from)", uncounted)
		case uncounted != Detect && !complete && !s.last: // too soon to tell
		case format != Detect:
			r.format, r.advice = format, advice
			return nil
		case s.last:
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
// the lists. The advice is a remark for any fault that follows.
//
// The numbers of a small sweep file often make a sound boards file, and those
// of a faulty boards file a sound sweep file. So the task's own way of breaking lines
// decides where the first board keeps to it, and only otherwise which format
// the numbers fit.
func (s sample) choose(sh shape) (format Format, advice string) {
	likely, kept, complete := sh.resembles()
	switch {
	case sh.isField():
		return Field, ""
	case complete:
		return likely, ""
	case len(sh.words) < 3 && !s.last:
		return Detect, ""
	case likely == Detect:
		return s.chooseByFit(sh)
	}
	switch other := s.try(Boards + Sweep - likely); {
	case !other.fits:
		return likely, ""
	case !kept && other.boards >= enoughBoards:
		return s.chooseByFit(sh)
	case s.last && !s.try(likely).fits:
		return likely, fmt.Sprintf(" (if this is the %s format, give --from %[1]s)", other.format)
	}
	return Detect, ""
}

// chooseByFit takes the only list format that the numbers fit or, where they
// fit none, the one whose fault is the likeliest to help.
func (s sample) chooseByFit(sh shape) (format Format, advice string) {
	boards, sweep := s.try(Boards), s.try(Sweep)
	switch {
	case boards.fits && sweep.fits && sh.words[0] != 0: // no boards is the same in both
		return Detect, ""
	case sh.startsWithSize() && slices.Equal(sh.words[2:], []int{0, 0}): // a field without its rows
		format = Field
	case boards.fits:
		format = Boards
	case sweep.fits:
		format = Sweep
	case sh.startsWithSize():
		format = Field
	case boards.reach >= sweep.reach:
		format = Boards
	default:
		format = Sweep
	}
	if len(sh.words) < 3 || sh.words[0] < 0 {
		return format, ""
	}
	return format, fmt.Sprintf(" (read as the %s format; if it is another, give --from)", format)
}

// An attempt is the result of reading a sample in one format.
type attempt struct {
	format Format
	fits   bool // it met no fault
	boards int  // read whole
	reach  int  // bytes read
}

func (s sample) try(format Format) attempt {
	r := s.reader(format)
	for t := (attempt{format: format}); ; t.boards++ {
		if _, err := r.Next(); err != nil {
			fault, faulty := errors.AsType[*Fault](err)
			// A full sample may end in half a number, which proves nothing.
			halved := s.last && r.in.pos >= len(s.text)-longestNumber
			t.fits, t.reach = !faulty || !s.whole && (fault.cutShort || halved), r.in.pos
			return t
		}
	}
}
