package tui

import (
	"slices"
	"strings"
)

// A binding ties keys to an action. A screen's list of them is all that its
// input, its key bar and its help are made from, so the three always agree.
type binding struct {
	keys  string // separated by spaces, as Bubble Tea names them
	label string // in the key bar, beside the first key; "" leaves it out
	help  string // on the help page; "" adds the keys to the line before
	do    func()
}

// press sets off the binding of a key, and reports whether it has one.
func press(bindings []binding, key string) bool {
	for _, b := range bindings {
		if slices.Contains(strings.Fields(b.keys), key) {
			b.do()
			return true
		}
	}
	return false
}

// when returns a label for as long as it applies.
func when(applies bool, label string) string {
	if applies {
		return label
	}
	return ""
}

// drawKeys puts the labelled bindings on the last line, as buttons. Where they
// do not all fit, the last one stays: it is the way to the help, or back.
func drawKeys(c *canvas, bindings []binding) {
	const gap = 2
	if c.Height() < minHeightForKeys {
		return
	}
	first := func(b binding) string { return c.keyNames(strings.Fields(b.keys)[0]) }
	width := func(b binding) int { return length(first(b)) + 1 + length(b.label) + gap }
	bindings = slices.DeleteFunc(bindings, func(b binding) bool { return b.label == "" })
	total := -gap
	for _, b := range bindings {
		total += width(b)
	}
	for last := len(bindings) - 1; total > c.Width() && last > 0; last-- {
		total -= width(bindings[last-1])
		bindings = slices.Delete(bindings, last-1, last)
	}
	x, y := max(0, (c.Width()-total)/2), c.Height()-1
	for _, b := range bindings {
		c.addButton(x, c.write(c.write(x, y, first(b), c.accent)+1, y, b.label, style{}), y, b.do)
		x += width(b)
	}
}

// keyNames draws the arrow keys as arrows, where the terminal has them.
func (t *theme) keyNames(keys string) string {
	if t.ascii {
		return keys
	}
	return strings.NewReplacer("pgup", "pgup", "pgdown", "pgdown", "left", "←", "right", "→", "up", "↑", "down", "↓").Replace(keys)
}

// helpLines lists the bindings, a line for each action.
func (t *theme) helpLines(bindings []binding) (lines []line) {
	for _, b := range bindings {
		if b.help != "" {
			lines = append(lines, line{term: t.keyNames(b.keys), text: b.help})
		} else if len(lines) > 0 {
			lines[len(lines)-1].term += ", " + t.keyNames(b.keys)
		}
	}
	return lines
}
