package compare

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/mines/mines/internal/text"
)

// maxSifted is the most bytes of an input or an output in which extra lines are
// looked for, as that is done in memory.
const maxSifted = 16 << 20

// Extra describes what was taken out of an output, by the first such line.
type Extra struct {
	Line     int    // of the output, from 0
	Found    string // that line
	Expected string // the line that is due there; "" at the end
	Count    int    // of such lines
	Echo     bool   // they all repeat the input

	words        bool // one of them has a word
	expectedLine int
	kept         []int // for each line that is left, its line in the output
}

// LineInOutput returns where a line of what is left stood in the output, both from 0.
func (e *Extra) LineInOutput(line int) int {
	if line >= len(e.kept) {
		return line + e.Count
	}
	return e.kept[line]
}

// ExtraLines returns the lines round the first extra one.
func (c *Comparison) ExtraLines(e *Extra) (LinePair, error) {
	return c.linesAround(place{line: e.expectedLine}, place{line: e.Line})
}

// WithoutText compares the output again without its prompts and banners. There
// is no Extra if it has none.
func (c *Comparison) WithoutText() (*Comparison, *Extra, error) {
	s, err := c.newSieve()
	if s == nil {
		return nil, nil, err
	}
	return s.sift(s.withoutText)
}

// WithoutExtraLines compares the output again without all that seems to be no
// part of the answer: text, and lines of numbers too. It serves to explain a
// wrong answer. There is no Extra if it finds none, or if nothing else is left.
func (c *Comparison) WithoutExtraLines() (*Comparison, *Extra, error) {
	s, err := c.newSieve()
	if s == nil {
		return nil, nil, err
	}
	textless, text, err := s.sift(s.withoutText)
	if err != nil || text != nil && !textless.Wrong {
		return textless, text, err
	}
	rest, extra, err := s.sift(func(line string, due int) string { // any line but the one that is due
		if line = s.withoutText(line, due); due < len(s.rows) && squeeze(line) == squeeze(s.expected[s.rows[due]]) {
			return line
		}
		return ""
	})
	if err != nil || extra != nil && !rest.Wrong {
		return rest, extra, err
	}
	// Among wrong rows, only words are sure to be extra.
	if text == nil || !text.words || !slices.ContainsFunc(text.kept, func(i int) bool { return !s.isBlank(s.found[i]) }) {
		return nil, nil, nil
	}
	return textless, text, nil
}

// A sieve holds both outputs as lines.
type sieve struct {
	source          Input
	style           Style
	input           string // its words, each between spaces
	expected, found []string
	rows            []int        // the expected lines that are not blank
	widths          map[int]bool // of those, without their spaces
}

// newSieve returns nil if a text is too large.
func (c *Comparison) newSieve() (*sieve, error) {
	input, err := readSmall(c.source.Text)
	if input == nil || c.Input.Largest.Area() > maxSifted {
		return nil, err
	}
	output, err := readSmall(c.output)
	if output == nil {
		return nil, err
	}
	expected := smallText{}
	if err := c.writeExpected(&expected); errors.Is(err, errEnough) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	s := &sieve{source: c.source, style: c.Input.Style, input: " " + strings.Join(strings.Fields(string(input)), " ") + " ", widths: map[int]bool{},
		expected: splitLines(expected), found: splitLines(bytes.TrimSuffix(output, []byte{ctrlZ}))}
	for i, line := range s.expected {
		if !s.isBlank(line) {
			s.rows, s.widths[len(squeeze(line))] = append(s.rows, i), true
		}
	}
	return s, nil
}

// readSmall returns a text decoded, or nil if it is too large.
func readSmall(source io.ReaderAt) ([]byte, error) {
	if n, _ := source.ReadAt(make([]byte, 1), maxSifted); n > 0 {
		return nil, nil
	}
	data, err := io.ReadAll(text.NewReader(fromStart(source)))
	if err != nil {
		return nil, err
	}
	return data, nil
}

// A smallText keeps what is written to it, and returns errEnough past the limit.
type smallText []byte

func (t *smallText) Write(p []byte) (int, error) {
	if len(*t)+len(p) > maxSifted {
		return 0, errEnough
	}
	*t = append(*t, p...)
	return len(p), nil
}

func splitLines(text []byte) []string {
	return strings.Split(strings.TrimSuffix(string(withLineFeeds(text)), "\n"), "\n")
}

func squeeze(line string) string { return strings.Join(strings.Fields(line), "") }

