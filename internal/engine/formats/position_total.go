package formats

import (
	"slices"
	"strconv"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
)

// total returns the mine total from the nearest line that gives it.
func (p *paste) total(grid pasteGrid, size mines.Size, tiles []mines.Tile) (int, error) {
	above := grid.from - 1
	if grid.cols > 0 {
		above-- // the header
	}
	for distance := range p.lines {
		for _, i := range []int{grid.to + distance, above - distance} {
			if i < 0 || i >= len(p.lines) {
				continue
			}
			level, left, ok := statedLevel(p.lines[i].text)
			if !ok || left && distance > 0 && grid.cols > 0 { // in a pasted game, that is of another board
				continue
			}
			if left {
				level.Mines += flagsAmong(tiles)
			}
			if level.Size != (mines.Size{}) && level.Size != size {
				return 0, p.errorf(i, "this line gives %s of %d, but the position has %d of %d",
					text.Count(level.Size.Rows, "row"), level.Size.Cols, size.Rows, size.Cols)
			}
			if level.Mines < 0 || level.Mines > size.Area() {
				return 0, p.errorf(i, "found a total of %d mines, expected 0 to %d", level.Mines, size.Area())
			}
			return level.Mines, nil
		}
	}
	return mines.UnknownMines, nil
}

func flagsAmong(tiles []mines.Tile) (flags int) {
	for _, tile := range tiles {
		if tile == mines.Flagged {
			flags++
		}
	}
	return flags
}

// statedLevel reads a line that gives a number of mines, and perhaps a size.
// The number leaves out the flags if left is set.
func statedLevel(line string) (level mines.Level, left, ok bool) {
	const longest = 200
	if len(line) > longest {
		return level, false, false
	}
	if n := pastedNumbers(strings.Split(line, "x")); len(n) == 3 && n[0] > 0 && n[1] > 0 { // as a .mine file starts
		return mines.Level{Size: mines.Size{Rows: n[1], Cols: n[0]}, Mines: n[2]}, false, true
	}
	words := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return strings.ContainsRune(" :=#", r) })
	if at := slices.Index(words, "with"); at > 0 && at+2 < len(words) && strings.HasPrefix(words[at+2], "mine") { // as a game starts
		if n := pastedNumbers(append(strings.Split(words[at-1], "x"), words[at+1])); len(n) == 3 {
			return mines.Level{Size: mines.Size{Rows: n[0], Cols: n[1]}, Mines: n[2]}, false, true
		}
	}
	words = slices.DeleteFunc(words, func(word string) bool { return word == "total" })
	if at := slices.IndexFunc(words, func(word string) bool { return word == "left" || word == "remaining" }); at >= 0 && at <= 2 {
		words, left = slices.Delete(words, at, at+1), true
	}
	// Whole lines only: a pasted hint also speaks of mines.
	if len(words) < 2 || len(words) > 2 && !left {
		return level, false, false
	}
	for i, word := range words[:2] {
		if n := pastedNumbers(words[1-i : 2-i]); n != nil && slices.Contains([]string{"mines", "mine", "bombs"}, word) {
			return mines.Level{Mines: n[0]}, left, true
		}
	}
	return level, false, false
}

// pastedNumbers returns the words as numbers, or nil if one is not a number.
func pastedNumbers(words []string) []int {
	var numbers []int
	for _, word := range words {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}
