// Package pattern gives a proof the name by which players know its reasoning.
package pattern

import (
	"fmt"
	"strings"

	"github.com/mines/mines/internal/engine/prove"
	"github.com/mines/mines/internal/text"
)

// A Pattern is a kind of reasoning.
type Pattern uint8

// The patterns, in the order in which a player learns them.
const (
	OneClue Pattern = iota // any number of clues, each read by itself
	OneOne
	OneTwo
	OneTwoOne
	OneTwoTwoOne
	TwoClues // a pair that has no name of its own
	Chain    // several pairs, or three clues or more at once
	MineTotal

	Count = MineTotal + 1
)

// Names returns the name of each pattern, in order.
func Names() []string {
	return []string{"one clue", "1-1", "1-2", "1-2-1", "1-2-2-1", "two clues", "longer chain", "mine total"}
}

// Of names a proof, and returns the step that makes it so: the last of those that
// take more than one clue, or else the last of all. There must be a step.
func Of(steps []prove.Step) (Pattern, prove.Step) {
	key, hard, depth := steps[len(steps)-1], 0, prove.OneClue
	for _, s := range steps {
		if s.Depth > prove.OneClue {
			key, hard, depth = s, hard+1, max(depth, s.Depth)
		}
	}
	switch {
	case depth == prove.OneClue:
		return OneClue, key
	case depth == prove.MineTotal:
		return MineTotal, key
	case depth == prove.ManyClues || hard > 1:
		return Chain, key
	}
	named := TwoClues
	_ = named.UnmarshalText([]byte(key.Reduced)) // which leaves a pair without a name as it is
	return named, key
}

// String returns the pattern's name.
func (p Pattern) String() string { return Names()[p] }

// Flag returns the name as one word, for a command line.
func (p Pattern) Flag() string { return strings.ReplaceAll(p.String(), " ", "-") }

// MarshalText returns the pattern's name.
func (p Pattern) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a name in any case, with or without its spaces and hyphens.
func (p *Pattern) UnmarshalText(name []byte) error {
	bare := strings.NewReplacer(" ", "", "-", "", "_", "", "longer", "", "mine", "", "s", "")
	var flags []string
	for known := range Count {
		if bare.Replace(known.String()) == bare.Replace(strings.ToLower(string(name))) {
			*p = known
			return nil
		}
		flags = append(flags, known.Flag())
	}
	return fmt.Errorf("found %.40q, expected %s", name, text.List(flags, "or", len(flags)))
}
