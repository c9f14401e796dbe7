package paste

import (
	"slices"
	"strconv"
	"strings"
)

// Numbers that count along an edge cannot be clues, as the greatest would see
// only cells that the one beside it sees too. But a short stretch of them, such
// as 1 2 3, is more often an impossible position or a part of a board, and is
// read as cells. From this length on they are labels.
const surelyLabels = 4

// A label's value is its number, or letterBase plus its place in A, B, ... Z, AA.
const letterBase = 1 << 20

func labelValue(s string) (value int, ok bool) {
	if len(s) > 1 && strings.ContainsRune("rcRC", rune(s[0])) && isNumber(s[1:]) {
		s = s[1:]
	}
	if len(s) <= 4 && isNumber(s) {
		value, _ = strconv.Atoi(s)
		return value, true
	}
	for _, letter := range strings.ToUpper(s) {
		if letter < 'A' || letter > 'Z' || len(s) > 2 {
			return 0, false
		}
		value = value*26 + int(letter-'A') + 1
	}
	return letterBase + value, s != ""
}

// An edge is labels that count up or down by one.
type edge struct {
	length, least, most int
}

// edgeOf returns as many of the labels as count on from the first.
func edgeOf(labels []field) (e edge) {
	last, step := 0, 1
	for i, label := range labels {
		value, ok := labelValue(label.text)
		if i == 1 && value == last-1 {
			step = -1
		}
		if !ok || i > 0 && value != last+step && (last != 9 || value != 0) { // a ruler may show last digits only
			break
		}
		if i == 0 {
			e.least = value
		}
		last, e = value, edge{i + 1, min(e.least, value), max(e.most, value)}
	}
	return e
}

// fromStart reports whether the labels count from 0, 1 or A.
func (e edge) fromStart() bool { return e.length > 0 && (e.least <= 1 || e.least == letterBase+1) }

// noCells reports whether some label could be no cell.
func (e edge) noCells() bool { return e.length > 1 && e.most > 8 }

func (e edge) sure() bool { return e.noCells() || e.fromStart() && e.length >= surelyLabels }

// headerOf returns the labels of a row that has nothing else, but for a corner before them.
func headerOf(w row) (e edge, corner []field) {
	fields := w.fields
	for len(fields) > 0 && fields[len(fields)-1].text == blank {
		fields = fields[:len(fields)-1]
	}
	if len(fields) == 0 || w.labelled && isNumber(fields[0].text) && w.style != packed {
		return edge{}, nil
	}
	for skip := range min(2, len(fields)) {
		if e = edgeOf(fields[skip:]); e.length == len(fields)-skip {
			return e, fields[:skip]
		}
	}
	return edge{}, nil
}

// hasHeader reports whether a run starts as a game's board does, with labels for its columns and rows.
func (r *reader) hasHeader(u run) bool {
	starts := func(at int) bool {
		w := r.split(r.lines[at])
		return edgeOf(w.fields[:min(1, len(w.fields))]).fromStart() && len(w.fields) > 1
	}
	top, _ := headerOf(r.split(r.lines[u.from]))
	second := u.from + 1
	if second+1 < u.to && ruleSymbol(r.lines[second].text) != "" {
		second++
	}
	return top.fromStart() && second < u.to && starts(second) ||
		starts(u.from) && r.headerInTitle(u, len(r.split(r.lines[u.from]).fields)-1)
}

// headerInTitle reports whether the title above a run ends in so many labels,
// as it does where a prompt is still on their line.
func (r *reader) headerInTitle(u run, count int) bool {
	if u.from == 0 || count < 1 {
		return false
	}
	words := strings.FieldsFunc(r.lines[u.from-1].text, func(char rune) bool { return strings.ContainsRune(" \t|,;", char) })
	var labels []field
	for _, word := range words[max(0, len(words)-count):] {
		labels = append(labels, field{text: word})
	}
	e := edgeOf(labels)
	return e.length == count && e.fromStart() && (count > 1 || strings.HasPrefix(words[0], ">"))
}

// dropLabels takes the labels off the four sides of g.
func (r *reader) dropLabels(g *grid) error {
	rows := slices.DeleteFunc(slices.Clone(g.rows), row.mayBeRule)
	if len(rows) == 0 {
		return nil
	}
	bottom := footerOf(rows)
	if bottom.length > 0 {
		g.remove(rows[len(rows)-1])
		rows, g.header = rows[:len(rows)-1], bottom.length
	}
	rows, err := r.dropHeader(g, rows)
	if err == nil && !g.labelled && len(rows) > 0 {
		g.labelled, err = r.hasRowLabels(g, rows, bottom)
	}
	if err == nil && !g.labelled {
		r.dropRightLabels(g)
	}
	if err != nil || !g.labelled {
		return err
	}
	g.rows = rows // a line of dashes has no label, so it is a rule
	return r.dropRowLabels(g)
}

func (g *grid) remove(w row) {
	g.rows = slices.DeleteFunc(g.rows, func(other row) bool { return other.line == w.line })
}

// footerOf returns the labels under the columns, if the last row is such.
func footerOf(rows []row) edge {
	if len(rows) < 3 {
		return edge{}
	}
	first, last := rows[0], rows[len(rows)-1]
	top, _ := headerOf(first)
	bottom, _ := headerOf(last)
	repeatsHeader := bottom == top && top.length > 1 && len(last.fields) == len(first.fields) && len(first.fields) != len(rows[1].fields)
	if repeatsHeader || bottom.noCells() || bottom.sure() && bottom.least == 0 {
		return bottom
	}
	return edge{}
}

