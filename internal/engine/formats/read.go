package formats

import (
	"bytes"
	"errors"
	"fmt"
	"iter"

	"github.com/mines/mines/internal/engine/numbering"
	"github.com/mines/mines/internal/text"
)

// ReadBoards yields the boards of a file, at least one, or stops with an error
// that says where it is. The name is for messages, and its extension is a hint.
// Boards come one at a time because a short code can stand for a large board.
func ReadBoards(data []byte, name string, format Format) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		r := boardReader{data: data, name: name, yield: yield}
		r.read(format)
		if !r.emitted {
			r.fail(errors.New("found no board"))
		}
	}
}

// IsBoardLine reports whether s is meant as a game code, a Tatham game ID or a
// PTTACG link, be it right or wrong.
func IsBoardLine(s string) bool {
	return s != "" && detect(s).isLine()
}

type boardReader struct {
	data    []byte
	name    string
	yield   func(Puzzle, error) bool
	emitted bool
}

func (r *boardReader) read(format Format) {
	if (format == Detect || format == MBF) && r.readBinary(format) {
		return
	}
	r.data = text.Decode(r.data)
	if !bytes.Contains(r.data, []byte("\n")) { // the line ends of old Macs
		r.data = bytes.ReplaceAll(r.data, []byte("\r"), []byte("\n"))
	}
	switch first := r.firstLine(); {
	case first == "" && bytes.Count(r.data, []byte(" ")) < 2: // empty, but for a stray space
		return
	case first == "": // only a grid can be all spaces
		format = Format(numbering.Grid.String())
	case format == Detect:
		format = detect(first)
	}
	switch {
	case format == JSON && isListOfRows(r.data):
		r.readTask(Format(numbering.Grid.String()))
	case format == JSON:
		r.readJSON()
	case format == MBF:
		p, err := readHexMBF(string(r.data))
		r.emit(0, p, err)
	case format == Mine:
		p, err := readMine(string(r.data))
		r.emit(0, p, err)
	case format.isLine():
		r.readLines(format)
	default:
		r.readTask(format)
	}
}

// readBinary reads the data as MBF, unless it is text. MBF has no signature,
// but no text has the right length and only distinct cells on the board.
func (r *boardReader) readBinary(format Format) bool {
	p, err := readMBF(r.data)
	if err != nil {
		head := text.Decode(r.data[:min(len(r.data), 64)])
		if !bytes.ContainsFunc(head, func(char rune) bool { return char < '\t' }) {
			return false
		}
		if format != MBF && !HasMBFExtension(r.name) {
			err = errors.New("found binary data that is not a board in any known format")
		}
	}
	r.emit(0, p, err)
	return true
}

// detect returns the format that starts with line, or Detect for a task's input.
func detect(line string) Format {
	if line[0] == '{' || line[0] == '[' { // first, as such a line may be the whole file
		return JSON
	}
	_, isMine := mineHeader(line)
	_, isTatham := tathamID(line)
	_, isPTTACG := queryValue(line, "b")
	switch {
	case isMine:
		return Mine
	case isTatham:
		return Tatham
	case isPTTACG:
		return PTTACG
	case countCodes(line) > 0:
		return GameCode
	case startsHexMBF(line):
		return MBF
	}
	return Detect
}

// readLines reads a code, an ID or a link from each line. They may be mixed.
func (r *boardReader) readLines(format Format) {
	number := 0
	for raw := range bytes.Lines(r.data) {
		number++
		line := string(bytes.TrimSpace(raw))
		if line == "" {
			continue
		}
		p, err := readLine(line, format)
		if err != nil && !r.emitted && detect(line) == GameCode && countCodes(string(r.data)) == 1 {
			p, err = ParseCode(string(r.data)) // one code, wrapped over several lines
			r.emit(number, p, err)
			return
		}
		if !r.emit(number, p, err) {
			return
		}
	}
}

func readLine(line string, format Format) (Puzzle, error) {
	if own := detect(line); own.isLine() {
		format = own
	}
	switch {
	case format == Tatham:
		return readTatham(line)
	case format == PTTACG:
		return readPTTACG(line)
	case countCodes(line) > 1:
		return Puzzle{}, errors.New("found several game codes, expected one a line")
	}
	return ParseCode(line)
}

// firstLine returns the first line that is not blank, trimmed.
func (r *boardReader) firstLine() string {
	line, _, _ := bytes.Cut(bytes.TrimSpace(r.data), []byte("\n"))
	return string(bytes.TrimSpace(line))
}

// emit passes on a puzzle or an error, from a line if that is above 0, and
// reports whether to read on.
func (r *boardReader) emit(line int, p Puzzle, err error) bool {
	r.emitted = true
	switch {
	case err == nil:
		return r.yield(p, nil)
	case line > 0:
		r.yield(Puzzle{}, fmt.Errorf("%s:%d: %w", r.name, line, err))
	default:
		r.yield(Puzzle{}, fmt.Errorf("%s: %w", r.name, err))
	}
	return false
}

func (r *boardReader) fail(err error) { r.emit(0, Puzzle{}, err) }
