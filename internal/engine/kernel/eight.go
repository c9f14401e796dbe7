package kernel

import (
	"encoding/binary"
	"math/bits"
)

// EightText is the length of a numbered 8x8 board: a space or a line feed
// follows every cell.
const EightText = 128

// DrawEights numbers 8x8 boards, and writes board i at text[i*pitch:].
func DrawEights(text []byte, pitch int, boards []uint64) {
	if len(boards) > 0 {
		drawEights(text[:(len(boards)-1)*pitch+EightText], pitch, boards)
	}
}

func drawEightsGo(text []byte, pitch int, boards []uint64) {
	const spaces, lastSpaces = 0x2000200020002000, 0x0a00200020002000
	for i, board := range boards {
		out := (*[EightText]byte)(text[i*pitch:])
		above, here := uint64(0), spread(byte(board))
		for at := 0; at < EightText; at += 16 {
			board >>= 8
			below := spread(byte(board))
			sums := above + here + below
			chars := blend(sums<<8+sums+sums>>8+'0'*ones, '*'*ones, here)
			store(out[at:], widen(chars&0xffffffff)|spaces)
			store(out[at+8:], widen(chars>>32)|lastSpaces)
			above, here = here, below
		}
	}
}

// widen puts a zero byte after each of four bytes.
func widen(four uint64) uint64 {
	four = (four | four<<16) & 0x0000ffff0000ffff
	return (four | four<<8) & 0x00ff00ff00ff00ff
}

// A Scan says how far a scanner got.
type Scan struct {
	Items int // the boards or cells that it stored
	Bytes int
	Lines int // the line ends among those bytes
}

// ScanEights reads 8x8 boards, each a line with its count of mines and then a
// line "row col" for each of them. It stops before a board that is faulty, is
// written in any other way, or lies near the end of text.
func ScanEights(boards []uint64, text []byte) Scan {
	fast := scanEights(boards, text)
	rest := scanEightsGo(boards[fast.Items:], text[fast.Bytes:])
	return Scan{fast.Items + rest.Items, fast.Bytes + rest.Bytes, fast.Lines + rest.Lines}
}

// scanEightsGo also takes CRLF, which the vector loops leave to it.
func scanEightsGo(boards []uint64, text []byte) (scan Scan) {
	for scan.Items < len(boards) && len(text)-scan.Bytes >= 4 {
		rest := text[scan.Bytes:]
		count, at := int(rest[0]-'0'), 1
		if count > 9 {
			break
		}
		if digit := rest[1] - '0'; digit <= 9 {
			count, at = count*10+int(digit), 2
		}
		width, pattern := 4, uint32('0'|' '<<8|'0'<<16|'\n'<<24)
		if rest[at] == '\r' {
			at, width, pattern = at+1, 5, '0'|' '<<8|'0'<<16|'\r'<<24
		}
		end := at + 1 + count*width
		if end > len(rest) || rest[at] != '\n' {
			break
		}
		var board uint64
		var wrong uint32
		for at++; at < end; at += width {
			pair := binary.LittleEndian.Uint32(rest[at:]) ^ pattern
			wrong |= pair&^0x00070007 | uint32(rest[at+width-1]^'\n')
			board |= 1 << ((pair<<3 | pair>>16) & 63)
		}
		if wrong != 0 || bits.OnesCount64(board) != count {
			break
		}
		boards[scan.Items] = board
		scan = Scan{scan.Items + 1, scan.Bytes + end, scan.Lines + 1 + count}
	}
	return scan
}