// dropHeader returns the rows under the columns' labels, and notes in g what those show.
func (r *reader) dropHeader(g *grid, rows []row) ([]row, error) {
	first := rows[0]
	top, corner := headerOf(first)
	switch {
	case top.length > 0 && len(rows) > 1 && r.labelsBothWays(first, top, corner, rows[1:]):
		g.labelled = true
	case r.headerInTitle(g.run, len(first.fields)-1) && sideOf(rows).fromStart():
		g.header, g.labelled = len(first.fields)-1, true
		return rows, nil
	case len(g.rows) == 1:
		return rows, nil
	case top.noCells(), top.sure() && top.least == 0, top.length > 1 && top.fromStart() && ruledOff(g.rows):
	case !top.sure() || top.length == surelyLabels: // 1 2 3 4 is still short
		return rows, nil
	case r.Open != 0:
		return rows, r.unlessSized(first, g)
	}
	g.remove(first)
	g.header, g.headerAt = top.length, first.fields[len(corner)].end()
	return rows[1:], nil
}

// hasRowLabels reports whether rows have labels, where no header has shown that.
func (r *reader) hasRowLabels(g *grid, rows []row, bottom edge) (bool, error) {
	side := sideOf(rows)
	switch allSetOff := !slices.ContainsFunc(rows, func(w row) bool { return !w.labelled }); {
	case allSetOff && len(rows) > 1 && (side.length > 1 || side.fromStart()):
		return true, nil
	case side.length < len(rows):
		return false, nil
	case side.noCells(), bottom.length > 0 && bottom.length == len(rows[0].fields)-1:
		return true, nil
	case !side.sure() || !slices.ContainsFunc(rows, isSeparated):
		return false, nil
	case side.least == 1 && r.Open != 0:
		return false, r.unlessSized(rows[0], g)
	}
	return true, nil
}

func isSeparated(w row) bool { return w.style != packed }

// unlessSized refuses numbers that count along an open side, where they can be
// clues, unless a title gives the size that makes them so.
func (r *reader) unlessSized(w row, g *grid) error {
	if r.titleGives(g.size()) {
		return nil
	}
	return r.errorf(w.line, "the numbers that count up from here may be labels or clues: if they are labels, delete them; "+
		"if they are clues, put the line \"Size: %v\" above them", g.size())
}

// ruledOff reports whether a rule sets the first row apart, as a table's header.
func ruledOff(rows []row) bool {
	return len(rows) > 1 && rows[1].ruled && (len(rows) == 2 || !rows[2].ruled)
}

// sideOf returns the labels that the first rows start with.
func sideOf(rows []row) edge {
	var labels []field
	for _, w := range rows {
		if len(w.fields) == 0 {
			break
		}
		labels = append(labels, w.fields[0])
	}
	return edgeOf(labels)
}

// labelsBothWays reports whether a header stands above rows that have labels too.
func (r *reader) labelsBothWays(header row, top edge, corner []field, rows []row) bool {
	side := sideOf(rows)
	whole, longer := side.length == len(rows), len(rows[0].fields) > len(header.fields)
	switch {
	case side.length == 0:
		return false
	case rows[0].labelled:
		return top.fromStart() || top.length > 1
	case r.Legend.has(blank) && header.style != delimited:
		return top.sure() && rows[0].fields[0].end() <= header.fields[len(corner)].at
	case len(rows[0].fields) <= top.length && (len(corner) > 0 || top.least != 0 || side.least != 1):
		// The rows have no room for a label, unless blanks are missing from them.
		return whole && top.sure() && side.sure() && header.style == spaced
	case top.sure() && len(rows[0].fields) > top.length, whole && side.sure():
		return true
	case rows[0].style == packed || len(rows[0].fields) < 2:
		return false
	case longer || len(corner) > 0 && (corner[0].text == blank || r.kindOf(corner[0].text) == unknown):
		return top.fromStart() && side.fromStart() || whole && min(top.length, side.length) > 2
	}
	return whole && min(top.length, side.length) > 2 && top.fromStart() && side.fromStart()
}

// dropRowLabels takes the label off the start of each row, and off its end if all rows repeat it.
func (r *reader) dropRowLabels(g *grid) error {
	if side := sideOf(g.rows); side.length < len(g.rows) {
		w := g.rows[side.length]
		found := ""
		if len(w.fields) > 0 {
			found = w.fields[0].text
		}
		return r.errorf(w.line, "found the row label %.20q, expected the one that follows %q", found, g.rows[max(side.length-1, 0)].fields[0].text)
	}
	repeated := len(g.rows) > 1 && len(g.rows[0].fields) != g.header+1 && !slices.ContainsFunc(g.rows, func(w row) bool {
		return len(w.fields) < 3 || w.fields[len(w.fields)-1].text != w.fields[0].text
	})
	for i := range g.rows {
		w := &g.rows[i]
		w.from = max(w.from, w.fields[0].end())
		if w.fields, w.labelled = w.fields[1:], false; repeated {
			w.to = w.fields[len(w.fields)-1].at - 1
			w.fields = w.fields[:len(w.fields)-1]
		}
	}
	return nil
}

// dropRightLabels takes the labels off the ends of rows that have none before them.
func (r *reader) dropRightLabels(g *grid) {
	var labels []field
	for _, w := range g.rows {
		if len(w.fields) < 2 || !isSeparated(w) {
			return
		}
		labels = append(labels, w.fields[len(w.fields)-1])
	}
	if side := edgeOf(labels); side.length < len(g.rows) || !side.sure() || r.Open != 0 && !side.noCells() {
		return
	}
	for i, label := range labels {
		w := &g.rows[i]
		w.fields, w.to = w.fields[:len(w.fields)-1], label.at-1
	}
}
