package paste

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mines/mines"
)

func (w row) isEmpty() bool {
	return !slices.ContainsFunc(w.fields, func(f field) bool { return f.text != blank })
}

// dropMargins removes the empty rows and columns that a spreadsheet leaves
// around a position, unless they can be cells.
func (r *reader) dropMargins(g *grid) error {
	if g.rows[0].isEmpty() && g.rows[0].barred && len(g.rows) > 2 && (ruledOff(g.rows) || g.rows[1].mayBeRule() && !g.rows[2].mayBeRule()) {
		g.rows = g.rows[1:] // the header that a Markdown table must have
	}
	rows, beside := withoutMargins(g.rows)
	inner := rows
	if len(rows) > 1 {
		if _, corner := headerOf(rows[0]); len(corner) > 0 && corner[0].text == blank {
			inner = rows[1:] // that blank is no cell
		}
	}
	blankIsCell := r.Legend.has(blank) || uses(inner, func(s string) bool { return s == blank })
	mayBeCovered := !uses(inner, func(s string) bool { return r.kindOf(s).mayBeCovered() })
	if !blankIsCell && !mayBeCovered && !mayBorderZeros(beside, inner) {
		g.rows = rows
	}
	return nil
}

// withoutMargins returns the rows inside the empty ones and the empty columns,
// and the fields that lay beside those.
func withoutMargins(all []row) (rows []row, beside []field) {
	rows = slices.Clone(all)
	for len(rows) > 0 && rows[0].isEmpty() {
		if rows = rows[1:]; len(rows) > 0 {
			beside = append(beside, rows[0].fields...)
		}
	}
	for len(rows) > 0 && rows[len(rows)-1].isEmpty() {
		if rows = rows[:len(rows)-1]; len(rows) > 0 {
			beside = append(beside, rows[len(rows)-1].fields...)
		}
	}
	left, right := math.MaxInt, 0
	for _, w := range rows {
		for i, f := range w.fields {
			if f.text != blank && w.style == delimited && !w.mayBeRule() {
				left, right = min(left, i), max(right, i+1)
			}
		}
	}
	for i, w := range rows {
		if w.style != delimited || left >= min(right, len(w.fields)) || w.mayBeRule() && len(w.fields) < right {
			continue
		}
		if left > 0 {
			beside = append(beside, w.fields[left])
		}
		if right < len(w.fields) {
			beside = append(beside, w.fields[right-1])
		}
		rows[i].fields = w.fields[left:min(right, len(w.fields))]
	}
	return rows, beside
}

// mayBorderZeros reports whether the fields at an edge of some rows may have
// open 0s beside them that the rows have no symbol for.
func mayBorderZeros(edge []field, rows []row) bool {
	return !slices.ContainsFunc(edge, func(f field) bool { return f.text != blank && !isNumber(f.text) }) &&
		!uses(rows, func(s string) bool { return s == "0" || s == "." })
}

