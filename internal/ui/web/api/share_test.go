package api

import (
	"testing"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/formats"
)

func TestSharingAGameInPlayCostsItsRecord(t *testing.T) {
	s := startAPI(t)
	p := s.open("fresh", openRequest{})
	s.refuses(p.route("POST", "code"), nil, statusConflict, "open a cell first")
	p.do(input{Kind: "new", Settings: []byte(`{"rows":16,"cols":30,"mines":99}`)}, on("open", cell(4, 4)))
	puzzle, err := formats.ParseCode(call[map[string]string](s, p.route("POST", "code"), nil)["code"])
	check(t, err)
	if puzzle.Board.Level() != mines.Expert || *puzzle.Start != cell(4, 4) || !p.do().Game.Assisted {
		t.Errorf("shared %v from %v, and the game is %+v", puzzle.Board.Level(), puzzle.Start, p.Game)
	}

	known := s.begin("known")
	call[any](s, known.route("POST", "code"), nil)
	if known.do().Game.Assisted {
		t.Error("sharing a board that came from a code made it assisted")
	}
}

func TestBeginnerUntilALevelIsChosen(t *testing.T) {
	s := startAPI(t)
	if rows := s.open("program", openRequest{}).Game.Rows; rows != 10 {
		t.Errorf("a program's first game has %d rows", rows)
	}
	first := s.open("first", openRequest{Beginner: true})
	if first.Game.Rows != 9 {
		t.Errorf("the page's first game has %d rows", first.Game.Rows)
	}
	first.do(input{Kind: "new", Settings: []byte(`{"rows":10,"cols":10,"mines":15}`)}, on("open", cell(4, 4)), input{Kind: "next"})
	if rows := s.open("later", openRequest{Beginner: true, Fresh: true}).Game.Rows; rows != 10 {
		t.Errorf("after a game of 10x10 the next has %d rows", rows)
	}
}
