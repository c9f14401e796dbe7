package formats

import (
	"errors"
	"fmt"
	"math/bits"
	"strings"
	"unicode"

	"github.com/mines/mines"
)

// A game code is codePrefix, a version digit, the puzzle's bits and a check, as
// laid out in docs/formats.md. What version 1 means must never change.
const (
	codePrefix  = "ms"
	codeVersion = '1'
	codeDigits  = "0123456789abcdefghjkmnpqrstvwxyz" // Crockford's base 32
	sideBits    = 10
	checkDigits = 4
	checkPrime  = 1<<20 - 3
)

var errMistyped = errors.New("the game code is mistyped or incomplete: its check digits do not match")

// Code returns the puzzle as a game code, which has only letters and digits.
func Code(p Puzzle) string {
	level := p.Board.Level()
	size, indexBits := level.Size, bits.Len(uint(level.Size.Area()))
	start := 0
	if c := p.safeStart(); c != nil {
		start = size.Index(*c) + 1
	}
	var w bitWriter
	w.write(size.Rows-1, sideBits)
	w.write(size.Cols-1, sideBits)
	w.write(level.Mines, indexBits)
	w.write(start, indexBits)
	low, next := gapBits(level), 0
	for _, c := range p.Board.Mines() {
		gap := size.Index(c) - next
		next += gap + 1
		for range gap >> low {
			w.write(0, 1)
		}
		w.write(1, 1)
		w.write(gap, low)
	}
	w.length = len(w.digits) * digitBits
	w.write(checkOf(w.digits), checkDigits*digitBits)
	return codePrefix + string(codeVersion) + spell(w.digits, codeDigits)
}

// ParseCode reads a game code, in either case. It may be broken by spaces, line
// ends or hyphens, or stand inside a link or a sentence.
func ParseCode(s string) (Puzzle, error) {
	words := codeWords(s)
	err := fmt.Errorf("found %.40q, expected a game code, which starts with %s%c", s, codePrefix, codeVersion)
	joined := false
	for i, word := range words {
		if !startsCode(word) {
			continue
		}
		p, wordErr := decode(word)
		if wordErr != nil && !joined {
			joined = true // once only, which keeps the time linear
			p, wordErr = decode(strings.Join(words[i:], ""))
		}
		if err = wordErr; err == nil {
			return p, nil
		}
	}
	return Puzzle{}, err
}

func codeWords(s string) []string {
	return strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func startsCode(word string) bool {
	rest, ok := strings.CutPrefix(word, codePrefix)
	return ok && rest != "" && '1' <= rest[0] && rest[0] <= '9'
}

// countCodes counts the words that are meant as codes, which "ms1" in a file's
// name is too short to be.
func countCodes(s string) (count int) {
	for _, word := range codeWords(s) {
		if startsCode(word) && len(word) > len(codePrefix)+1+checkDigits {
			count++
		}
	}
	return count
}

func decode(code string) (Puzzle, error) {
	version, body := code[len(codePrefix)], code[len(codePrefix)+1:]
	if version != codeVersion {
		return Puzzle{}, fmt.Errorf("the game code has version %c: it is mistyped, or needs a newer release of mines", version)
	}
	digits, err := unspell(strings.NewReplacer("o", "0", "i", "1", "l", "1").Replace(body), codeDigits)
	if err != nil {
		return Puzzle{}, fmt.Errorf("the game code is mistyped: %w", err)
	}
	end := len(digits) - checkDigits
	if end < 0 {
		return Puzzle{}, errMistyped
	}
	if check := (bitReader{digits: digits[end:]}); check.read(checkDigits*digitBits) != checkOf(digits[:end]) {
		return Puzzle{}, errMistyped
	}
	p, err := readCodeBits(&bitReader{digits: digits[:end]})
	if err != nil {
		return Puzzle{}, fmt.Errorf("the game code holds no board: %w", err)
	}
	return p, nil
}

func readCodeBits(r *bitReader) (Puzzle, error) {
	size := mines.Size{Rows: r.read(sideBits) + 1, Cols: r.read(sideBits) + 1}
	indexBits := bits.Len(uint(size.Area()))
	level := mines.Level{Size: size, Mines: r.read(indexBits)}
	var start *mines.Cell
	if index := r.read(indexBits); index > 0 {
		start = new(size.Cell(index - 1))
	}
	var cells []mines.Cell
	for low, next := gapBits(level), 0; len(cells) < level.Mines && r.left() >= 0; next++ {
		for r.read(1) == 0 && r.left() >= 0 {
			next += 1 << low
		}
		next += r.read(low)
		cells = append(cells, size.Cell(next))
	}
	if padding := r.left(); padding < 0 || padding >= digitBits || r.read(padding) != 0 {
		return Puzzle{}, fmt.Errorf("its length does not fit %v", level)
	}
	return newPuzzle(size, cells, start)
}

// gapBits returns how many low bits of each gap between mines are written in
// binary; the rest is in unary. This Rice code comes within a few per cent of
// the shortest possible, in linear time.
func gapBits(level mines.Level) int {
	meanGap := (level.Size.Area() - level.Mines) / max(level.Mines, 1)
	return bits.Len(uint(max(meanGap, 1))) - 1
}

// checkOf returns the remainder of the digits, led by a 1, as one number. The
// prime is so large that no wrong digit or swapped pair leaves it unchanged.
func checkOf(digits []byte) int {
	check := 1
	for _, digit := range digits {
		check = (check<<digitBits + int(digit)) % checkPrime
	}
	return check
}
