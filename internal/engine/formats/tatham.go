package formats

import (
	"crypto/sha1"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"fmt"
	"hash"
	"net/url"
	"strconv"
	"strings"

	"github.com/mines/mines"
)

var errTathamSeed = errors.New("this Tatham game ID holds a random seed and no mines: open a cell in Mines, then copy the ID from Game > Specific")

// tathamID returns the game ID in a line that is one, or is a link to one.
func tathamID(line string) (id string, ok bool) {
	if _, fragment, isLink := strings.Cut(line, ".html#"); isLink {
		if unescaped, err := url.PathUnescape(fragment); err == nil {
			line = unescaped
		}
	}
	_, _, isSized := cutNumber(line)
	end := strings.IndexAny(line, ":#")
	return line, isSized && end > 0 && !strings.ContainsAny(line[:end], " \t.")
}

// readTatham reads COLSxROWS:X,Y,mHEX, where all but COLS and HEX is optional.
func readTatham(line string) (Puzzle, error) {
	id, ok := tathamID(line)
	if !ok {
		return Puzzle{}, fmt.Errorf("found %.40q, expected a Tatham game ID such as 3x3:0,0,u008", line)
	}
	params, description, described := strings.Cut(id, ":")
	if !described || strings.HasPrefix(description, "r") {
		return Puzzle{}, errTathamSeed
	}
	cols, params, _ := cutNumber(params)
	size := mines.Size{Rows: cols, Cols: cols}
	if rows, ok := strings.CutPrefix(params, "x"); ok {
		size.Rows, _, _ = cutNumber(rows)
	}
	if err := size.Validate(); err != nil {
		return Puzzle{}, err
	}
	var start *mines.Cell
	if parts := strings.SplitN(description, ",", 3); len(parts) == 3 {
		col, colErr := strconv.Atoi(parts[0])
		row, rowErr := strconv.Atoi(parts[1])
		if colErr != nil || rowErr != nil {
			return Puzzle{}, fmt.Errorf("found %.20q, expected the start as X,Y", parts[0]+","+parts[1])
		}
		start, description = &mines.Cell{Row: row, Col: col}, parts[2]
	}
	cells, err := tathamMines(description, size)
	if err != nil {
		return Puzzle{}, err
	}
	return newPuzzle(size, cells, start)
}

func tathamMines(digits string, size mines.Size) ([]mines.Cell, error) {
	digits, masked := strings.CutPrefix(digits, "m")
	if !masked {
		digits = strings.TrimPrefix(digits, "u")
	}
	if rest := strings.TrimLeft(digits, "0123456789abcdefABCDEF"); rest != "" {
		return nil, fmt.Errorf("found %.1q among the mines, expected a hex digit", rest)
	}
	if want := (size.Area() + 3) / 4; len(digits) != want {
		return nil, fmt.Errorf("found %d digits of mines, expected %d for a %v board", len(digits), want, size)
	}
	bitmap, _ := hex.DecodeString(digits + "0"[:len(digits)%2]) // checked above
	if masked {
		front, back := bitmap[:len(bitmap)/2], bitmap[len(bitmap)/2:]
		mask(back, front)
		trim(bitmap, size)
		mask(front, back)
	}
	var cells []mines.Cell
	for i := range size.Area() {
		if bitmap[i/8]&(0x80>>(i%8)) != 0 {
			cells = append(cells, size.Cell(i))
		}
	}
	return cells, nil
}

// writeTatham writes the masked form, as Tatham's game does.
func writeTatham(p Puzzle) []byte {
	size := p.Board.Size()
	bitmap := make([]byte, (size.Area()+7)/8)
	for _, c := range p.Board.Mines() {
		i := size.Index(c)
		bitmap[i/8] |= 0x80 >> (i % 8)
	}
	front, back := bitmap[:len(bitmap)/2], bitmap[len(bitmap)/2:]
	mask(front, back)
	mask(back, front)
	trim(bitmap, size)

	id := fmt.Appendf(nil, "%dx%d:", size.Cols, size.Rows)
	if start := p.safeStart(); start != nil {
		id = fmt.Appendf(id, "%d,%d,", start.Col, start.Row)
	}
	return fmt.Appendf(id, "m%s\n", hex.EncodeToString(bitmap)[:(size.Area()+3)/4])
}

// mask flips half of a bitmap by the SHA-1 sums of key+"0", key+"1" and so on.
func mask(half, key []byte) {
	keyed := sha1.New()
	keyed.Write(key)
	for counter := 0; len(half) > 0; counter++ {
		sum := cloneHash(keyed) // hashing the key each time would be quadratic
		fmt.Fprint(sum, counter)
		half = half[subtle.XORBytes(half, half, sum.Sum(nil)):]
	}
}

func cloneHash(h hash.Hash) hash.Hash {
	clone, _ := h.(hash.Cloner).Clone() // the standard hashes always clone
	return clone
}

// trim clears the bits past the last cell.
func trim(bitmap []byte, size mines.Size) {
	bitmap[len(bitmap)-1] &= 0xff << (8*len(bitmap) - size.Area())
}

// cutNumber splits off the decimal number that s starts with.
func cutNumber(s string) (n int, rest string, ok bool) {
	rest = strings.TrimLeft(s, "0123456789")
	n, err := strconv.Atoi(s[:len(s)-len(rest)])
	return n, rest, err == nil
}
