package mistake

import (
	"io"
	"slices"

	"github.com/mines/mines/internal/classroom/compare"
)

const (
	// maxLeftoverCells is the largest board on which the models of leftovers are
	// tried, as there are many.
	maxLeftoverCells = 512 * 512
	// The thousands of pairs are tried on an input of at most so many cells, if its
	// wrong board is small. On too few cells, some pair would fit by chance.
	minPairCells, maxPairCells, maxPairBoard = 100, 1 << 16, 32 * 32
)

// A Diagnosis says what explains a wrong output.
type Diagnosis struct {
	Mistakes []Mistake // each explains it, by itself or with those after it that have Also
	// Spacings are what else differs. Only a mistake tells which entry answers
	// to which, so without one there are none.
	Spacings []compare.Spacing
}

// Diagnose tries every model on an output, and then every two together.
func Diagnose(c *compare.Comparison) Diagnosis {
	if !c.Wrong {
		return Diagnosis{}
	}
	models := slices.DeleteFunc(allModels(c.Input.Style), func(m Model) bool { return c.Input.SameSize && m.leftovers.needsSizes() })
	d := DiagnoseAmong(c, models)
	if in := &c.Input; len(d.Mistakes) > 0 || in.Cells < minPairCells || in.Cells > maxPairCells || in.WrongBoard.Size.Area() > maxPairBoard {
		return d
	}
	var fitting []Model
	for pair := range pairs(models) {
		if pair.fits(c) {
			if fitting = append(fitting, pair); !slices.EqualFunc(pair.mistakes(), fitting[0].mistakes(), sameKind) {
				return d // the output does not tell which two it is
			}
		}
	}
	return DiagnoseAmong(c, fitting)
}

func sameKind(a, b Mistake) bool { return a.ID == b.ID }

// DiagnoseAmong tries the given models. It names each mistake once, and one pair at most.
func DiagnoseAmong(c *compare.Comparison, models []Model) (d Diagnosis) {
	for _, m := range models {
		if slices.ContainsFunc(d.Mistakes, func(known Mistake) bool { return known.ID == m.ID || known.Also }) {
			continue
		}
		if spacings, ok := m.fit(c); ok {
			if len(d.Mistakes) == 0 {
				d.Spacings = spacings
			}
			d.Mistakes = append(d.Mistakes, m.mistakes()...)
		}
	}
	if c.EndsEarly() {
		d.Spacings = c.Spacings
	}
	return d
}

// Shows reports whether the model prints the whole output, white space aside,
// and needs each of its mistakes to do so.
func (m Model) Shows(c *compare.Comparison) bool {
	return m.fits(c) && !slices.ContainsFunc(m.parts, func(part Model) bool { return part.fits(c) })
}

func (m Model) fits(c *compare.Comparison) bool {
	_, ok := m.fit(c)
	return ok
}

func (m Model) fit(c *compare.Comparison) ([]compare.Spacing, bool) {
	if m.IsCutShort() {
		return c.Spacings, !c.Wrong || c.EndsEarly()
	}
	if !c.Input.HasBoards() || !m.mightFit(c) {
		return nil, false
	}
	return c.Matches(func(w io.Writer) error { return m.print(w, c) })
}

// mightFit rules out a model that is right where the output is wrong, which
// spares printing all the boards before that place.
func (m Model) mightFit(c *compare.Comparison) bool {
	in := &c.Input
	switch {
	case !c.Wrong:
		return true
	case c.EndsEarly() && !in.Style.SpacesAreCells():
		return m.misprint != nil // which may leave out the end
	case m.leftovers != nil:
		return (in.WrongAt != 1 || m.parts != nil) && in.Largest.Area() <= maxLeftoverCells
	}
	wrong, found, ok := c.WrongCell()
	if !ok || in.Style.SpacesAreCells() {
		return true
	}
	board := in.WrongBoard
	if m.place == nil && m.target == nil && m.count == nil && m.misprint == nil { // only the mines round the cell matter
		board.Mines = nil
		for _, c := range in.WrongBoard.Mines {
			if max(c.Row-wrong.Row, wrong.Row-c.Row, c.Col-wrong.Col, wrong.Col-c.Col) <= 1 {
				board.Mines = append(board.Mines, c)
			}
		}
	}
	// The model's board may have another shape, so the entry is found by its place in the text.
	printed, i := m.start(in.Largest)(board).entries, board.Size.Index(wrong)
	return len(printed) != board.Size.Area() || rune(printed[i].appendTo(nil, in.Style)[0]) == found
}

// print writes the model's output for the input of c.
func (m Model) print(w io.Writer, c *compare.Comparison) error {
	program, style := m.start(c.Input.Largest), c.Input.Style
	var text []byte
	printed := 0
	for b := range c.Boards() {
		text = style.Format.AppendBefore(text[:0], printed, 1+m.headerShift)
		text = style.Format.AppendAfter(program(b).appendTo(text, style))
		printed++
		if _, err := w.Write(text); err != nil {
			return err
		}
	}
	return nil
}