// fillBlanks finds the cells that are written as spaces, by the columns in
// which the others stand. Unless the legend has a blank, there may be none.
func (r *reader) fillBlanks(g *grid) error {
	if slices.ContainsFunc(g.rows, func(w row) bool { return w.style == delimited }) {
		return nil
	}
	if !r.Legend.has(blank) {
		if top := g.rows[0]; top.spaces == len(top.text) && mayBorderZeros(top.fields, g.rows) {
			return r.errorf(top.line, "the spaces above this row may be an empty line or open 0s: if they are an empty line, delete them; if they are cells, give %s",
				r.legendFor(blank, "0"))
		}
		if i, col := firstHole(g.rows); i >= 0 {
			return r.errorf(g.rows[i].line, "row %d, column %d: the wide gap may be spacing or an empty cell: if it is spacing, close it; if it is a cell, give %s",
				i, col, r.legendFor(blank, "0"))
		}
		return nil
	}
	left, right, from, to := math.MaxInt, 0, math.MaxInt, 0
	isPacked := uses(g.rows, r.holdsSeveral) || r.Legend.has("-")
	for i, w := range g.rows {
		var cells []field
		for _, f := range w.fields {
			if isPacked {
				cells = append(cells, f.symbols()...)
			} else {
				cells = append(cells, f)
			}
		}
		if g.rows[i].fields = cells; len(cells) > 0 {
			left, right = min(left, cells[0].end()), max(right, cells[len(cells)-1].end())
			from, to = min(from, w.from), max(to, w.to)
		}
	}
	if g.headerAt > 0 {
		left = min(left, g.headerAt)
	}
	pitch := 0
	for _, w := range g.rows {
		for _, f := range w.fields {
			pitch = gcd(pitch, f.end()-left)
		}
	}
	if pitch == 0 {
		return r.errorf(g.rows[0].line, "found cells in only one column, so their spacing cannot be told: write some of the empty ones out")
	}
	cols := (right-left)/pitch + 1
	if left == g.headerAt {
		cols = max(cols, g.header)
	} else if left-from > pitch || to-right >= pitch {
		return r.errorf(g.rows[0].line, "the spaces beside all rows may be a margin or empty cells: if they are a margin, delete them; if they are cells, write the outermost ones out")
	}
	if err := (mines.Size{Rows: len(g.rows), Cols: cols}).Validate(); err != nil {
		return r.errorf(g.rows[0].line, "%v", err)
	}
	for i, w := range g.rows {
		g.rows[i].fields = make([]field, cols)
		for _, f := range w.fields {
			g.rows[i].fields[(f.end()-left)/pitch] = f
		}
	}
	return nil
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// firstHole returns the first gap between two cells that has room for a third, or -1.
func firstHole(rows []row) (row, col int) {
	distance := func(a, b field) int { return min(b.at-a.at, b.end()-a.end()) }
	pitch, gap := math.MaxInt/2, math.MaxInt/2
	for _, w := range rows {
		for i := 1; i < len(w.fields) && w.style == spaced; i++ {
			pitch, gap = min(pitch, distance(w.fields[i-1], w.fields[i])), min(gap, w.fields[i].at-w.fields[i-1].end())
		}
	}
	for row, w := range rows {
		for i := 1; i < len(w.fields) && w.style == spaced; i++ {
			if distance(w.fields[i-1], w.fields[i]) >= 2*pitch && w.fields[i].at-w.fields[i-1].end() > 2*gap {
				return row, i
			}
		}
	}
	return -1, -1
}

// blankAdvice is added to an error about rows that may have spaces for cells.
func (r *reader) blankAdvice(rows []row) string {
	indent := func(w row) int { return len(w.text) - len(strings.TrimLeft(w.text, " ")) }
	hasOddSpace := func(w row) bool {
		return w.style != delimited && (w.labelled || indent(w) != indent(rows[0]) || strings.HasSuffix(w.text, " ") ||
			strings.Contains(strings.TrimSpace(w.text), "  ") || w.style == spaced && uses([]row{w}, r.holdsSeveral))
	}
	if r.Legend.has(blank) || !slices.ContainsFunc(rows, hasOddSpace) {
		return ""
	}
	return fmt.Sprintf(" (if a space is an open 0, give %s)", r.legendFor(blank, "0"))
}

func (r *reader) notOneCell(w row, at, col int) error {
	found := w.fields[col].text
	if len(r.lines) == 1 && w.style == spaced && !w.labelled { // as a chat runs lines together
		return r.errorf(w.line, "the spaces in %.40q may part rows or be open 0s: if they part rows, write / for each; if they are cells, give %s",
			strings.TrimSpace(w.text), r.legendFor(blank, "0"))
	}
	if w.labelled {
		found = strings.TrimSpace(w.text)
	}
	return r.errorf(w.line, "row %d, column %d: found %.20q, expected the same separator between all cells or between none%s", at, col, found, r.blankAdvice([]row{w}))
}
