package paste

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/mines/mines"
)

// A Legend says what some symbols stand for. It overrules the usual meanings.
type Legend map[string]mines.Tile

// blank is the symbol of an empty cell, and blankName its name in a legend.
const blank, blankName = "", "blank"

// UnmarshalText adds entries such as "E=covered,B=0,P=flag,blank=0".
func (l *Legend) UnmarshalText(entries []byte) error {
	isGap := func(char rune) bool { return char == ',' || unicode.IsSpace(char) }
	for entry := range strings.FieldsFuncSeq(strings.ReplaceAll(string(entries), " = ", "="), isGap) {
		at := strings.LastIndex(entry, "=")
		if at < 0 {
			return fmt.Errorf("found %.40q in the legend, expected SYMBOL=MEANING, such as E=covered", entry)
		}
		if err := l.add(entry[:at], entry[at+1:]); err != nil {
			return err
		}
	}
	return nil
}

// MarshalText writes what [Legend.UnmarshalText] reads.
func (l Legend) MarshalText() ([]byte, error) {
	var entries []string
	for _, symbol := range slices.Sorted(maps.Keys(l)) {
		entries = append(entries, fmt.Sprintf("%s=%c", symbol, "012345678#F"[l[symbol]]))
	}
	return []byte(strings.Join(entries, ",")), nil
}

// UnmarshalJSON adds the entries of a string, or of an object such as {"E":"covered","B":0}.
func (l *Legend) UnmarshalJSON(data []byte) error {
	var entries string
	var object map[string]any
	if json.Unmarshal(data, &entries) == nil {
		return l.UnmarshalText([]byte(entries))
	} else if json.Unmarshal(data, &object) != nil {
		return fmt.Errorf(`found %.40q, expected a legend such as "E=covered,B=0"`, data)
	}
	for _, symbol := range slices.Sorted(maps.Keys(object)) {
		if err := l.add(symbol, fmt.Sprint(object[symbol])); err != nil {
			return err
		}
	}
	return nil
}

func (l *Legend) add(symbol, meaning string) error {
	tile, ok := map[string]mines.Tile{
		"covered": mines.Covered, "hidden": mines.Covered, "flag": mines.Flagged, "mine": mines.Flagged,
	}[strings.ToLower(meaning)]
	if len(meaning) == 1 {
		tile, ok = mines.ParseTile(rune(meaning[0]))
	}
	if !ok {
		return fmt.Errorf("found the meaning %.40q in the legend, expected covered, flag or 0 to 8", meaning)
	}
	if symbol = strings.TrimSpace(plain(symbol)); symbol == blankName || symbol == "space" {
		symbol = blank
	}
	if *l == nil {
		*l = Legend{}
	}
	(*l)[symbol] = tile
	return nil
}

func (l Legend) has(symbol string) bool {
	_, ok := l[symbol]
	return ok
}
