package formats

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A pasteGrid is the lines from..to of a paste, which are the position's rows.
type pasteGrid struct {
	from, to int
	cols     int  // as the header line has it, or 0 without one
	labelled bool // each row starts with its number
	base     int  // the first label
}

// findGrid returns the last run of rows under a header of column numbers, or
// else the only run of rows.
func (p *paste) findGrid() (pasteGrid, error) {
	var runs []pasteGrid
	for i, line := range p.lines {
		switch last := len(runs) - 1; {
		case line.prose:
		case last >= 0 && runs[last].to == i:
			runs[last].to++
		default:
			runs = append(runs, pasteGrid{from: i, to: i + 1})
		}
	}
	if len(runs) == 0 && len(p.lines) > 0 && countCodes(p.lines[0].text) > 0 {
		return pasteGrid{}, p.errorf(0, "found a game code, expected a position ('mines play --code' plays it)")
	} else if len(runs) == 0 {
		return pasteGrid{}, fmt.Errorf("%s: found no position, expected rows of 0-8, '#' and 'F'", p.name)
	}
	for _, run := range slices.Backward(runs) {
		isHeatMap := run.to < len(p.lines) && strings.HasPrefix(p.lines[run.to].text, "Key: ")
		if grid, ok := p.underHeader(run); ok && !isHeatMap {
			return grid, p.checkNoRowAt(grid.to, grid)
		}
	}
	if len(runs) > 1 {
		return pasteGrid{}, p.errorf(runs[0].to, "found %.40q between rows, expected one position", p.lines[runs[0].to].text)
	}
	return p.withoutHeader(runs[0])
}

// underHeader reads a run as column numbers above numbered rows. No grid of
// cells can pass for that, as the rows are one field longer than the header.
func (p *paste) underHeader(run pasteGrid) (pasteGrid, bool) {
	// A prompt that is still on the header's line makes prose of it.
	for _, header := range []int{run.from, run.from - 1} {
		if header < 0 || header+1 == run.to {
			continue
		}
		label, cells, _ := strings.Cut(p.lines[header+1].text, " ")
		base := strings.Index("01", label)
		cols := len([]rune(strings.ReplaceAll(cells, " ", "")))
		if len(label) != 1 || base < 0 || cols == 0 {
			continue
		}
		line := p.lines[header]
		corner, ok := strings.CutSuffix(strings.ReplaceAll(line.text, " ", ""), counting(base, cols))
		if ok && (corner == "" || line.prose) {
			return pasteGrid{from: header + 1, to: run.to, cols: cols, labelled: true, base: base}, true
		}
	}
	return pasteGrid{}, false
}

// withoutHeader checks a run that should be nothing but rows.
func (p *paste) withoutHeader(run pasteGrid) (pasteGrid, error) {
	rows := p.lines[run.from:run.to]
	// An edge that counts up this far, from 0 or from 1, cannot be clues: its
	// last cell would have more mines than covered neighbours.
	const surelyLabels = 4
	run.labelled = len(rows) >= surelyLabels
	if run.labelled && strings.HasPrefix(rows[0].text, "1 ") {
		run.base = 1
	}
	for i, row := range rows {
		run.labelled = run.labelled && strings.HasPrefix(row.text, strconv.Itoa(run.base+i)+" ")
	}
	// Blank lines may double-space the rows, but not part two positions.
	for i := 2; i < len(rows); i++ {
		if rows[i].number-rows[i-1].number != rows[1].number-rows[0].number {
			return run, p.errorf(run.from+i, "found rows parted by an empty line, expected one position")
		}
	}
	return run, cmp.Or(p.checkNoRowAt(run.from-1, run), p.checkNoRowAt(run.to, run))
}

// checkNoRowAt keeps a first or last row with a word in it from being dropped as prose.
func (p *paste) checkNoRowAt(line int, grid pasteGrid) error {
	if line < 0 || line >= len(p.lines) {
		return nil
	}
	words := p.lines[line].text
	width, cells := len(strings.ReplaceAll(p.lines[grid.from].text, " ", "")), 0
	for field := range strings.SplitSeq(words, " ") {
		if _, err := rowTiles(field); err == nil {
			cells += len(field)
		}
	}
	isRow := cells >= max(width-1, 2) || len(words) == width && !strings.Contains(words, " ") && strings.ContainsAny(words, "#12345678")
	if grid.labelled {
		isRow = strings.HasPrefix(words, strconv.Itoa(grid.base+line-grid.from)+" ")
	}
	if _, _, isTotal := statedLevel(words); isTotal || !isRow {
		return nil
	}
	return p.errorf(line, "found words in the row %.40q, expected only cells", words)
}

// counting returns n numbers from base on, with nothing between them.
func counting(base, n int) string {
	var digits []byte
	for i := range n {
		digits = strconv.AppendInt(digits, int64(base+i), 10)
	}
	return string(digits)
}
