package tui

import (
	"cmp"
	"image"
	"image/color"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// A style is how a character looks. A nil colour is the terminal's own.
type style struct {
	fg, bg                          color.Color
	bold, faint, underline, reverse bool
}

// over returns s with the colours of base where it has none, and with its underline.
func (s style) over(base style) style {
	s.fg, s.bg, s.underline = cmp.Or(s.fg, base.fg), cmp.Or(s.bg, base.bg), s.underline || base.underline
	return s
}

func (s style) sequence() string {
	codes := ansi.Style{}.Reset()
	if s.fg != nil {
		codes = codes.ForegroundColor(s.fg)
	}
	if s.bg != nil {
		codes = codes.BackgroundColor(s.bg)
	}
	if s.bold {
		codes = codes.Bold()
	}
	if s.faint {
		codes = codes.Faint()
	}
	if s.underline {
		codes = codes.Underline(true)
	}
	if s.reverse {
		codes = codes.Reverse(true)
	}
	return codes.String()
}

// A canvas is one frame. Whatever falls outside it is dropped, so drawing code
// works on a terminal of any size.
type canvas struct {
	*theme
	width, height int
	cells         []canvasCell
	buttons       []button
}

type canvasCell struct {
	char  rune // 0 for a blank
	style style
}

// A button is a part of the frame that a left click sets off.
type button struct {
	area  image.Rectangle
	press func()
}

func newCanvas(size image.Point, t *theme) *canvas {
	return &canvas{theme: t, width: size.X, height: size.Y, cells: make([]canvasCell, size.X*size.Y)}
}

func (c *canvas) set(x, y int, char rune, s style) {
	if x < 0 || x >= c.width || y < 0 || y >= c.height {
		return
	}
	if c.ascii {
		char = toASCII(char)
	}
	c.cells[y*c.width+x] = canvasCell{char, s}
}

// write draws text and returns the column after it.
func (c *canvas) write(x, y int, text string, s style) int {
	for _, char := range text {
		c.set(x, y, char, s)
		x++
	}
	return x
}

// centre draws text in the middle of a line, or from its start if it is too long.
func (c *canvas) centre(y int, text string, s style) {
	c.write(max(0, (c.width-length(text))/2), y, text, s)
}

func (c *canvas) addButton(from, to, y int, press func()) {
	c.buttons = append(c.buttons, button{image.Rect(from, y, to, y+1), press})
}

func (c *canvas) String() string {
	var b strings.Builder
	sequences := map[style]string{}
	for y := range c.height {
		if y > 0 {
			b.WriteByte('\n')
		}
		row, pen := c.cells[y*c.width:(y+1)*c.width], style{}
		for len(row) > 0 && row[len(row)-1].char == 0 {
			row = row[:len(row)-1]
		}
		for _, cell := range row {
			if cell.style != pen {
				if pen = cell.style; sequences[pen] == "" {
					sequences[pen] = pen.sequence()
				}
				b.WriteString(sequences[pen])
			}
			b.WriteRune(cmp.Or(cell.char, ' '))
		}
		b.WriteString(ansi.ResetStyle)
	}
	return b.String()
}

// toASCII returns the stand-in for a character that the game draws.
func toASCII(char rune) rune {
	const (
		drawn = "■·⚑●✱✗□✓◎◂▸─━│┃…▁▂▃▄▅▆▇█"
		plain = "#.F*@X+SG<>-=|#~_.-:=+*#"
	)
	if char <= unicode.MaxASCII {
		return char
	}
	if before, _, found := strings.Cut(drawn, string(char)); found {
		return rune(plain[length(before)])
	}
	return '?'
}

func length(text string) int { return utf8.RuneCountInString(text) }

// clamp returns the nearest to n from low to high, or low if high is less.
func clamp(n, low, high int) int { return max(low, min(n, high)) }
