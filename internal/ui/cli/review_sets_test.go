package cli

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// wonEVF is a game of one click on the board "*.", in EVF version 0.
func wonEVF(player string) string {
	return "\x00\x80\x01\x02\x00\x01\x10\x00\x00\x00\x01\x00\x00\x00Meta\x00" + player + "\x00\x00\x00\x00\x00\x00\x80" +
		"\x02\x00\x00\x00\x00\x18\x00\x08" + "\x03\x00\x00\x00\x00\x18\x00\x08" + "\xff"
}

func TestSetInAFolder(t *testing.T) {
	data := []byte{0, 0, 0}
	for _, player := range []string{"Ann", "Bo", "cut short"} {
		data = binary.BigEndian.AppendUint32(append(data, "name\x00"...), uint32(len(wonEVF(player))))
		data = append(data, wonEVF(player)...)
	}
	dir := t.TempDir()
	set := filepath.Join(dir, "monday.evfs")
	if err := os.WriteFile(set, data[:len(data)-1], 0o600); err != nil {
		t.Fatal(err)
	}

	games, failures := listGames([]string{dir})
	if len(games) != 2 || len(failures) != 1 || !strings.Contains(failures[0].Error(), "ends within game 3") {
		t.Fatalf("got %d games and %v", len(games), failures)
	}
	for i, player := range []string{"Ann", "Bo"} {
		name := fmt.Sprint(set, "#", i+1)
		if game, err := games[i].load(); err != nil || game.Player != player || game.label != name {
			t.Errorf("listed game %d is %q by %q, %v", i+1, game.label, game.Player, err)
		}
		if file, err := readBoardFile(name, ""); err != nil || file.game.Player != player {
			t.Errorf("%s: got %+v, %v", name, file.game, err)
		}
	}
	if _, err := loadGame(set + "#0"); err == nil {
		t.Error("there is a game 0")
	}
}
