package tui

import (
	"cmp"
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
)

// A style is how a character looks. A nil colour is the terminal's own.
type style uv.Style

// over returns s with the colours and the underline of base where it has none.
func (s style) over(base style) style {
	s.Fg, s.Bg, s.Underline = cmp.Or(s.Fg, base.Fg), cmp.Or(s.Bg, base.Bg), cmp.Or(s.Underline, base.Underline)
	return s
}

// A canvas is one frame, with its buttons. Whatever falls outside it is dropped,
// so drawing code works on a terminal of any size.
type canvas struct {
	*theme
	uv.Buffer
	buttons []button
}

// A button is a part of the frame that a left click sets off.
type button struct {
	area  image.Rectangle
	press func()
}

// reset makes the canvas blank. It keeps the cells' memory, a megabyte on a large terminal.
func (c *canvas) reset(size image.Point, t *theme) {
	c.theme, c.buttons = t, nil
	c.Resize(size.X, size.Y)
	c.Clear()
}

// set draws a character in one column.
func (c *canvas) set(x, y int, char rune, s style) {
	if !unicode.IsGraphic(char) { // from a path or a stored text, and it could steer the terminal
		char = '?'
	} else if c.ascii {
		char = toASCII(char)
	}
	c.SetCell(x, y, &uv.Cell{Content: string(char), Width: 1, Style: uv.Style(s)})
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
	c.write(max(0, (c.Width()-length(text))/2), y, text, s)
}

func (c *canvas) addButton(from, to, y int, press func()) {
	c.buttons = append(c.buttons, button{image.Rect(from, y, to, y+1), press})
}

// toASCII returns the stand-in for a character that the game draws.
func toASCII(char rune) rune {
	const (
		drawn = "■·⚑●✱✗□◇◆✓◎◂▸─━│┃…▁▂▃▄▅▆▇█"
		plain = "#.F*@X+smSG<>-=|#~_.-:=+*#"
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
