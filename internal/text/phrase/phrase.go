// Package phrase builds sentences that remember which cells they name, so that
// a front end can point at those cells without reading the words.
package phrase

import (
	"fmt"
	"strings"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/text"
)

// A Phrase is words in ASCII, and the cells that they name.
type Phrase struct {
	Text     string    `json:"text"`
	Mentions []Mention `json:"mentions,omitempty"`
}

// A Mention says that Text[Start:End] names a cell.
type Mention struct {
	Cell  mines.Cell `json:"cell"`
	Start int        `json:"start"`
	End   int        `json:"end"`
}

// Format is like fmt.Sprintf with %v as the only verb. It keeps track of the
// arguments that are cells or phrases.
func Format(format string, args ...any) Phrase {
	const usualArg = 12 // bytes
	var b builder
	b.Grow(len(format) + usualArg*len(args))
	for _, arg := range args {
		before, after, _ := strings.Cut(format, "%v")
		b.WriteString(before)
		b.add(arg)
		format = after
	}
	b.WriteString(format)
	return b.phrase()
}

// Join returns the phrases that are not empty, with spaces between them.
func Join(phrases ...Phrase) Phrase {
	var b builder
	for _, p := range phrases {
		if b.Len() > 0 && p.Text != "" {
			b.WriteByte(' ')
		}
		b.add(p)
	}
	return b.phrase()
}

// List is [text.List] for cells or phrases.
func List[T any](items []T, conjunction string, most int) Phrase {
	named := len(items)
	if named > most {
		named = most - 1
	}
	args, verbs := make([]any, named), make([]string, len(items))
	for i := range args {
		args[i], verbs[i] = items[i], "%v"
	}
	return Format(text.List(verbs, conjunction, most), args...)
}

// Capital returns p with its first letter in upper case.
func Capital(p Phrase) Phrase { return Phrase{text.Capital(p.Text), p.Mentions} }

type builder struct {
	strings.Builder
	mentions []Mention
}

func (b *builder) add(arg any) {
	start := b.Len()
	switch arg := arg.(type) {
	case Phrase:
		b.WriteString(arg.Text)
		for _, m := range arg.Mentions {
			b.mentions = append(b.mentions, Mention{m.Cell, start + m.Start, start + m.End})
		}
	case mines.Cell:
		b.WriteString(arg.String())
		b.mentions = append(b.mentions, Mention{arg, start, b.Len()})
	default:
		fmt.Fprint(b, arg)
	}
}

func (b *builder) phrase() Phrase { return Phrase{b.String(), b.mentions} }
