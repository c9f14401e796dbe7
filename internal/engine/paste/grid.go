package paste

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
)

// A run is the lines from..to, which have no title among them.
type run struct{ from, to int }

// A grid is the cells of a position.
type grid struct {
	run
	rows     []row // of equal length
	header   int   // how many labels the columns have, if any
	headerAt int   // the column of the text in which the first of them ends
	labelled bool  // the rows have labels
	stated   *statement
}

func (g grid) size() mines.Size { return mines.Size{Rows: len(g.rows), Cols: len(g.rows[0].fields)} }

// findGrid returns the only run of rows or, of a pasted game, the last board.
func (r *reader) findGrid() (grid, error) {
	runs := r.runs()
	if len(runs) == 0 {
		return grid{}, r.noPosition()
	}
	chosen := runs[0]
	if len(runs) > 1 {
		found := false
		for _, other := range runs {
			switch isBoard := r.hasHeader(other); {
			case isBoard:
				chosen, found = other, true
			case other.to-other.from > 1: // more than a typed move
				return grid{}, r.titleBetween(runs[0])
			}
		}
		if !found {
			return grid{}, r.titleBetween(runs[0])
		}
	}
	g, err := r.readRun(chosen)
	if err != nil {
		return g, err
	}
	return g, r.checkTitles(g)
}

func (r *reader) noPosition() error {
	if len(r.lines) > 0 && strings.HasPrefix(strings.ToLower(strings.TrimSpace(r.lines[0].text)), "ms1") {
		return r.errorf(r.lines[0], "found a game code, expected a position ('mines play --code' plays it)")
	}
	return fmt.Errorf("%s: found no position, expected rows of 0-8, '#' and 'F'", r.name)
}

func (r *reader) titleBetween(first run) error {
	title := r.lines[first.to]
	return r.errorf(title, "found %.40q between rows, expected one position", strings.TrimSpace(title.text))
}

// runs returns the runs that may be a position.
func (r *reader) runs() (runs []run) {
	for i, l := range r.lines {
		switch last := len(runs) - 1; {
		case l.title:
		case last >= 0 && runs[last].to == i:
			runs[last].to++
		default:
			runs = append(runs, run{i, i + 1})
		}
	}
	runs = slices.DeleteFunc(runs, func(u run) bool { // the odds that a game has printed
		return u.to < len(r.lines) && strings.HasPrefix(r.lines[u.to].text, "Key: ") && r.hasHeader(u)
	})
	rest := slices.DeleteFunc(slices.Clone(runs), func(u run) bool { // a rule or a size among titles
		s := r.lines[u.from].text
		return u.to == u.from+1 && (ruleSymbol(s) != "" || strings.Trim(s, ",;\t ") == "" || givesSides(s))
	})
	if len(rest) == 0 {
		return runs
	}
	return rest
}

// readRun reads a run, whose first line may give the size.
func (r *reader) readRun(u run) (grid, error) {
	whole, wholeErr := r.readRows(u)
	first := r.lines[u.from]
	if u.to == u.from+1 || !isBareSize(first.text) || wholeErr == nil && (whole.header > 0 || r.titleGives(whole.size())) {
		return whole, wholeErr
	}
	stated, _ := statementIn(first.text)
	rest, restErr := r.readRows(run{u.from + 1, u.to})
	switch {
	case restErr != nil && (wholeErr != nil || r.Legend.has(blank)) && !stated.plainNumber:
		return rest, restErr
	case restErr != nil:
		return whole, wholeErr
	case !stated.fits(rest.size()) && wholeErr != nil && !stated.plainNumber:
		return rest, r.wrongSize(first, stated, rest.size())
	case !stated.fits(rest.size()):
		return whole, wholeErr
	case wholeErr == nil && !r.Legend.has(blank) && r.looksLikeTheRest(whole.rows):
		return rest, r.errorf(first, "%.40q may be the size or a row: if it is the size, delete it; if it is a row, put the line \"Size: %v\" above it",
			strings.TrimSpace(first.text), whole.size())
	}
	rest.run, rest.stated = u, &stated
	return rest, nil
}

// looksLikeTheRest reports whether the first row is written as the others are.
func (r *reader) looksLikeTheRest(rows []row) bool {
	for _, f := range rows[0].fields {
		if r.kindOf(f.text) != number && !uses(rows[1:], func(s string) bool { return s == f.text }) {
			return false
		}
	}
	return rows[0].style == rows[1].style
}

