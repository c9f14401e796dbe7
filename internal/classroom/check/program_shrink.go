package check

import (
	"fmt"
	"hash/fnv"
	"iter"
	"slices"
	"time"

	"github.com/mines/mines"
)

// Shrinking stops after this long, or after this many runs have timed out.
const (
	shrinkTime     = 30 * time.Second
	shrinkTimeouts = 4
)

// shrink returns the attempt at the smallest input that fails like the given one,
// and whether there was time to find it. It tries no input twice.
func (t *tester) shrink(failed *attempt, suspects []variant) (smallest *attempt, finished bool, err error) {
	tried, timeouts, deadline := map[uint64]bool{}, 0, time.Now().Add(shrinkTime)
	for smallest != failed { // until a round finds no simpler failure
		smallest = failed
		for boards := range t.suite.simplerThan(smallest.boards) {
			if timeouts >= shrinkTimeouts || time.Now().After(deadline) {
				return smallest, false, nil
			}
			key := fingerprint(boards)
			if tried[key] {
				continue
			}
			tried[key] = true
			a, err := t.try(testCase{smallest.name, boards})
			if err != nil {
				return nil, false, err
			}
			if a.verdict == TimeLimit {
				timeouts++
			}
			if a.failsLike(smallest.verdict, suspects) {
				failed = a
				break
			}
		}
	}
	return smallest, true, nil
}

func fingerprint(boards []board) uint64 {
	hash := fnv.New64a()
	fmt.Fprint(hash, boards)
	return hash.Sum64()
}

// simplerThan yields those simplifications that are smaller, and that the task allows.
func (s *Suite) simplerThan(boards []board) iter.Seq[[]board] {
	return func(yield func([]board) bool) {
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
func weigh(boards []board) []int {
	var cells, count, distance int
	for _, b := range boards {
		cells, count = cells+b.size.Area(), count+len(b.mines)
		for _, m := range b.mines {
			distance += b.size.Index(m)
		}
	}
	return []int{len(boards), cells, count, distance}
}

// simplifications yields inputs like the given one, the boldest changes first.
func simplifications(boards []board) iter.Seq[[]board] {
	return func(yield func([]board) bool) {
		for _, times := range []int{1, 2} {
			for _, b := range tinyBoards() {
				if !yield(slices.Repeat([]board{b}, times)) {
					return
				}
			}
		}
		for _, part := range spans(len(boards))[1:] {
			if !yield(without(boards, part)) {
				return
			}
		}
		for _, changes := range []func(board) []change{cuts, removals, moves} {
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
			all := make([]board, len(boards))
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
func tinyBoards() []board {
	return []board{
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
type change func(board) board

// cuts returns the ways to take out rows or columns.
func cuts(b board) (all []change) {
	for _, rows := range spans(b.size.Rows) {
		all = append(all, func(b board) board { return b.withoutRows(rows) })
	}
	for _, cols := range spans(b.size.Cols) {
		all = append(all, func(b board) board { return b.turned().withoutRows(cols).turned() })
	}
	return all
}

func (b board) withoutRows(rows span) board {
	gone := min(rows.to, b.size.Rows) - min(rows.from, b.size.Rows)
	out := board{size: mines.Size{Rows: b.size.Rows - gone, Cols: b.size.Cols}}
	for _, m := range b.mines {
		if m.Row < rows.from {
			out.mines = append(out.mines, m)
		} else if m.Row >= rows.to {
			out.mines = append(out.mines, cell(m.Row-gone, m.Col))
		}
	}
	return out
}

// removals returns the ways to take away mines.
func removals(b board) (all []change) {
	for _, part := range spans(len(b.mines)) {
		all = append(all, func(b board) board { return board{b.size, without(b.mines, part)} })
	}
	return all
}

// moves returns the ways to bring some of the mines nearer to the top left corner.
func moves(b board) (all []change) {
	for _, part := range spans(len(b.mines)) {
		group, first := b.mines[part.from:part.to], b.mines[part.from]
		for _, step := range []mines.Cell{cell(-first.Row, -first.Col), cell(-first.Row, 1-first.Col), cell(-1, 0), cell(0, -1)} {
			all = append(all, func(b board) board {
				return b.moved(b.size, func(c mines.Cell) mines.Cell {
					if to := plus(c, step); b.size.Contains(to) && slices.Contains(group, c) {
						return to
					}
					return c
				})
			})
		}
	}
	return all
}
