package replay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mines/mines"
)

// The tests write one small game in every version of every format. It has 3
// rows of 4 cells with mines at (0,0) and (2,3):
//
//	*1..
//	1111
//	..1*
//
// The player opens (1,1), flags (0,0), wastes a left click on the flag, and
// chords (1,1) with both buttons, which wins after 1.5 s.

// A stroke is a mouse event with the code of RMV and EVF.
type stroke struct{ code, ms, row, col int }

const (
	mv = 1 + iota
	lc
	lr
	rc
	rr
)

func strokes() []stroke {
	return []stroke{
		{lc, 0, 1, 1}, {lr, 100, 1, 1}, {mv, 300, 0, 0}, {rc, 500, 0, 0}, {rr, 600, 0, 0},
		{lc, 700, 0, 0}, {lr, 800, 0, 0}, {lc, 1400, 1, 1}, {rc, 1500, 1, 1}, {rr, 1600, 1, 1},
	}
}

func (s stroke) pixel(cellSize int) (x, y int) { return s.col*cellSize + 5, s.row*cellSize + 7 }

func sampleMines() []mines.Cell { return []mines.Cell{{Row: 0, Col: 0}, {Row: 2, Col: 3}} }

const (
	samplePlayer = "雷 Ann"
	sampleBBBV   = 2
)

type (
	u16 int
	u24 int
	u32 int
)

// pack joins strings, bytes and big-endian numbers; a plain int is one byte.
func pack(fields ...any) []byte {
	var data []byte
	for _, field := range fields {
		switch f := field.(type) {
		case int:
			data = append(data, byte(f))
		case u16:
			data = append(data, byte(f>>8), byte(f))
		case u24:
			data = append(data, byte(f>>16), byte(f>>8), byte(f))
		case u32:
			data = append(data, byte(f>>24), byte(f>>16), byte(f>>8), byte(f))
		case string:
			data = append(data, f...)
		case []byte:
			data = append(data, f...)
		default:
			panic(fmt.Sprintf("cannot pack a %T", field))
		}
	}
	return data
}

func zeros(n int) []byte { return make([]byte, n) }

func counted(s string) []byte { return pack(len(s), s) }

func listedMines(origin int) []byte {
	data := pack(4, 3, u16(2))
	for _, c := range sampleMines() {
		data = pack(data, c.Col+origin, c.Row+origin)
	}
	return data
}

func avfFile(codes map[int]int, extraLines string) []byte {
	data := pack(52, "[0|x", 6, 3, 2, u16(2), 1, 1, 3, 4, "private [x", 127, 9, "[3|W4H3M2|start|end|B2T2.50]", 7, 7, 7, 7, 7)
	for _, s := range strokes() {
		x, y := s.pixel(16)
		data = pack(data, codes[s.code], x>>8, s.ms/1000+1, x, s.ms%1000/10, y>>8, 0, y)
	}
	return pack(data, zeros(8), "more\rcs=", strings.Repeat("\r", 17), extraLines, samplePlayer, "\rMinesweeper Arbiter 0.52.3. Copyright \xa9")
}

func rmvFile(version, mode, result int) []byte {
	cellSize, left, top := 24, 0, 0
	var events []byte
	if version == 1 {
		cellSize, left, top = 16, 12, 56
		events = pack(0, u32(7))
	}
	for _, s := range strokes()[1:] {
		x, y := s.pixel(cellSize)
		events = pack(events, s.code, u24(s.ms), 0, u16(x+left), u16(y+top), 9, s.col, s.row)
		if version == 2 {
			events = pack(events, 28, 0, 0xF1)
		}
	}
	player, program := pack(u16(2), counted(""), counted(samplePlayer)), pack("Viennasweeper")
	board, events := pack(u32(0), listedMines(0)), pack(events, result, u24(1500))
	length := func(section []byte) u16 { return u16(len(section)) }
	if version == 1 {
		summary := pack("\nLEVEL:Custom#3BV:2#\n")
		return pack("*rmv", u16(1), u32(0), length(summary), length(program), length(player), length(board), u16(0), u16(4), u32(len(events)), u16(2),
			summary, program, player, board, 0, 0, mode, 3, events, "cs")
	}
	return pack("*rmv", u16(2), 1, 5, u32(0), length(program), length(player), length(board), u16(2), u16(7), u16(2), u32(len(events)), u16(2),
		program, player, board, u16(0), 0, 0, mode, 3, sampleBBBV, 0, cellSize, u16(0), events, "cs")
}