func uses(rows []row, is func(symbol string) bool) bool {
	return slices.ContainsFunc(rows, func(w row) bool {
		return slices.ContainsFunc(w.fields, func(f field) bool { return is(f.text) })
	})
}

// readRows reads a run of rows, labels and rules.
func (r *reader) readRows(u run) (g grid, err error) {
	const mostBeyond = 10 // labels and frames, beyond the cells of the largest board
	g.run = u
	for _, l := range r.lines[u.from:u.to] {
		g.rows = append(g.rows, r.split(l))
		if rows, cols := len(g.rows), len(g.rows[len(g.rows)-1].fields); rows > 2*mines.MaxSide+mostBeyond || cols > mines.MaxSide+mostBeyond {
			return g, r.errorf(l, "%v", mines.Size{Rows: u.to - u.from, Cols: cols}.Validate())
		}
	}
	for _, step := range []func(*grid) error{r.dropMargins, r.dropLabels, r.dropRules, r.fillBlanks, r.checkShape} {
		if err := step(&g); err != nil {
			return g, err
		}
		if len(g.rows) == 0 {
			return g, r.noPosition()
		}
	}
	return g, nil
}

// ruleSymbol returns the symbol of a line that may be a rule as well as a row of cells, or "".
func ruleSymbol(s string) string {
	for _, symbol := range []string{"-", "_", "*"} {
		if strings.Contains(s, symbol) && len(strings.TrimSpace(s)) > 1 && strings.Trim(s, symbol+"| \t") == "" {
			return symbol
		}
	}
	return ""
}

func (w row) mayBeRule() bool { return ruleSymbol(w.text) != "" }

// dropRules decides for each line of dashes whether it is a frame or covered cells.
func (r *reader) dropRules(g *grid) error {
	others := slices.DeleteFunc(slices.Clone(g.rows), row.mayBeRule)
	if len(others) == 0 || len(others) == len(g.rows) {
		return nil
	}
	model := slices.MaxFunc(others, func(a, b row) int { return len(a.fields) - len(b.fields) })
	hasCovered := uses(others, func(s string) bool {
		return r.kindOf(s) == covered || r.kindOf(s).mayBeCovered() && s != "." && s != blank
	})
	mayBeCell := map[string]bool{} // for each symbol of a rule
	var kept []row
	for i, w := range g.rows {
		symbol := ruleSymbol(w.text)
		if symbol == "" {
			kept = append(kept, w)
			continue
		}
		if _, known := mayBeCell[symbol]; !known {
			mayBeCell[symbol] = !hasCovered || uses(others, func(s string) bool { return s == symbol })
		}
		switch asFrame, asCells := r.readingsOfRule(g, w, model, mayBeCell[symbol]); {
		case asFrame && asCells && !r.titleGives(mines.Size{Rows: len(g.rows), Cols: len(w.fields)}):
			return r.errorf(w.line, "%.40q may be a frame or a row of covered cells: if it is a frame, delete it; if it is cells, give %s",
				strings.TrimSpace(w.text), r.legendFor(symbol, "covered"))
		case asCells:
			kept = append(kept, w)
		case i+1 < len(g.rows):
			g.rows[i+1].gap, g.rows[i+1].ruled = g.rows[i+1].gap+w.gap+1, true
		}
	}
	g.rows = kept
	return nil
}

// readingsOfRule reports what a line of dashes can be, beside a model row of its
// grid. One that is a row but of the wrong length is left to [reader.checkShape].
func (r *reader) readingsOfRule(g *grid, w, model row, mayBeCell bool) (asFrame, asCells bool) {
	symbol := ruleSymbol(w.text)
	fits, alike := len(w.fields) == len(model.fields), w.style == model.style && w.barred == model.barred
	// A Markdown table has a rule as its second line, and no frame above its first.
	asMarkdown := symbol == "-" && w.style == delimited && w.barred && w.line == r.lines[g.from+1] && w.gap == 0 && !r.lines[g.from].ruled
	tile, inLegend := r.Legend[symbol]
	inLegend = inLegend && (tile == mines.Covered || !asMarkdown)
	switch {
	case asMarkdown && strings.Contains(model.text, "| ") && !strings.Contains(w.text, " ") && !r.Legend.has(blank):
		return true, false // the rows pad their cells
	case inLegend && (fits && alike || r.Legend.has(blank) && model.style != delimited && w.barred == model.barred):
		return false, true
	case !mayBeCell && (!fits || !alike || asMarkdown), !alike && (len(w.fields) > len(model.fields) || !fits && model.barred):
		return true, false
	}
	return fits && !inLegend && (!mayBeCell || !alike || asMarkdown), true
}

