package mistake

import (
	"io"
	"slices"

	"github.com/mines/mines/internal/classroom/compare"
)

// maxLeftoverCells is the largest board on which the models of leftovers are
// tried, as there are many.
const maxLeftoverCells = 512 * 512

// A Diagnosis says what explains a wrong output.
type Diagnosis struct {
	Mistakes []Mistake // each explains it by itself
	// Spacings are what else differs. Only a mistake tells which entry answers
	// to which, so without one there are none.
	Spacings []compare.Spacing
}

// Diagnose tries every model on an output.
func Diagnose(c *compare.Comparison) Diagnosis {
	if !c.Wrong {
		return Diagnosis{}
	}
	return DiagnoseAmong(c, slices.DeleteFunc(allModels(c.Input.Style), func(m Model) bool {
		return c.Input.SameSize && m.leftovers.needsSizes()
	}))
}

// DiagnoseAmong tries the given models. It names each mistake once.
func DiagnoseAmong(c *compare.Comparison, models []Model) (d Diagnosis) {
	for _, m := range models {
		if slices.ContainsFunc(d.Mistakes, func(known Mistake) bool { return known.ID == m.ID }) {
			continue
		}
		if spacings, ok := m.fit(c); ok {
			if d.Mistakes = append(d.Mistakes, m.Mistake); len(d.Mistakes) == 1 {
				d.Spacings = spacings
			}
		}
	}
	if c.EndsEarly() {
		d.Spacings = c.Spacings
	}
	return d
}

// Shows reports whether the model prints the whole output, white space aside.
func (m Model) Shows(c *compare.Comparison) bool {
	_, ok := m.fit(c)
	return ok
}

func (m Model) fit(c *compare.Comparison) ([]compare.Spacing, bool) {
	if m.ID == cutShort().ID {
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
		return false
	case m.program == nil:
		return in.WrongAt != 1 && in.Largest.Area() <= maxLeftoverCells
	}
	wrong, found, ok := c.WrongCell()
	if !ok || in.Style.SpacesAreCells() {
		return true
	}
	printed := m.program(in.WrongBoard).entries[in.WrongBoard.Size.Index(wrong)].appendTo(nil, in.Style)
	return rune(printed[0]) == found
}

// print writes the model's output for the input of c.
func (m Model) print(w io.Writer, c *compare.Comparison) error {
	program, style := m.program, c.Input.Style
	if program == nil {
		program = m.leftovers.start(c.Input.Largest)
	}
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