func (s *sieve) isBlank(line string) bool {
	return line == "" || !s.style.SpacesAreCells() && strings.TrimSpace(line) == ""
}

// sift compares what keep leaves of each line that is not blank; due is how many
// it has kept before. Next to what is taken out, blank lines are not held
// against the program: they become the expected ones.
func (s *sieve) sift(keep func(line string, due int) string) (*Comparison, *Extra, error) {
	var rest strings.Builder
	extra := &Extra{Echo: true}
	write := func(line string, from int) {
		rest.WriteString(line + "\n")
		extra.kept = append(extra.kept, from)
	}
	due, gapStart, gapHasExtra := 0, 0, false
	closeGap := func(end int) {
		blanks := s.found[gapStart:end]
		if gapHasExtra {
			blanks = s.expected[min(s.expectedLine(due-1)+1, len(s.expected)):s.expectedLine(due)]
		}
		for i, line := range blanks {
			write(line, min(gapStart+i, len(s.found)-1))
		}
		gapStart, gapHasExtra = end+1, false
	}
	for i, line := range s.found {
		if s.isBlank(line) {
			continue
		}
		kept := keep(line, due)
		if kept != line {
			gapHasExtra = true
			s.note(extra, i, due)
		}
		if kept != "" {
			closeGap(i)
			write(kept, i)
			due++
		}
	}
	if closeGap(len(s.found)); extra.Count == 0 {
		return nil, nil, nil
	}
	c, err := Output(s.source, strings.NewReader(rest.String()))
	return c, extra, err
}

// expectedLine returns where the expected lines have the one that so many others
// that are not blank come before.
func (s *sieve) expectedLine(due int) int {
	switch {
	case due < 0:
		return -1
	case due < len(s.rows):
		return s.rows[due]
	}
	return len(s.expected)
}

func (s *sieve) note(extra *Extra, line, due int) {
	const mostChecked = 100 // lines, each of which is looked for in the whole input
	if extra.Count++; extra.Count == 1 {
		extra.Line, extra.Found, extra.expectedLine = line, s.found[line], s.expectedLine(due)
		extra.Expected = itemOr(s.expected, extra.expectedLine)
	}
	extra.words = extra.words || hasWord(s.found[line])
	if extra.Echo && extra.Count <= mostChecked {
		extra.Echo = strings.Contains(s.input, " "+strings.Join(strings.Fields(s.found[line]), " ")+" ")
	}
}

// withoutText returns the heading or the row with which a line ends, or "".
func (s *sieve) withoutText(line string, _ int) string {
	if word := s.style.Format.Heading(); word != "" {
		if start := strings.LastIndex(line, word+" #"); start > 0 && isHeading(line[start:], word) && !s.isBlank(line[:start]) {
			return line[start:]
		}
		if isHeading(line, word) {
			return line
		}
	}
	if s.isRow(line) {
		return line
	}
	// A prompt leaves the first row on its line.
	afterPrompt := strings.TrimSpace(line[strings.LastIndexAny(line, ":?>=)")+1:])
	if s.style.Format.Heading() == "" && s.isRow(afterPrompt) && s.widths[len(squeeze(afterPrompt))] {
		return afterPrompt
	}
	return ""
}

// isHeading also knows a heading that is not quite right, which is no banner.
func isHeading(line, word string) bool {
	rest, ok := strings.CutPrefix(strings.ToLower(squeeze(line)), strings.ToLower(word))
	return ok && strings.ContainsAny(rest, "0123456789") && strings.Trim(rest, "#:.0123456789") == ""
}

// isRow reports whether a line is meant for a board's row, rightly or not.
func (s *sieve) isRow(line string) bool {
	entries := squeeze(line)
	switch {
	case entries == "":
		return line != ""
	case hasWord(line):
		return false
	case s.widths[len(entries)] && strings.ContainsAny(entries, "0123456789*.M"):
		return true
	}
	// A rule of stars or dashes is as long as it likes.
	return strings.Trim(entries, "0123456789*.MX-") == "" && strings.Trim(entries, entries[:1]) != "" || strings.Trim(entries, "0123456789") == ""
}

// hasWord reports whether a line has two letters together that cannot both be mines.
func hasWord(line string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(line, func(char rune) bool { return !unicode.IsLetter(char) }), func(word string) bool {
		return len(word) > 1 && strings.Trim(word, "MXmx") != ""
	})
}