// evfFile writes each press and release as "changed" if toggles is set.
func evfFile(version, mode int, toggles bool) []byte {
	data := pack(version, evfWon|evfConverted*(version/4))
	if version >= 3 {
		data = pack(data, 0)
	}
	data = pack(data, 3, 4, u16(2), 20, u16(mode), u16(sampleBBBV))
	bitmap := pack(0b1000_0000, 0b0001_0000)
	code := func(s stroke) int {
		if toggles && s.code != mv {
			return 9 + s.code/2
		}
		return s.code
	}
	if version < 4 {
		data = pack(data, u24(1500), "Meta\x00", samplePlayer, zeros(6+version/2), bitmap)
		for _, s := range strokes() {
			x, y := s.pixel(20)
			data = pack(data, code(s), u24(s.ms), u16(x), u16(y))
		}
		if version%2 == 0 {
			return pack(data, 255)
		}
		return pack(data, 0, zeros(32))
	}
	data = pack(data, u32(1500), "XX", zeros(16), "Meta\x00converter\x00gbk\x00", samplePlayer, zeros(3), u16(2), "id", bitmap, u16(1), "pluck\x00")
	var last stroke
	var lastX, lastY int
	for _, s := range strokes() {
		x, y := s.pixel(20)
		// The gap is spread over a pause, a cell's new look and two measures.
		if gap := s.ms - last.ms; gap > 0 {
			data = pack(data, 255, u16(gap-3), 100, 1, s.row, s.col, 200, 1, u16(10000), zeros(8), 201, 1, u16(10000), "text\x00")
		}
		data = pack(data, code(s), 0, u16(x-lastX), u16(y-lastY))
		last, lastX, lastY = s, x, y
	}
	return pack(data, 82, 0, 0, u16(2), "cs")
}

func samples() []sample {
	var list []sample
	var held buttons
	for _, s := range strokes() {
		held.follow(numberedKind(s.code))
		x, y := s.pixel(16)
		list = append(list, sample{s.ms, x, y, held})
	}
	return list
}

func (s sample) bits(l, m, r int) (bits int) {
	for b, value := range []int{left: l, middle: m, right: r} {
		if s.held[b] {
			bits |= value
		}
	}
	return bits
}

// mvfFile writes the banner of a year from 2005 to 2008, or none for year 0.
func mvfFile(year int) []byte {
	const key = 12345
	data, width, figures := zeros(7), 5, pack(u16(sampleBBBV), zeros(8))
	if year > 0 {
		version := "version 0.97 beta"
		if year == 2006 || year == 2007 {
			version, width, figures = "2006 release 1", 6, nil
		}
		data = pack(counted("Minesweeper Clone"), counted(fmt.Sprint("2004-", year)), zeros(25), counted(version), zeros(3))
	}
	data = pack(data, zeros(7), 4, 1, zeros(3), figures, 0, listedMines(1), counted(samplePlayer), u16(key), u24(len(samples())))
	for _, s := range samples() {
		plain := s.bits(4, 2, 1) | s.y<<3 | s.x<<12 | s.ms%1000/10<<21 | s.ms/1000<<28
		if width == 6 {
			plain = s.bits(4, 2, 1) | (s.y+32)<<3 | (s.x+32)<<14 | s.ms<<25
		}
		stored := zeros(width)
		for i, to := range mvfBitOrder(key, width) {
			stored[to/8] |= byte(plain>>i&1) << (to % 8)
		}
		data = pack(data, stored)
	}
	return data
}

// oldestMVFFile leaves out the last release, as Clone does.
func oldestMVFFile(nameSize int, checksum []byte) []byte {
	data := pack(listedMines(0), 0, 0)
	list := samples()
	list[8].ms = 1600
	for _, s := range slices.Delete(list, 9, 10) {
		data = pack(data, s.ms/1000, s.ms%1000/10, s.bits(1, 2, 4), u16(s.x), u16(s.y), 0)
	}
	return pack(data, zeros(8), u16(1), 60, (samplePlayer + strings.Repeat(" ", 100))[:nameSize], checksum)
}

const rawvfText = `RawVF_Version: Rev6
Player: ` + samplePlayer + `
Width: 4
Height: 3
Mines: 2
Time: 1.500
Board:
*000
0000
000*
Events:
-0.100 lc 2 2 (21 23)
0.000 start
0.000 lr 2 2 (21 23)
number1 2 2
0.200 mv (-3 7) ()
0.400 rc (5 7)
0.500 rr (5 7)
0.600 lc (5 7)
0.700 lr (5 7)
1.300 lc (21 23)
1.400 rc (21 23) (l)
1.500 rr (21 23)
1.500 won
`

func evfsFile(games ...[]byte) []byte {
	data := pack(0, u16(2))
	for _, game := range games {
		data = pack(data, "name\x00", u32(len(game)), game, "cs")
	}
	return data
}

// sampleFiles returns the game in each form, by file name.
func sampleFiles() map[string][]byte {
	files := map[string][]byte{
		"0.52.avf":         avfFile(map[int]int{mv: 1, lc: 3, lr: 5, rc: 9, rr: 17}, "RealTime: 1.50\rSkin: 3.1\r"),
		"0.45.avf":         avfFile(map[int]int{mv: 1, lc: 3, lr: 21, rc: 9, rr: 145}, ""),
		"1.rmv":            rmvFile(1, 0, 16),
		"2.rmv":            rmvFile(2, 10, 16),
		"toggles-3.evf":    evfFile(3, 0, true),
		"toggles-4.evf":    evfFile(4, 0, true),
		"0.96.mvf":         oldestMVFFile(100, zeros(22)),
		"0.8.mvf":          oldestMVFFile(100, pack("0123456789")),
		"nameless-0.7.mvf": oldestMVFFile(0, pack("0123456789")),
		"one.evfs":         evfsFile(evfFile(4, 0, false)),
		"text.rawvf":       []byte(rawvfText),
	}
	for version := range evfNewest + 1 {
		files[fmt.Sprint(version, ".evf")] = evfFile(version, 0, false)
	}
	for _, year := range []int{0, 2005, 2006, 2007, 2008} {
		files[fmt.Sprint(year, ".mvf")] = mvfFile(year)
	}
	return files
}
