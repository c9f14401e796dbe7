package cli

import (
	"fmt"
	"iter"

	"github.com/mines/mines/internal/notation"
)

// boardFileLimitMB is the largest file of boards that is read.
const boardFileLimitMB = 256

// A boardFile is a file that holds boards, in any format.
type boardFile struct {
	data  []byte
	label string
	from  notation.Format
}

func readBoardFile(name string, from notation.Format) (boardFile, error) {
	data, label, err := readInput(name, boardFileLimitMB)
	return boardFile{data, label, from}, err
}

// boards yields at least one board, or an error.
func (f boardFile) boards() iter.Seq2[notation.Puzzle, error] {
	return notation.ReadBoards(f.data, f.label, f.from)
}

// loadBoard returns the only board of a file, or of standard input for "-".
func loadBoard(name string) (notation.Puzzle, error) {
	file, err := readBoardFile(name, notation.Detect)
	if err != nil {
		return notation.Puzzle{}, err
	}
	var found []notation.Puzzle
	for p, err := range file.boards() {
		if err != nil {
			return p, err
		}
		if found = append(found, p); len(found) > 1 {
			return p, fmt.Errorf("%s: found several boards, expected one ('mines convert --board N' picks one)", file.label)
		}
	}
	return found[0], nil
}
