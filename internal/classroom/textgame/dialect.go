package textgame

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/textgame/drawing"
)

// noCount stands for a count that a reply does not give.
const noCount = -1

// A dialect is how one program is spoken to, and how it answers.
type dialect struct {
	opening   []string // lines to type before the first move
	guessed   bool     // the opening may have chosen another size or number of bombs
	form      form
	questions []string // the phrases that ask for a move's second and later lines
	axes      axes
	size      mines.Size

	style   *drawing.Style // nil if no board can be read
	covered string         // the symbol of a covered cell
	zero    string         // that of a count of 0, once one is known that is no digit

	sentence    *sentence // nil unless the counts are read from words
	edgesUnsure bool      // it has no board, and takes both or neither of row 0 and the row after the last

	usual   map[string]bool // the phrases in replies to plain safe moves
	prompts map[string]bool // the phrases that ask for a move
	endings map[string]bool // those that ask something else, once a game is over

	cascades bool // a 0 opens its neighbours
	forgets  bool // the board shows only the last count
	spreads  bool // moves open cells that cannot be foreseen
}

// move returns the lines that reveal a cell.
func (d *dialect) move(c mines.Cell) []string { return d.form.fill(d.axes.numbers(c)) }

// name returns a cell as it is typed, in quotes.
func (d *dialect) name(c mines.Cell) string { return `"` + strings.Join(d.move(c), " ") + `"` }

// describe says what was found out about the dialogue.
func (d *dialect) describe() string {
	move, source := strings.Join(d.form, `\n`), "the board"
	if d.axes.swapped {
		move = strings.NewReplacer("{row", "{col", "{col", "{row").Replace(move)
	}
	if d.sentence != nil {
		source = "its words"
	}
	opening := ""
	if len(d.opening) > 0 {
		opening = fmt.Sprintf(`, after "%s"`, strings.Join(d.opening, `\n`))
	}
	return fmt.Sprintf(`Moves were typed as "%s", counted from %d%s. Counts were read from %s.`, move, d.axes.origin(), opening, source)
}

// interpret finds a turn's boards and messages.
func (d *dialect) interpret(t *turn) {
	t.boards, t.messages = nil, nil
	if d.style != nil && !t.failed() {
		t.boards = d.style.Read(t.lines)
	}
	for i, line := range t.lines {
		if !t.isInBoard(i) {
			if p := phrase(line); p != "" {
				t.messages = append(t.messages, p)
			}
		}
	}
}

// phrase returns what stays the same of a line from move to move: its words,
// without their numbers or an "s" at the end.
func phrase(line string) string {
	words := strings.Fields(line)
	for i, word := range words {
		var kept []rune
		for _, r := range word {
			if unicode.IsDigit(r) {
				r = '#'
			}
			if n := len(kept) - 1; n > 0 && kept[n] == 's' && !unicode.IsLetter(r) {
				kept = kept[:n]
			}
			if r != '#' || len(kept) == 0 || kept[len(kept)-1] != '#' {
				kept = append(kept, r)
			}
		}
		if words[i] = string(kept); len(kept) > 2 {
			words[i] = strings.TrimSuffix(words[i], "s")
		}
	}
	return strings.Join(words, " ")
}

// learnUsual takes a turn as an example of the reply to a plain safe move.
func (d *dialect) learnUsual(t *turn) {
	for _, message := range t.messages {
		d.usual[message] = true
	}
	d.prompts[t.prompt()] = true
}

// news returns what a turn says that the reply to a plain move does not. The end
// of a usual line is none: a prompt may have followed other words on its line.
func (d *dialect) news(t *turn) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(t.messages), func(message string) bool {
		if d.usual[message] {
			return true
		}
		for usual := range d.usual {
			if strings.HasSuffix(usual, message) && d.prompts[usual] {
				return true
			}
		}
		return false
	}), "\n")
}

// asksForMove reports whether a turn ends in a known prompt for a move.
func (d *dialect) asksForMove(t *turn) bool {
	last := t.prompt()
	for prompt := range d.prompts {
		if last == prompt || prompt != "" && last != "" && (strings.HasSuffix(last, prompt) || strings.HasSuffix(prompt, last)) {
			return true
		}
	}
	return false
}

// board returns the player's board in a turn, if one shows the cell as open. A
// program may also print its solution, which has fewer covered cells.
func (d *dialect) board(t *turn, c mines.Cell) []string {
	var best []string
	for _, b := range t.boards {
		if b.Symbols[d.size.Index(c)] != d.covered && (best == nil || tally(b.Symbols, d.covered) >= tally(best, d.covered)) {
			best = b.Symbols
		}
	}
	return best
}

// symbol returns what a turn shows in its own cell, or "" if that is not open.
func (d *dialect) symbol(t *turn) string {
	if board := d.board(t, t.cell); board != nil {
		return board[d.size.Index(t.cell)]
	}
	return ""
}

// countOf returns the count that a symbol stands for.
func (d *dialect) countOf(symbol string) int {
	switch {
	case symbol == d.covered || symbol == "" || d.sentence != nil:
		return noCount
	case isCount(symbol):
		return int(symbol[0] - '0')
	case symbol == d.zero:
		return 0
	}
	return noCount
}

// readCount returns the count that a turn gives for its cell.
func (d *dialect) readCount(t *turn) int {
	if d.sentence != nil {
		return d.sentence.read(t)
	}
	symbol := d.symbol(t)
	if d.zero == "" && d.meansZero(symbol, t) {
		d.zero = symbol
	}
	return d.countOf(symbol)
}

// meansZero reports whether a symbol in a turn's own cell stands for 0: it is a
// usual one, or the game goes on and it has spread to the neighbours.
func (d *dialect) meansZero(symbol string, t *turn) bool {
	if symbol == "" || isCount(symbol) || looksLikeBomb(symbol) || !d.asksForMove(t) {
		return false
	}
	if slices.Contains(strings.Split(" ._-=·oO□⬜/~", ""), symbol) {
		return true
	}
	board := d.board(t, t.cell)
	for n := range d.size.Neighbours(t.cell) {
		if board[d.size.Index(n)] == d.covered {
			return false
		}
	}
	return tally(board, d.covered) > 0 && d.news(t) == ""
}

func isCount(symbol string) bool { return len(symbol) == 1 && symbol[0] >= '0' && symbol[0] <= '8' }

func looksLikeBomb(symbol string) bool {
	return slices.Contains([]string{"*", "X", "x", "B", "b", "M", "m", "@", "#", "!", "9", "-1", "💣", "💥"}, symbol)
}

// tally returns how often a value occurs.
func tally[T comparable](values []T, value T) int {
	n := 0
	for _, v := range values {
		if v == value {
			n++
		}
	}
	return n
}

// commonest returns the value that occurs most often, the first among equals.
func commonest(values []string) string {
	counts := map[string]int{}
	best := ""
	for _, v := range values {
		if counts[v]++; counts[v] > counts[best] {
			best = v
		}
	}
	return best
}
