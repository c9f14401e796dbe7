package tui

import (
	"image"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/mines/mines"
)

// From top to bottom a game has a header, a ruler, the board, a panel of text
// and the key bar. A low terminal gives up all but the board.
const (
	minHeightForHeader = 2
	minHeightForKeys   = 5
	minHeightForRulers = 12
	panelWidth         = 78
	panelLines         = 5 // which leaves Expert its 16 of 24
)

// A viewport is the part of a board that is on screen, and the cursor in it.
type viewport struct {
	size   mines.Size
	cursor mines.Cell
	corner mines.Cell // the top left of those in view

	textLines int // that larger cells must leave for the panel

	// These follow from the terminal's size.
	inView mines.Size
	cell   image.Point     // the characters that a cell takes
	area   image.Rectangle // of the cells in view
	rulers bool
	header int             // its line, or -1
	panel  image.Rectangle // for text
}

func newViewport(size mines.Size) viewport {
	return viewport{size: size, textLines: panelLines, cursor: mines.Cell{Row: size.Rows / 2, Col: size.Cols / 2}}
}

func (v *viewport) scrolls() bool { return v.inView != v.size }

// arrange lays the screen out, with the largest cells that show the whole
// board. The text never moves the board, which may be under the pointer.
func (v *viewport) arrange(width, height int) {
	v.rulers = height >= minHeightForRulers && width >= 2*minHeightForRulers
	header, ruler, keys := oneIf(height >= minHeightForHeader), oneIf(v.rulers), oneIf(height >= minHeightForKeys)
	margin := ruler * (len(strconv.Itoa(v.size.Rows-1)) + 1)
	room := image.Pt(width-margin-ruler, height-header-ruler-keys)

	v.cell = image.Pt(2, 1)
	for _, cell := range []image.Point{{3, 1}, {5, 2}, {7, 3}} {
		if v.size.Cols*cell.X <= room.X && (cell.Y == 1 || v.size.Rows*cell.Y+v.textLines <= room.Y) {
			v.cell = cell
		}
	}
	rows := v.size.Rows
	if rows >= room.Y {
		rows = room.Y - min(panelLines, height/4)
	}
	was := v.inView
	v.inView = mines.Size{Rows: clamp(rows, 1, v.size.Rows), Cols: clamp(room.X/v.cell.X, 1, v.size.Cols)}
	if v.inView != was {
		v.centreOn(v.cursor)
	}

	board := image.Pt(v.inView.Cols*v.cell.X, v.inView.Rows*v.cell.Y)
	spare := max(0, room.Y-board.Y-v.textLines)
	v.header = spare/2 + header - 1 - oneIf(spare >= 2) // with a blank line under it, given room
	corner := image.Pt(clamp((width-board.X)/2, margin, width), spare/2+header+ruler)
	v.area = image.Rectangle{corner, corner.Add(board)}
	side := max(oneIf(v.rulers), (width-max(board.X, panelWidth))/2)
	v.panel = image.Rectangle{image.Pt(side, v.area.Max.Y+oneIf(v.rulers && v.scrolls())), image.Pt(width-side, height-keys)}
}

// cellAt returns the cell under a point of the screen, or one off the board.
func (v *viewport) cellAt(m tea.Mouse) mines.Cell {
	if !image.Pt(m.X, m.Y).In(v.area) {
		return mines.Cell{Row: -1, Col: -1}
	}
	return mines.Cell{Row: v.corner.Row + (m.Y-v.area.Min.Y)/v.cell.Y, Col: v.corner.Col + (m.X-v.area.Min.X)/v.cell.X}
}

// origin returns the top left character of a cell.
func (v *viewport) origin(c mines.Cell) image.Point {
	return v.area.Min.Add(image.Pt((c.Col-v.corner.Col)*v.cell.X, (c.Row-v.corner.Row)*v.cell.Y))
}

// moveTo puts the cursor on the cell nearest to c, and scrolls so that the
// cells around it show.
func (v *viewport) moveTo(c mines.Cell) {
	v.cursor = mines.Cell{Row: clamp(c.Row, 0, v.size.Rows-1), Col: clamp(c.Col, 0, v.size.Cols-1)}
	follow := func(corner, cursor, inView int) int {
		margin := min(2, (inView-1)/2)
		return clamp(corner, cursor+margin+1-inView, cursor-margin)
	}
	v.scrollTo(follow(v.corner.Row, v.cursor.Row, v.inView.Rows), follow(v.corner.Col, v.cursor.Col, v.inView.Cols))
}

func (v *viewport) move(rows, cols int) {
	v.moveTo(mines.Cell{Row: v.cursor.Row + rows, Col: v.cursor.Col + cols})
}

// jumpTo is moveTo, but brings a cell that is out of view to the middle.
func (v *viewport) jumpTo(c mines.Cell) {
	if !v.origin(c).In(v.area) {
		v.centreOn(c)
	}
	v.moveTo(c)
}

func (v *viewport) centreOn(c mines.Cell) { v.scrollTo(c.Row-v.inView.Rows/2, c.Col-v.inView.Cols/2) }

func (v *viewport) scrollTo(row, col int) {
	v.corner = mines.Cell{Row: clamp(row, 0, v.size.Rows-v.inView.Rows), Col: clamp(col, 0, v.size.Cols-v.inView.Cols)}
}

// wheel scrolls, sideways with a modifier key, and takes the cursor along.
func (v *viewport) wheel(m tea.Mouse) {
	step := wheelStep(m)
	if m.Mod != 0 || m.Button == tea.MouseWheelLeft || m.Button == tea.MouseWheelRight {
		v.scrollTo(v.corner.Row, v.corner.Col+step)
	} else {
		v.scrollTo(v.corner.Row+step, v.corner.Col)
	}
	v.cursor.Row = clamp(v.cursor.Row, v.corner.Row, v.corner.Row+v.inView.Rows-1)
	v.cursor.Col = clamp(v.cursor.Col, v.corner.Col, v.corner.Col+v.inView.Cols-1)
}

func wheelStep(m tea.Mouse) int {
	if m.Button == tea.MouseWheelUp || m.Button == tea.MouseWheelLeft {
		return -3
	}
	return 3
}

// oneIf returns 1 for true and 0 for false.
func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
