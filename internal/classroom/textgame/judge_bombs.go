package textgame

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/text"
)

func (j *judge) bombs() report.Requirement {
	r := j.boardSize()
	if r.Result == report.Pass {
		r = j.bombTotal()
	}
	if r.Result == report.Fail && j.guessed {
		why, _, _ := strings.Cut(r.Evidence, "\n")
		return idBombs.unknown(why + " But the answers to its first questions were guessed: give them with --start.")
	}
	return r
}

func (j *judge) boardSize() report.Requirement {
	rows, cols := make([]bool, j.size.Rows), make([]bool, j.size.Cols) // where cells have opened
	for _, g := range j.games {
		for _, t := range g.turns {
			if t.count != noCount {
				rows[t.cell.Row], cols[t.cell.Col] = true, true
			}
		}
	}
	want := j.options.Level.Size
	if j.size != want {
		why := fmt.Sprintf("The board has %d rows and %d columns, not %d and %d.", j.size.Rows, j.size.Cols, want.Rows, want.Cols)
		shown := j.games[0].first
		if len(shown.boards) == 0 && len(j.games[0].turns) > 0 {
			shown = j.games[0].turns[0]
		}
		if slices.Contains(rows, false) || slices.Contains(cols, false) {
			return idBombs.unknown(strings.Replace(why, "has", "seems to have", 1), j.quote(shown, true))
		}
		return idBombs.fail(why, j.quote(shown, true))
	}
	if j.style == nil && want.Rows != want.Cols {
		return idBombs.pass("") // a refusal may mean that the column comes first
	}
	for _, g := range j.games {
		for _, t := range g.unclear {
			isRefusal := func(off *turn) bool { return j.news(off) == j.news(t) && j.news(t) != "" }
			if (!rows[t.cell.Row] || !cols[t.cell.Col]) && j.symbol(t) == "" && slices.ContainsFunc(j.offBoard, isRefusal) {
				return idBombs.fail(fmt.Sprintf("The board is too small: %s is refused as being off it.", t.typed()), j.quote(t, false))
			}
		}
	}
	return idBombs.pass("")
}

// bombTotal counts the bombs from the counts or, where they do not tell, from the
// board that is shown after a loss.
func (j *judge) bombTotal() report.Requirement {
	want := j.options.Level.Mines
	right := idBombs.pass("The board is %v with %s.", j.size, text.Count(want, "bomb"))
	pinned := false
	for _, g := range j.games {
		if !j.is(idCounts, report.Pass) || len(g.mistakes) > 0 {
			continue
		}
		switch total := j.nearestTotal(g.tiles); {
		case total == want:
			pinned = pinned || !j.fits(g.tiles, want-1) && !j.fits(g.tiles, want+1)
		case total != mines.UnknownMines:
			bound := map[bool]string{true: "at most", false: "at least"}[total < want]
			return idBombs.fail(fmt.Sprintf("In one game the counts allow %s %s, not %d.", bound, text.Count(total, "bomb"), want),
				j.showBoard(g))
		}
	}
	if pinned {
		return right
	}
	for _, e := range j.ends {
		if shown := j.shownBombs(e); shown != nil {
			if pinned = true; len(shown) != want {
				return idBombs.fail(fmt.Sprintf("After one loss the board shows %s, not %d.", text.Count(len(shown), "bomb"), want), j.quote(e.end, true))
			}
		}
	}
	if pinned || j.is(idCounts, report.Fail) && slices.ContainsFunc(j.ends, func(e ending) bool { return !e.lost && isPlain(e.game) && covered(e.game)-1 == want }) {
		return right
	}
	return j.notReached(idBombs, "No game got far enough to count the bombs.")
}

// showBoard quotes a game's last board, or its last move if it has none.
func (j *judge) showBoard(g *game) string {
	if j.sentence != nil {
		return j.quote(g.turns[len(g.turns)-1], true)
	}
	return j.showCounts(g, nil, g.end)
}
