package mines_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/mines/mines"
)

func mustBoard(t testing.TB, rows string) mines.Board {
	t.Helper()
	b, err := mines.ParseBoard(strings.Split(rows, "/")...)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func moveAt(action mines.Action) func(row, col int) mines.Move {
	return func(row, col int) mines.Move { return mines.Move{Action: action, Cell: mines.Cell{Row: row, Col: col}} }
}

// drawTiles draws a game as front ends see it, with "/" between rows.
func drawTiles(g *mines.Game) string {
	var b strings.Builder
	for c := range g.Level().Size.Cells() {
		if c.Col == 0 && c.Row > 0 {
			b.WriteByte('/')
		}
		b.WriteByte("012345678#F?*X!"[g.Tile(c)])
	}
	return b.String()
}

func TestApply(t *testing.T) {
	reveal, flag, chord, question := moveAt(mines.Reveal), moveAt(mines.Flag), moveAt(mines.Chord), moveAt(mines.Question)
	type moves = []mines.Move
	for _, tc := range []struct {
		name, board string
		rules       mines.Rules
		moves       moves
		err         error // of the last move
		want        string
		status      mines.Status
	}{
		{name: "a 0 opens its neighbours", board: "...*.", moves: moves{reveal(0, 0)}, want: "001##"},
		{name: "no cascade", board: "...*.", rules: mines.Rules{NoCascade: true}, moves: moves{reveal(0, 0)}, want: "0####"},
		{name: "a cascade leaves flags alone", board: "....*", moves: moves{flag(0, 2), reveal(0, 0)}, want: "00F##"},
		{name: "a cascade opens question marks", board: "...*.", moves: moves{question(0, 1), reveal(0, 0)}, want: "001##"},
		{name: "a win flags the mines", board: "..*", moves: moves{reveal(0, 0)}, want: "01F", status: mines.Won},
		{
			name: "a loss shows mines and wrong flags", board: "***..", moves: moves{flag(0, 1), flag(0, 3), reveal(0, 0)},
			want: "XF*!#", status: mines.Lost,
		},
		{name: "flags alone do not win", board: "*.", moves: moves{flag(0, 0)}, want: "F#"},
		{name: "win by flags", board: "*.", rules: mines.Rules{FlagWin: true}, moves: moves{flag(0, 0)}, want: "F#", status: mines.Won},
		{name: "flagging everything is no win", board: "*.", rules: mines.Rules{FlagWin: true}, moves: moves{flag(0, 1), flag(0, 0)}, want: "FF"},
		{
			name: "taking the wrong flag off wins", board: "*.", rules: mines.Rules{FlagWin: true},
			moves: moves{flag(0, 1), flag(0, 0), flag(0, 1)}, want: "F#", status: mines.Won,
		},
		{name: "a chord", board: "*..*.", moves: moves{reveal(0, 1), flag(0, 0), chord(0, 1)}, want: "F11##"},
		{name: "a chord with too few flags", board: "*.*/...", moves: moves{reveal(0, 1), flag(0, 0), chord(0, 1)}, err: mines.ErrFlagCount, want: "F2#/###"},
		{
			name: "a chord with too many flags", board: "*.*/...", moves: moves{reveal(0, 1), flag(0, 0), flag(0, 2), flag(1, 0), chord(0, 1)},
			err: mines.ErrFlagCount, want: "F2F/F##",
		},
		{name: "a chord on a 0", board: "...*.", moves: moves{flag(0, 2), reveal(0, 0), flag(0, 2), chord(0, 1)}, want: "001##"},
		{
			name: "a chord beside a wrong flag loses", board: "*.*/*.*/...", rules: mines.Rules{NoCascade: true},
			moves: moves{reveal(0, 1), reveal(1, 1), reveal(2, 0), reveal(2, 2), flag(2, 1), chord(2, 0)},
			want:  "*4*/X4*/1!1", status: mines.Lost,
		},
		{name: "flag-chord off", board: "*.*.", moves: moves{reveal(0, 1), chord(0, 1)}, err: mines.ErrFlagCount, want: "#2##"},
		{name: "flag-chord on", board: "*.*.", rules: mines.Rules{FlagChord: true}, moves: moves{reveal(0, 1), chord(0, 1)}, want: "F2F#"},
		{name: "a chord on a covered cell", board: "*.", moves: moves{chord(0, 1)}, err: mines.ErrCovered, want: "##"},
		{name: "a chord with nothing to open", board: "..*.", moves: moves{reveal(0, 0), chord(0, 0)}, err: mines.ErrNothingToOpen, want: "01##"},
		{name: "out of range", board: "*.", moves: moves{reveal(-1, 0)}, err: mines.ErrOutOfRange, want: "##"},
		{name: "revealed twice", board: "*..*", moves: moves{reveal(0, 1), reveal(0, 1)}, err: mines.ErrRevealed, want: "#1##"},
		{name: "a flag guards its cell", board: "*.", moves: moves{flag(0, 0), reveal(0, 0)}, err: mines.ErrFlagged, want: "F#"},
		{name: "after the end", board: "*.", moves: moves{reveal(0, 0), reveal(0, 1)}, err: mines.ErrOver, want: "X#", status: mines.Lost},
	} {
		t.Run(tc.name, func(t *testing.T) {
			g := mines.NewGame(mustBoard(t, tc.board), tc.rules)
			var err error
			for _, m := range tc.moves {
				if err != nil {
					t.Fatalf("before %v: %v", m, err)
				}
				err = g.Apply(m)
			}
			if got := drawTiles(g); !errors.Is(err, tc.err) || got != tc.want || g.Status() != tc.status {
				t.Errorf("got %s, %v, error %v; want %s, %v, error %v", got, g.Status(), err, tc.want, tc.status, tc.err)
			}
		})
	}
}

func TestDealerRunsOnceAtTheFirstReveal(t *testing.T) {
	board, failure := mustBoard(t, "*..*."), errors.New("no board")
	var starts []mines.Cell
	g := mines.NewUndealtGame(board.Level(), mines.Rules{}, func(start mines.Cell) (mines.Board, error) {
		if starts = append(starts, start); len(starts) == 1 {
			return mines.Board{}, failure
		}
		return board, nil
	})
	reveal := moveAt(mines.Reveal)
	errs := []error{g.Apply(moveAt(mines.Flag)(0, 0)), g.Apply(reveal(0, 4)), g.Apply(reveal(0, 1)), g.Apply(reveal(0, 2))}
	if !slices.Equal(errs, []error{nil, failure, nil, nil}) || !slices.Equal(starts, []mines.Cell{{0, 4}, {0, 1}}) || drawTiles(g) != "F11##" {
		t.Errorf("errors %v, starts %v, tiles %s", errs, starts, drawTiles(g))
	}
}

func TestLargestOpening(t *testing.T) {
	board, err := mines.NewBoard(mines.Size{Rows: mines.MaxSide, Cols: mines.MaxSide}, []mines.Cell{{0, 0}})
	if err != nil {
		t.Fatal(err)
	}
	g := mines.NewGame(board, mines.Rules{})
	if err := g.Apply(moveAt(mines.Reveal)(500, 500)); err != nil || g.Status() != mines.Won {
		t.Errorf("error %v, status %v", err, g.Status())
	}
}
