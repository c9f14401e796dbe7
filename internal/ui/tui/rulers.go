package tui

import (
	"strconv"

	"github.com/mines/mines"
)

// drawRulers numbers the rows and columns, as hints and reviews name cells.
func (v *viewport) drawRulers(c *canvas) {
	for row := v.corner.Row; row < v.corner.Row+v.inView.Rows; row++ {
		label, look := strconv.Itoa(row), c.dim
		if row == v.cursor.Row {
			look = c.accent
		}
		c.write(v.area.Min.X-1-len(label), v.origin(mines.Cell{Row: row}).Y+(v.cell.Y-1)/2, label, look)
	}
	digits := len(strconv.Itoa(v.size.Cols - 1))
	near := digits/v.cell.X + 1 // how many columns a label needs
	for col := v.corner.Col; col < v.corner.Col+v.inView.Cols; col++ {
		label, look := strconv.Itoa(col), c.dim
		if col == v.cursor.Col {
			look = c.accent
		} else if col%near != 0 || max(col-v.cursor.Col, v.cursor.Col-col) < near {
			continue
		}
		c.write(v.origin(mines.Cell{Col: col}).X+max(0, v.cell.X-len(label))/2, v.area.Min.Y-1, label, look)
	}
}

func (v *viewport) drawScrollBars(c *canvas) {
	bar := func(first, inView, all, length int, draw func(i int, thumb bool)) {
		if inView == all {
			return
		}
		thumb := max(1, length*inView/all)
		from := (length - thumb) * first / (all - inView)
		for i := range length {
			draw(i, from <= i && i < from+thumb)
		}
	}
	looks := [2]style{c.dim, c.accent}
	bar(v.corner.Row, v.inView.Rows, v.size.Rows, v.area.Dy(), func(i int, thumb bool) {
		c.set(v.area.Max.X, v.area.Min.Y+i, []rune("│┃")[oneIf(thumb)], looks[oneIf(thumb)])
	})
	bar(v.corner.Col, v.inView.Cols, v.size.Cols, v.area.Dx(), func(i int, thumb bool) {
		c.set(v.area.Min.X+i, v.area.Max.Y, []rune("─━")[oneIf(thumb)], looks[oneIf(thumb)])
	})
}

// drawHeader writes at both ends of the line above the board and, between them,
// the first of the middles that fits. It returns where that one starts.
func (v *viewport) drawHeader(c *canvas, left, right string, middles ...string) (x int, fits bool) {
	width := min(c.Width(), max(v.area.Dx(), length(middles[0])+2*len("1000 mines  ")))
	start := clamp((v.area.Min.X+v.area.Max.X-width)/2, 0, c.Width()-width)
	from, to := c.write(start, v.header, left, c.strong), start+width-length(right)
	if from < to {
		c.write(to, v.header, right, c.strong)
	}
	for _, middle := range middles {
		if x = start + (width-length(middle))/2; from < x && x+length(middle) < to {
			c.write(x, v.header, middle, style{})
			return x, true
		}
	}
	return 0, false
}