// checkShape makes sure that the rows are one rectangle.
func (r *reader) checkShape(g *grid) error {
	size := g.size()
	if first := g.rows[0]; size.Rows > 2 && len(g.rows[1].fields) != size.Cols && len(g.rows[1].fields) == len(g.rows[2].fields) && !first.labelled {
		return r.errorf(first.line, "found %.40q, which is no title, size or labels; as a row it has %s, but the next have %d%s",
			strings.TrimSpace(first.text), text.Count(size.Cols, "cell"), len(g.rows[1].fields), r.blankAdvice(g.rows))
	}
	for i, w := range g.rows {
		for col, f := range w.fields {
			if w.labelled || len(w.fields) != size.Cols && r.holdsSeveral(f.text) && !isNumber(strings.Trim(f.text, "-.")) {
				return r.notOneCell(w, i, col)
			}
		}
		if len(w.fields) != size.Cols {
			return r.errorf(w.line, "row %d has %s, expected %d as in the first row%s", i, text.Count(len(w.fields), "cell"), size.Cols, r.blankAdvice(g.rows))
		}
		// Empty lines or rules may stand between all rows, but not part two positions.
		if i > 1 && !g.labelled && w.gap != g.rows[i-1].gap && (i > 2 || !g.rows[1].ruled) {
			return r.errorf(w.line, "found rows parted by an empty line or a rule, expected one position")
		}
	}
	if err := size.Validate(); err != nil {
		return r.errorf(g.rows[0].line, "%v", err)
	}
	if g.header > 0 && g.header != size.Cols && (g.header != size.Cols+1 || !g.labelled) { // a corner may count as well
		return r.errorf(g.rows[0].line, "row 0 has %s, expected %d as the columns' labels have%s", text.Count(size.Cols, "cell"), g.header, r.blankAdvice(g.rows))
	}
	return nil
}

// checkTitles keeps a first or last row with a word in it from being dropped as a title.
func (r *reader) checkTitles(g grid) error {
	spacing := 0
	if len(g.rows) > 1 {
		spacing = g.rows[len(g.rows)-1].gap
	}
	for _, side := range [][2]int{{g.from - 1, g.from}, {g.to, g.to}} {
		at, gapAt := side[0], side[1]
		if at < 0 || at == len(r.lines) || r.lines[gapAt].gap > spacing || at < g.from && (g.header > 0 || g.stated != nil) {
			continue
		}
		title := r.lines[at]
		if _, ok := statementIn(title.text); !ok && r.mayBeRow(g, r.split(title), at == g.to) {
			return r.errorf(title, "found words in the row %.40q, expected only cells (if it is a title, set it off with an empty line)", strings.TrimSpace(title.text))
		}
	}
	return nil
}

// mayBeRow reports whether a title is much like the rows of g.
func (r *reader) mayBeRow(g grid, title row, below bool) bool {
	symbols, cells, width := []string{}, 0, g.size().Cols
	for _, f := range title.fields {
		if symbols = append(symbols, f.text); f.text != blank && !strings.ContainsFunc(f.text, func(char rune) bool { return r.kindOf(string(char)) == unknown }) {
			cells += len([]rune(f.text))
		}
	}
	switch {
	case len(symbols) == 0 || strings.HasPrefix(strings.TrimSpace(title.text), ">") || strings.HasSuffix(title.text, ":"):
		return false
	case g.labelled:
		return below && cells >= width
	case title.style == packed:
		return len(symbols) == width && (len(r.unknownAmong(symbols)) <= 2 || slices.Contains(symbols, "#"))
	}
	sameShape := len(symbols) == width && title.style == g.rows[0].style
	return cells >= max(width-1, 2) || sameShape && (2*cells >= width || hasRepeat(symbols))
}
