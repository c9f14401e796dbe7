package record

import (
	"fmt"
	"strings"

	"github.com/mines/mines"
)

// A Kind is a size and a rule set. Games compare only within their kind.
type Kind struct {
	Level      mines.Level
	FirstClick mines.FirstClick
	NoGuess    bool
	NoCascade  bool
	FlagWin    bool
}

// String names the kind, as in "expert, no-guess". The usual rules go unsaid.
func (k Kind) String() string {
	words := []string{k.Level.Name()}
	if words[0] == "custom" {
		words[0] = k.Level.String()
	}
	if k.NoGuess {
		words = append(words, "no-guess")
	}
	if k.FirstClick != mines.FirstOpen {
		words = append(words, fmt.Sprint("first click ", k.FirstClick))
	}
	if k.NoCascade {
		words = append(words, "no cascade")
	}
	if k.FlagWin {
		words = append(words, "flags win")
	}
	return strings.Join(words, ", ")
}

// WithNoGuess returns the kind with or without no-guess boards, which need a
// first click that opens an area.
func (k Kind) WithNoGuess(on bool) Kind {
	if k.NoGuess = on; on {
		k.FirstClick = mines.FirstOpen
	}
	return k
}
