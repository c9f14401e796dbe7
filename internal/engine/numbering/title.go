package numbering

import "strings"

const (
	maxBlankStart = 8 << 20  // bytes of spaces after which the input is a grid
	titleLook     = 64 << 10 // bytes of a line in which a title must show a letter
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
	if !isCell(char) && char != middleDot {
		return offset >= maxBlankStart || char == endOfInput && offset > 0
	}
	letters := 0
	for end := offset + titleLook; !endsLine(char) && offset < end; char, size = r.in.peekAt(offset) {
		if isLetter(char) {
			letters++
		}
		offset += size
	}
	return letters < 2 // one is a slip; more are a title, as in "*** Input ***"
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
		if strings.HasPrefix(r.in.word(), `\rtf1`) { // after its "{", which passes for a separator
			return r.faultf("found rich text (RTF), expected plain text: save the file as plain text in UTF-8")
		}
		if first == nil {
			first = r.titleFault()
		}
		title, drawing := r.lookForTitle()
		if drawing {
			return first
		}
		if !title {
			return nil // the number has a sign, or a fault that readNumber will name
		}
		r.isOutput = r.isOutput || r.startsWith(Boards.Heading()+" #1:") || r.startsWith(Field.Heading()+" #1:")
		for char, size := r.in.peek(); !endsLine(char); char, size = r.in.peek() {
			if isBinary(char) {
				return r.unexpected("text")
			}
			r.in.skip(char, size)
		}
	}
}

func (r *Reader) startsWith(prefix string) bool {
	for offset, want := range prefix {
		if char, size := r.in.peekAt(offset); char != want || size != 1 {
			return false
		}
	}
	return true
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
	for offset := 0; offset < titleLook; {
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
