package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// A line is one line of a list: a heading, plain text, or something to choose.
type line struct {
	term, text string // the terms of a list form a column
	heading    bool
	choose     func()
}

// A list is a screen of lines that scrolls: a menu, or a page to read.
type list struct {
	*app
	title    string
	lines    func() []line // called for each frame, so that a menu shows what is set
	keys     []binding     // beside those of every list
	leave    func()
	selected int
	first    int // of the lines in view
	inView   int
}

func (a *app) openPage(title string, lines []line) {
	a.open(&list{app: a, title: title, lines: func() []line { return lines }, leave: a.back})
}

func canChoose(l line) bool { return l.choose != nil }

func (l *list) bindings() []binding {
	lines := l.lines()
	menu := slices.ContainsFunc(lines, canChoose)
	return slices.Concat(l.keys, []binding{
		{keys: "up k shift+tab", do: func() { l.move(-1) }},
		{keys: "down j tab", label: when(len(lines) > l.inView, "scroll"), do: func() { l.move(1) }},
		{keys: "pgup", do: func() { l.move(-l.inView) }},
		{keys: "pgdown", do: func() { l.move(l.inView) }},
		{keys: "home g", do: func() { l.move(-len(lines)) }},
		{keys: "end G", do: func() { l.move(len(lines)) }},
		{keys: "enter space", label: when(menu, "choose"), do: func() {
			if menu {
				lines[l.selected].choose()
			} else {
				l.move(l.inView)
			}
		}},
		{keys: "esc q m ?", label: "back", do: l.leave},
	})
}

// move selects the line so many choices on, or scrolls a page by as many lines.
func (l *list) move(steps int) {
	lines := l.lines()
	if !slices.ContainsFunc(lines, canChoose) {
		l.first = clamp(l.first+steps, 0, len(lines)-l.inView)
		return
	}
	step := clamp(steps, -1, 1)
	for i := l.selected + step; steps != 0 && 0 <= i && i < len(lines); i += step {
		if canChoose(lines[i]) {
			l.selected, steps = i, steps-step
		}
	}
}

func (l *list) point(msg tea.MouseMsg) {
	if _, wheel := msg.(tea.MouseWheelMsg); wheel {
		l.move(wheelStep(msg.Mouse()))
	}
}

func (l *list) draw(c *canvas) {
	lines := l.lines()
	above, below := 2, 2 // the title and the key bar, each with a blank line
	if c.Height() < minHeightForRulers {
		above, below = 0, oneIf(c.Height() >= minHeightForKeys)
	}
	l.inView = clamp(c.Height()-above-below, 1, len(lines))
	if canChoose(lines[l.selected]) {
		l.first = clamp(l.first, l.selected-l.inView+1, l.selected-1) // the line before may be a heading
	}
	l.first = clamp(l.first, 0, len(lines)-l.inView)

	termWidth, width := 0, 0
	for _, line := range lines {
		if line.term != "" {
			termWidth = max(termWidth, length(line.term)+2)
		}
	}
	for _, line := range lines {
		width = max(width, termWidth*oneIf(line.term != "")+length(line.text))
	}
	x, top := max(2, (c.Width()-width)/2), above+max(0, c.Height()-above-below-l.inView)/2
	if above > 0 {
		c.centre(top-above, l.title, c.accent)
	}
	for i := l.first; i < l.first+l.inView; i++ {
		l.drawLine(c, lines[i], i, x, top+i-l.first, termWidth, width)
	}
}

func (l *list) drawLine(c *canvas, line line, index, x, y, termWidth, width int) {
	termLook, look := c.accent, style{}
	if line.heading {
		look = c.strong
	}
	if canChoose(line) {
		termLook = look
		c.addButton(x, x+width, y, func() { l.selected = index; line.choose() })
	}
	if canChoose(line) && index == l.selected {
		termLook, look = c.accent, c.accent
		c.set(x-2, y, '▸', c.accent)
	}
	if line.term != "" {
		c.write(x, y, line.term, termLook)
		x += termWidth
	}
	c.write(x, y, ansi.Truncate(line.text, c.Width()-x, "…"), look)
}
