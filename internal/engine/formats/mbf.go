package formats

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
)

// mbfHeader is the length of an MBF file's columns, rows and mine count.
const mbfHeader = 4

// HasMBFExtension reports whether a file is named like an MBF board.
func HasMBFExtension(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".mbf" || extension == ".abf"
}

func readMBF(data []byte) (Puzzle, error) {
	if len(data) < mbfHeader {
		return Puzzle{}, fmt.Errorf("found %s, expected at least %d for an MBF board", text.Count(len(data), "byte"), mbfHeader)
	}
	count := int(binary.BigEndian.Uint16(data[2:]))
	if want := mbfHeader + 2*count; len(data) != want {
		return Puzzle{}, fmt.Errorf("found %d bytes, expected %d for an MBF board with %s", len(data), want, text.Count(count, "mine"))
	}
	cells := make([]mines.Cell, count)
	for i := range cells {
		pair := data[mbfHeader+2*i:]
		cells[i] = mines.Cell{Row: int(pair[1]), Col: int(pair[0])}
	}
	return newPuzzle(mines.Size{Rows: int(data[1]), Cols: int(data[0])}, cells, nil)
}

// readHexMBF reads MBF as web tools show it: pairs of hex digits and spaces.
func readHexMBF(s string) (Puzzle, error) {
	var data []byte
	for pair := range strings.FieldsSeq(s) {
		var err error
		if data, err = hex.AppendDecode(data, []byte(pair)); err != nil || len(pair) != 2 {
			return Puzzle{}, fmt.Errorf("found %.20q, expected a byte of MBF as two hex digits", pair)
		}
	}
	return readMBF(data)
}

// startsHexMBF tells hex MBF from a task's decimal numbers by its first line: it
// has at least the header, whose high byte of the mine count is padded with a 0.
func startsHexMBF(line string) bool {
	return len(line) >= len("01 01 00 00") && line[2] == ' ' && line[5:7] == " 0" && line[8] == ' '
}

func writeMBF(p Puzzle) []byte {
	size := p.Board.Size()
	data := binary.BigEndian.AppendUint16([]byte{byte(size.Cols), byte(size.Rows)}, uint16(p.Board.Level().Mines))
	for _, c := range p.Board.Mines() {
		data = append(data, byte(c.Col), byte(c.Row))
	}
	return data
}
