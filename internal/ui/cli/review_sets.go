package cli

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/mines/mines/internal/study/replay"
	"github.com/mines/mines/internal/text"
)

// cutSetMember splits a name such as "monday.evfs#3".
func cutSetMember(name string) (set string, number int, ok bool) {
	i := strings.LastIndexByte(name, '#')
	number, err := strconv.Atoi(name[i+1:])
	set = name[:max(i, 0)]
	return set, number, err == nil && replay.IsSet(set)
}

func loadSetMember(set string, number int) (playedGame, error) {
	games, err := listSet(set)
	if 1 <= number && number <= len(games) {
		return games[number-1].load()
	}
	return playedGame{}, cmp.Or(err, fmt.Errorf("%s: found %s, so there is no game %d", set, text.Count(len(games), "game"), number))
}

// listSet returns the games of a set, or those before a fault in it.
func listSet(set string) (games []listedGame, err error) {
	data, _, err := readInput(set, replay.LimitMB)
	if err != nil {
		return nil, err
	}
	members, err := replay.SplitSet(data, set)
	for i, member := range members {
		games = append(games, listedGame{fmt.Sprint(set, "#", i+1), member})
	}
	return games, err
}
