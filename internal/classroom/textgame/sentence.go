package textgame

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/textgame/terminal"
)

// A sentence says where a reply gives its count in words, in any language.
type sentence struct {
	slot slot
	zero string // the phrase that says 0 without a number, if there is one
}

// A slot is the place of a number in a reply. Each number has two, as either end
// of its line may change with the count: "Careful, 3 bombs", "Bombs: 3. Careful!"
type slot struct {
	start, end string // the first letters of its line, or those of the line's last word
	numbers    int    // on that line
	occurrence int    // of lines like that
	index      int    // among the line's numbers
}

func (s *sentence) read(t *turn) int {
	if n, ok := slots(t)[s.slot]; ok && n <= 8 {
		return n
	}
	if s.zero != "" && slices.Contains(t.messages, s.zero) {
		return 0
	}
	return noCount
}

// slots returns the numbers of a reply, outside its boards.
func slots(t *turn) map[slot]int {
	found := map[slot]int{}
	seen := map[slot]int{}
	for i, line := range t.lines[:min(len(t.lines), 200)] {
		start, end, numbers := splitNumbers(line)
		if t.isInBoard(i) || len(numbers) == 0 || start == "" && len(numbers) > 3 {
			continue
		}
		for _, kind := range slices.Compact([]slot{{start: start, numbers: len(numbers)}, {end: end, numbers: len(numbers)}}) {
			for index, n := range numbers {
				found[slot{kind.start, kind.end, len(numbers), seen[kind], index}] = n
			}
			seen[kind]++
		}
	}
	return found
}

// splitNumbers returns the first three letters of a line and of its last word,
// and its numbers, those in English words included.
func splitNumbers(line string) (start, last string, numbers []int) {
	names := []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight"}
	var letters []rune
	for runes := []rune(strings.ToLower(line)); len(runes) > 0; {
		kind := unicode.IsLetter
		if unicode.IsDigit(runes[0]) {
			kind = unicode.IsDigit
		}
		end := 1
		for kind(runes[0]) && end < len(runes) && kind(runes[end]) {
			end++
		}
		word := string(runes[:end])
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		} else if n := slices.Index(names, word); n >= 0 {
			numbers = append(numbers, n)
		} else if kind(runes[0]) {
			letters, last = append(letters, runes[:end]...), string(runes[:min(end, 3)])
		}
		runes = runes[end:]
	}
	return string(letters[:min(len(letters), 3)]), last, numbers
}

// countSlots returns the numbers in the replies that behave like counts, and
// occur at least so often.
func countSlots(samples []sample, level mines.Level, least int) map[slot][]reading {
	values := map[slot][]reading{}
	for game, s := range samples {
		for i, m := range s.moves {
			if m.state == terminal.Waiting {
				for place, n := range slots(m.turn) {
					values[place] = append(values[place], reading{n, game, i, m})
				}
			}
		}
	}
	maps.DeleteFunc(values, func(_ slot, readings []reading) bool { return len(readings) < least || !areCounts(readings, level) })
	return values
}

// findSentence looks for the one number in the replies that is the count. It also
// returns the turns that gave it.
func findSentence(samples []sample, level mines.Level) (*sentence, []*turn) {
	values := countSlots(samples, level, 15)
	if len(values) == 0 {
		return nil, nil
	}
	s := &sentence{slot: bestSlot(samples, values)}
	for _, readings := range values {
		if slices.ContainsFunc(readings, func(r reading) bool { n := s.read(r.turn); return n != noCount && n != r.n }) {
			return nil, nil // another number may be the count
		}
	}
	var plain []*turn
	var prompts []string
	for _, r := range values[s.slot] {
		plain, prompts = append(plain, r.turn), append(prompts, r.prompt())
	}
	if 2*len(slices.DeleteFunc(slices.Clone(plain), (*turn).promptsOnce)) > len(plain) {
		return nil, nil // what was typed was taken for two moves
	}
	// The other replies that ask for a move are bombs, refusals or zeros.
	var others []*turn
	var phrases []string
	for _, sample := range samples {
		for _, m := range sample.moves {
			if m.state == terminal.Waiting && s.read(m.turn) == noCount && slices.Contains(prompts, m.prompt()) {
				others = append(others, m.turn)
				phrases = append(phrases, slices.DeleteFunc(slices.Clone(m.messages), func(p string) bool {
					return slices.ContainsFunc(plain, func(t *turn) bool { return slices.Contains(t.messages, p) })
				})...)
			}
		}
	}
	if !slices.ContainsFunc(values[s.slot], func(r reading) bool { return r.n == 0 }) {
		if s.zero = commonest(phrases); len(plain) < 25 {
			return nil, nil // a 0 may yet come
		}
		plain = append(plain, slices.DeleteFunc(slices.Clone(others), func(t *turn) bool { return s.read(t) != 0 })...)
	}
	if 3*len(plain) < 2*(len(values[s.slot])+len(others)) {
		return nil, nil
	}
	return s, plain
}

// bestSlot returns the slot that most replies with the usual prompt have, and
// fewest others: "You lost after 5 moves" starts like "You are near 2 bombs".
func bestSlot(samples []sample, values map[slot][]reading) slot {
	var prompts []string
	everywhere, usual := map[slot]int{}, map[slot]int{}
	for _, s := range samples {
		for _, m := range s.moves {
			prompts = append(prompts, m.prompt())
			for place := range slots(m.turn) {
				everywhere[place]++
			}
		}
	}
	prompt := commonest(prompts)
	for place, readings := range values {
		for _, r := range readings {
			if r.prompt() == prompt {
				usual[place]++
			}
		}
	}
	return slices.MinFunc(slices.Collect(maps.Keys(values)), func(a, b slot) int {
		return cmp.Or(usual[b]-usual[a], everywhere[a]-everywhere[b], cmp.Compare(a.end, b.end), cmp.Compare(a.start, b.start),
			a.numbers-b.numbers, a.occurrence-b.occurrence, a.index-b.index)
	})
}

// promptsOnce reports whether a reply has its prompt only at its end.
func (t *turn) promptsOnce() bool {
	return !slices.ContainsFunc(t.messages[:len(t.messages)-1], func(m string) bool {
		return strings.HasPrefix(m, t.prompt()) && strings.ContainsFunc(t.prompt(), func(r rune) bool { return r != '#' })
	})
}

// A reading is the number in one slot of one reply.
type reading struct {
	n, game, move int
	sampleMove
}

// areCounts tells counts from the other numbers that games print: constants,
// scores and counters, which go one way, and echoes of the move.
func areCounts(readings []reading, level mines.Level) bool {
	var rises, falls bool
	echoesRow, echoesCol := true, true
	sum := 0
	for i, r := range readings {
		if sum += r.n; r.n > 8 {
			return false
		}
		first := readings[0]
		echoesRow = echoesRow && r.n-r.row == first.n-first.row
		echoesCol = echoesCol && r.n-r.col == first.n-first.col
		if i > 0 && readings[i-1].game == r.game && readings[i-1].move == r.move-1 {
			rises, falls = rises || r.n > readings[i-1].n, falls || r.n < readings[i-1].n
		}
	}
	usual := 8 * float64(level.Mines) / float64(level.Size.Area())
	return rises && falls && !echoesRow && !echoesCol && float64(sum)/float64(len(readings)) < usual+2
}
