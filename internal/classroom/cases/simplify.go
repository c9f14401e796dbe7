package cases

import (
	"iter"
	"slices"

	"github.com/mines/mines"
)

// SimplerThan yields smaller inputs that are like the given one, and that the task allows.
func (s *Suite) SimplerThan(boards []Board) iter.Seq[[]Board] {
	return func(yield func([]Board) bool) {
		weight := weigh(boards)
		for simpler := range simplifications(boards) {
			if slices.Compare(weigh(simpler), weight) < 0 && !slices.ContainsFunc(simpler, s.forbids) && !yield(simpler) {
				return
			}
		}
	}
}

// weigh orders inputs: by their boards, then cells, then mines, then by how far
// those lie from the top left corner.
func weigh(boards []Board) []int {
	var cells, count, distance int
	for _, b := range boards {
		cells, count = cells+b.Size.Area(), count+len(b.Mines)
		for _, m := range b.Mines {
			distance += b.Size.Index(m)
		}
	}
	return []int{len(boards), cells, count, distance}
}

// simplifications yields inputs like the given one, the largest changes first.
func simplifications(boards []Board) iter.Seq[[]Board] {
	return func(yield func([]Board) bool) {
		for _, times := range []int{1, 2} {
			for _, b := range tinyBoards() {
				if !yield(slices.Repeat([]Board{b}, times)) {
					return
				}
			}
		}
		for _, part := range spans(len(boards))[1:] {
			if !yield(without(boards, part)) {
				return
			}
		}
		for _, changes := range []func(Board) []change{cuts, removals, moves} {
			for i, b := range boards {
				for _, change := range changes(b) {
					if !yield(slices.Replace(slices.Clone(boards), i, i+1, change(b))) {
						return
					}
				}
			}
		}
		// What one board leaves over may show in the next only if they shrink together.
		for _, change := range cuts(boards[0]) {
			all := make([]Board, len(boards))
			for i, b := range boards {
				all[i] = change(b)
			}
			if !yield(all) {
				return
			}
		}
	}
}

// tinyBoards returns the very smallest boards, in order. Most faults show on one.
func tinyBoards() []Board {
	return []Board{
		listed(1, 1, ""), listed(1, 1, "00"),
		listed(1, 2, "00"), listed(2, 1, "00"), listed(1, 2, "01"), listed(2, 1, "10"), listed(1, 2, "00 01"),
		listed(1, 3, "00"), listed(3, 1, "00"), listed(2, 2, "00"), listed(2, 2, "01"),
		listed(boardsSide, boardsSide, "00"), listed(boardsSide, boardsSide, "01"),
	}
}

type span struct{ from, to int }

// spans returns the ranges of n items: all of them, each half, each quarter, and
// so on down to each single one.
func spans(n int) (all []span) {
	for length := n; length > 0; length /= 2 {
		for from := 0; from < n; from += length {
			all = append(all, span{from, min(from+length, n)})
		}
	}
	return all
}

func without[T any](items []T, part span) []T {
	return slices.Concat(items[:part.from], items[part.to:])
}

// A change makes a board simpler.
type change func(Board) Board

// cuts returns the ways to take out rows or columns.
func cuts(b Board) (all []change) {
	for _, rows := range spans(b.Size.Rows) {
		all = append(all, func(b Board) Board { return b.withoutRows(rows) })
	}
	for _, cols := range spans(b.Size.Cols) {
		all = append(all, func(b Board) Board { return b.Turned().withoutRows(cols).Turned() })
	}
	return all
}

func (b Board) withoutRows(rows span) Board {
	gone := min(rows.to, b.Size.Rows) - min(rows.from, b.Size.Rows)
	out := Board{Size: mines.Size{Rows: b.Size.Rows - gone, Cols: b.Size.Cols}}
	for _, m := range b.Mines {
		if m.Row < rows.from {
			out.Mines = append(out.Mines, m)
		} else if m.Row >= rows.to {
			out.Mines = append(out.Mines, cell(m.Row-gone, m.Col))
		}
	}
	return out
}

// removals returns the ways to take away mines.
func removals(b Board) (all []change) {
	for _, part := range spans(len(b.Mines)) {
		all = append(all, func(b Board) Board { return Board{b.Size, without(b.Mines, part)} })
	}
	return all
}

// moves returns the ways to bring some of the mines nearer to the top left corner.
func moves(b Board) (all []change) {
	for _, part := range spans(len(b.Mines)) {
		group, first := b.Mines[part.from:part.to], b.Mines[part.from]
		for _, step := range []mines.Cell{cell(-first.Row, -first.Col), cell(-first.Row, 1-first.Col), cell(-1, 0), cell(0, -1)} {
			all = append(all, func(b Board) Board {
				return b.Moved(b.Size, func(c mines.Cell) mines.Cell {
					if to := cell(c.Row+step.Row, c.Col+step.Col); b.Size.Contains(to) && slices.Contains(group, c) {
						return to
					}
					return c
				})
			})
		}
	}
	return all
}
