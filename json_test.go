package mines_test

import (
	"encoding/json"
	"fmt"
	"log"
	"reflect"
	"strings"
	"testing"

	"github.com/mines/mines"
)

func ExamplePosition_MarshalJSON() {
	board, err := mines.ParseBoard("*..", "...")
	if err != nil {
		log.Fatal(err)
	}
	data, err := json.Marshal([]any{board, mines.NewGame(board, mines.Rules{}).Position()})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(data))
	// Output: [["*..","..."],{"position":["###","###"],"mines":1}]
}

func TestValuesSurviveJSON(t *testing.T) {
	board, _ := mines.ParseBoard("*..", "..*")
	known, _ := mines.ParsePosition(2, "F1#", "#2#")
	unknown, _ := mines.ParsePosition(mines.UnknownMines, "#1")
	empty, _ := mines.ParsePosition(0, "#0")
	for _, value := range []any{
		board, mines.Board{}, known, unknown, empty, mines.Position{}, known.AppendTiles(nil),
		board.Measure(), board.Mines(), mines.Expert, mines.FirstAny, mines.Lost, mines.WrongFlag,
		mines.Rules{FlagWin: true}, mines.Move{Action: mines.Chord, Cell: mines.Cell{Row: 1, Col: 2}},
	} {
		data, err := json.Marshal(value)
		if err != nil {
			t.Fatal(err)
		}
		again := reflect.New(reflect.TypeOf(value))
		if err := json.Unmarshal(data, again.Interface()); err != nil || !reflect.DeepEqual(again.Elem().Interface(), value) {
			t.Errorf("%T: %s reads back as %v, %v", value, data, again.Elem(), err)
		}
	}
}

func TestBadJSONNamesTheFault(t *testing.T) {
	for _, test := range []struct {
		into       any
		text, want string
	}{
		{new(mines.Board), `{}`, "expected a board as a list of rows"},
		{new(mines.Board), `[]`, "a board cannot be 0x0"},
		{new(mines.Board), `["*.","."]`, "row 1 has 1 cells"},
		{new(mines.Position), `{}`, "expected a position such as"},
		{new(mines.Position), `["#1"]`, "expected a position such as"},
		{new(mines.Position), `{"position":["#1"],"mines":3}`, "found 3 mines"},
	} {
		if err := json.Unmarshal([]byte(test.text), test.into); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %q", test.text, err, test.want)
		}
	}
}
