package formats

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mines/mines"
)

const (
	pttacgDigits  = "0123456789abcdefghijklmnopqrstuv"
	pttacgMaxSide = 100
	llamaSweeper  = "https://llamasweeper.com/#/game/board-editor"
)

// pttacgSizes returns the sizes that b=1, b=2 and b=3 stand for.
func pttacgSizes() []mines.Size {
	return []mines.Size{mines.Beginner.Size, mines.Intermediate.Size, mines.Expert.Size}
}

// queryValue finds a key anywhere in a link, as LlamaSweeper puts its query in
// the fragment, where net/url does not look.
func queryValue(link, key string) (value string, ok bool) {
	for part := range strings.FieldsFuncSeq(link, func(r rune) bool { return strings.ContainsRune("?&;#<>\"", r) }) {
		if value, ok := strings.CutPrefix(part, key+"="); ok {
			return value, true
		}
	}
	return "", false
}

func readPTTACG(link string) (Puzzle, error) {
	b, ok := queryValue(link, "b")
	if !ok {
		return Puzzle{}, fmt.Errorf("found %.40q, expected a PTTACG link with ?b=SIZE&m=MINES", link)
	}
	size, err := pttacgSize(b)
	if err != nil {
		return Puzzle{}, err
	}
	m, _ := queryValue(link, "m")
	digits, err := unspell(strings.ToLower(m), pttacgDigits)
	if err != nil {
		return Puzzle{}, fmt.Errorf("the link's m= is damaged: %w", err)
	}
	var cells []mines.Cell
	for r := (bitReader{digits: digits}); r.left() > 0; {
		if i := r.at; r.read(1) == 1 {
			if i >= size.Area() {
				return Puzzle{}, fmt.Errorf("the link's m= has more cells than the %v board of its b=", size)
			}
			cells = append(cells, size.Cell(i))
		}
	}
	return newPuzzle(size, cells, nil)
}

func pttacgSize(b string) (mines.Size, error) {
	for i, size := range pttacgSizes() {
		if b == strconv.Itoa(i+1) {
			return size, nil
		}
	}
	cols, colsErr := strconv.Atoi(b[:len(b)/2])
	rows, rowsErr := strconv.Atoi(b[len(b)/2:])
	if colsErr != nil || rowsErr != nil || min(rows, cols) < 1 || max(rows, cols) > pttacgMaxSide {
		return mines.Size{}, fmt.Errorf("found b=%.20q, expected 1, 2, 3 or the columns and then the rows, each 1 to %d", b, pttacgMaxSide)
	}
	return mines.Size{Rows: rows, Cols: cols}, nil
}

func writePTTACG(p Puzzle) []byte {
	size := p.Board.Size()
	b := fmt.Sprintf("%d%0*d", size.Cols, len(strconv.Itoa(size.Cols)), size.Rows)
	if i := slices.Index(pttacgSizes(), size); i >= 0 {
		b = strconv.Itoa(i + 1)
	}
	var w bitWriter
	for c := range size.Cells() {
		if p.Board.IsMine(c) {
			w.write(1, 1)
		} else {
			w.write(0, 1)
		}
	}
	return fmt.Appendf(nil, "%s?b=%s&m=%s\n", llamaSweeper, b, spell(w.digits, pttacgDigits))
}
