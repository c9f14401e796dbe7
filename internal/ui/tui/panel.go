package tui

import (
	"image"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/mines/mines/internal/text"
)

type paragraph struct {
	text  string
	style style
}

// wrap breaks a paragraph between words, or anywhere if a word such as a game
// code would have to be broken anyway.
func (p paragraph) wrap(width int) []string {
	switch {
	case p.text == "":
		return nil
	case length(p.text) <= width:
		return []string{strings.Repeat(" ", (width+1-length(p.text))/2) + p.text}
	case length(p.text[strings.LastIndex(p.text, " ")+1:]) > width:
		return strings.Split(ansi.Hardwrap(p.text, width, false), "\n")
	}
	return strings.Split(ansi.Wrap(p.text, width, ""), "\n")
}

// A panel shows the text under the board, a page at a time if it is long.
type panel struct{ page, pages int }

func (p *panel) more() binding {
	return binding{".", when(p.pages > 1, "more"), "read on, when the text is cut short", func() { p.page++ }}
}

func (p *panel) draw(c *canvas, area image.Rectangle, paragraphs []paragraph) {
	if p.pages = 0; area.Empty() {
		return
	}
	var lines []paragraph
	for _, para := range paragraphs {
		for _, words := range para.wrap(max(1, area.Dx()-1)) { // leaving room for the …
			lines = append(lines, paragraph{words, para.style})
		}
	}
	if len(lines) < area.Dy() {
		area.Min.Y++ // a little air
	}
	if len(lines) == 0 {
		return
	}
	p.pages = (len(lines) + area.Dy() - 1) / area.Dy()
	p.page %= p.pages
	lines = lines[p.page*area.Dy():]
	for i, line := range lines[:min(len(lines), area.Dy())] {
		end := c.write(area.Min.X, area.Min.Y+i, line.text, line.style)
		if i == area.Dy()-1 && len(lines) > area.Dy() {
			c.set(min(end+1, area.Max.X-1), area.Min.Y+i, '…', c.accent)
		}
	}
}

// sentence turns an error's words into a sentence.
func sentence(words string) string { return text.Capital(words) + "." }
