package cli

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/mines/mines/internal/engine/formats"
	"github.com/mines/mines/internal/study/replay"
	"github.com/mines/mines/internal/text"
)

// boardFileLimitMB is the largest file of boards that is read.
const boardFileLimitMB = 256

// argumentLabel names, in messages, input that was given in place of a file.
const argumentLabel = "argument"

func inputFormats() []string { return append(formats.ReadFormats(), replay.FormatNames()...) }

// A boardFile is a file that holds boards, in any format.
type boardFile struct {
	data  []byte
	label string
	from  formats.Format
	game  *playedGame // if the file is a recording or a saved game
}

// readBoardFile reads a file, or standard input for "-". A game code, an ID or a
// link that is no file's name stands for itself, and a played game for its board.
// The format is one of inputFormats, or "" to detect it.
func readBoardFile(name, format string) (boardFile, error) {
	_, _, inSet := cutSetMember(name)
	if slices.Contains(replay.FormatNames(), format) || format == "" && (inSet || isSavedGame(name) || replay.HasExtension(name)) {
		game, err := loadGame(name)
		return boardFile{label: game.label, game: &game}, err
	}
	data, label, err := readInput(name, boardFileLimitMB)
	if err != nil && formats.IsBoardLine(name) {
		data, label = []byte(name), argumentLabel
	} else if err != nil {
		return boardFile{}, err
	}
	file := boardFile{data: data, label: label, from: formats.Format(format)}
	if format != "" || len(data) > replay.LimitMB<<20 {
		return file, nil
	}
	switch game, err := readRecording(data, label); {
	case err == nil:
		return boardFile{label: label, game: &game}, nil
	case !errors.Is(err, replay.ErrUnknownFormat) && !formats.HasMBFExtension(name) && file.firstFault() != nil:
		return boardFile{}, err // it is more like a damaged recording than a board
	}
	return file, nil
}

// firstFault returns why not even the first board can be read, or nil.
func (f boardFile) firstFault() error {
	for _, err := range f.boards() {
		return err
	}
	return nil
}

// boards yields at least one board, or an error.
func (f boardFile) boards() iter.Seq2[formats.Puzzle, error] {
	if f.game != nil {
		return func(yield func(formats.Puzzle, error) bool) { yield(f.game.puzzle, nil) }
	}
	return formats.ReadBoards(f.data, f.label, f.from)
}

// board yields only board n, counted from 1, or an error.
func (f boardFile) board(n int) iter.Seq2[formats.Puzzle, error] {
	return func(yield func(formats.Puzzle, error) bool) {
		count := 0
		for p, err := range f.boards() {
			if count++; count == n || err != nil {
				yield(p, err)
				return
			}
		}
		yield(formats.Puzzle{}, fmt.Errorf("%s: found %s, so there is no board %d", f.label, text.Count(count, "board"), n))
	}
}

// loadBoard returns the only board of a file, or of standard input for "-".
func loadBoard(name string) (formats.Puzzle, error) {
	file, err := readBoardFile(name, "")
	if err != nil {
		return formats.Puzzle{}, err
	}
	var found []formats.Puzzle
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
