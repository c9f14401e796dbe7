package cli

import (
	"fmt"
	"iter"

	"github.com/mines/mines/internal/notation"
	"github.com/mines/mines/internal/replay"
	"github.com/mines/mines/internal/text"
)

// boardFileLimitMB is the largest file of boards that is read.
const boardFileLimitMB = 256

// A boardFile is a file that holds boards, in any format.
type boardFile struct {
	data  []byte
	label string
	from  notation.Format
	game  *playedGame // if the file is a recording or a saved game
}

// readBoardFile reads a file, or standard input for "-". A game code, an ID or a
// link that is no file's name stands for itself, and a played game for its board.
func readBoardFile(name string, from notation.Format) (boardFile, error) {
	if from == notation.Detect && (isSavedGame(name) || replay.HasExtension(name)) {
		game, err := loadGame(name)
		return boardFile{label: game.label, game: &game}, err
	}
	data, label, err := readInput(name, boardFileLimitMB)
	if err != nil && notation.IsBoardLine(name) {
		return boardFile{data: []byte(name), label: "argument", from: from}, nil
	}
	if from == notation.Detect && len(data) <= replay.LimitMB<<20 {
		if game, err := readRecording(data, label); err == nil {
			return boardFile{label: label, game: &game}, nil
		}
	}
	return boardFile{data: data, label: label, from: from}, err
}

// boards yields at least one board, or an error.
func (f boardFile) boards() iter.Seq2[notation.Puzzle, error] {
	if f.game != nil {
		return func(yield func(notation.Puzzle, error) bool) { yield(f.game.puzzle, nil) }
	}
	return notation.ReadBoards(f.data, f.label, f.from)
}

// board yields only board n, counted from 1, or an error.
func (f boardFile) board(n int) iter.Seq2[notation.Puzzle, error] {
	return func(yield func(notation.Puzzle, error) bool) {
		count := 0
		for p, err := range f.boards() {
			if count++; count == n || err != nil {
				yield(p, err)
				return
			}
		}
		yield(notation.Puzzle{}, fmt.Errorf("%s: found %s, so there is no board %d", f.label, text.Count(count, "board"), n))
	}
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
