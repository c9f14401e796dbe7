package paste

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits on a text. A whole game of 100x100 is within them.
const (
	mostLines   = 200_000
	longestLine = 100_000
)

// A line is a title, or else something that may be a row.
type line struct {
	number int // from 1
	text   string
	title  bool
	spaces int  // the length of the line above, if that has only spaces
	gap    int  // how many empty lines and frames come right before it
	ruled  bool // a frame is among them
}

// splitLines fills r.lines.
func (r *reader) splitLines(all string) error {
	if strings.Contains(all, "\x00") {
		return fmt.Errorf("%s: found binary data, expected a position as text", r.name)
	} else if strings.HasPrefix(all, `{\rtf`) {
		return fmt.Errorf("%s: found rich text (RTF), expected plain text: save the file as plain text in UTF-8", r.name)
	}
	all, err := r.coverSpoilers(withoutQuoteMarks(plain(all)))
	if err != nil {
		return err
	}
	if strings.Count(strings.TrimSuffix(all, "\n"), "\n") >= mostLines {
		return fmt.Errorf("%s: more lines than the limit of %d", r.name, mostLines)
	}
	lines := r.unfoldList(all)
	if i := slices.IndexFunc(lines, func(l line) bool { return len(l.text) > longestLine }); i >= 0 {
		return r.errorf(lines[i], "the line is longer than the limit of %d bytes", longestLine)
	}
	r.keep(lines)
	r.splitOnlyRow()
	return nil
}

// numbered returns the lines of s, which starts on the line with the given number.
func numbered(s string, first int) (lines []line) {
	for text := range strings.Lines(s) {
		lines = append(lines, line{number: first + len(lines), text: strings.TrimSuffix(text, "\n")})
	}
	return lines
}

// keep adds the titles and rows among lines.
func (r *reader) keep(lines []line) {
	gap, ruled, spaces := 0, false, 0
	for _, l := range lines {
		switch {
		case l.text == "", strings.Trim(l.text, " ") == "" && !r.Legend.has(blank):
			gap, spaces = gap+1, len(l.text)
		case !l.title && r.isFrame(l.text):
			gap, ruled, spaces = gap+1, true, 0
		default:
			l.title, l.gap, l.ruled, l.spaces = l.title || r.isTitle(l.text), gap, ruled, spaces
			r.lines, gap, ruled, spaces = append(r.lines, l), 0, false, 0
		}
	}
}

// splitOnlyRow parts a position that is typed on one line, as "##/11" is.
func (r *reader) splitOnlyRow() {
	at := slices.IndexFunc(r.lines, func(l line) bool { return !l.title && !givesSides(l.text) })
	if at < 0 || slices.ContainsFunc(r.lines[at+1:], func(l line) bool { return !l.title }) {
		return
	}
	only, after := r.lines[at], slices.Clone(r.lines[at+1:])
	for _, separator := range []string{"/", ";", ",", "|"} {
		if separator == ";" { // as MATLAB writes a matrix
			only.text = strings.Trim(only.text, " []")
		}
		parts := strings.Split(strings.Trim(only.text, "`\"'"+separator), separator)
		// All but "/" also stand between cells.
		if len(parts) < 2 || separator != "/" && slices.ContainsFunc(parts, func(s string) bool {
			return !r.holdsSeveral(unquote(s)) || strings.ContainsAny(s, "[]")
		}) {
			continue
		}
		var rows []line
		for _, part := range parts {
			rows = append(rows, line{number: only.number, text: part})
		}
		r.lines = r.lines[:at]
		r.keep(rows)
		r.lines = append(r.lines, after...)
		return
	}
}

// isFrame reports whether s can only be a rule, a code fence or a list's
// bracket. A line of nothing but '-' might be cells, and is left to [reader.dropRules].
func (r *reader) isFrame(s string) bool {
	const drawn = "+=~:—―‾¯`[]{}()"
	sure := false
	for _, char := range s {
		switch {
		case r.Legend.has(string(char)) && char != '-':
			return false
		case strings.ContainsRune(drawn, char), char >= '─' && char <= '╿': // box drawing
			sure = true
		case !strings.ContainsRune("-_|,; \t", char):
			return false
		}
	}
	if strings.Count(s, "[") > 1 || strings.Contains(s, "[") && strings.Contains(s, "]") { // cells in brackets
		return false
	}
	pieces := strings.FieldsFunc(s, func(char rune) bool { return char != '-' && char != '_' })
	return sure || len(pieces) > 1 && len(slices.MaxFunc(pieces, func(a, b string) int { return len(a) - len(b) })) > 1
}

// isTitle reports whether s is a prompt or has a word. Letters that no table
// knows may still be cells, as in "EEBB", but a word has more kinds of them.
func (r *reader) isTitle(s string) bool {
	if trimmed := strings.TrimSpace(s); strings.HasPrefix(trimmed, ">") || strings.HasPrefix(trimmed, "```") {
		return true
	}
	if _, ok := statementIn(s); ok && !isBareSize(s) {
		return true
	}
	_, s = cutLabel(s)
	for letters := range strings.FieldsFuncSeq(s, func(char rune) bool { return !unicode.IsLetter(char) && char != utf8.RuneError }) {
		if len(letters) == 1 || r.kindOf(letters) != unknown {
			continue
		}
		kinds := len(r.unknownAmong(strings.Split(letters, "")))
		if kinds > 2 || kinds == 2 && !hasRepeat(strings.Split(letters, "")) {
			return true
		}
	}
	return false
}

func hasRepeat(symbols []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(symbols)))) < len(symbols)
}

// plain returns s with one spelling for each symbol, and without what cannot be seen.
func plain(s string) string {
	if literal := strings.TrimSpace(s); !strings.Contains(literal, "\n") && strings.Contains(literal, `\n`) { // copied from a program
		s = strings.ReplaceAll(strings.Trim(literal, `"'`), `\n`, "\n")
	}
	if strings.Contains(s, "\x1b[") {
		s = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`).ReplaceAllString(s, "")
	}
	s = strings.NewReplacer(
		"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", `"""`, "", "<br>", "", "[code]", "", "[/code]", "", `\hline`, "", `\#`, "#", `\*`, "*", `\_`, "_",
		// As chat programs spell emoji.
		":zero:", "0️⃣", ":one:", "1️⃣", ":two:", "2️⃣", ":three:", "3️⃣", ":four:", "4️⃣", ":five:", "5️⃣", ":six:", "6️⃣", ":seven:", "7️⃣",
		":eight:", "8️⃣", ":hash:", "#", ":bomb:", "💣", ":boom:", "💥", ":triangular_flag_on_post:", "🚩", ":question:", "❓",
		":grey_question:", "❔", ":white_large_square:", "⬜", ":black_large_square:", "⬛", ":blue_square:", "🟦", ":green_square:", "🟩",
	).Replace(s)
	return plainSymbols(s)
}

func plainSymbols(s string) string { return strings.Map(plainCharacter, s) }

func plainCharacter(char rune) rune {
	switch {
	case char == '\x1a': // ends a DOS file
		return -1
	case char < utf8.RuneSelf:
		return char
	case char >= '！' && char <= '～':
		return char - '！' + '!'
	case char >= '①' && char <= '⑧':
		return char - '①' + '1'
	case char == '⓪':
		return '0'
	case char == '\u20e3', unicode.In(char, unicode.Variation_Selector, unicode.Cf): // a keycap is a digit and these
		return -1
	case unicode.Is(unicode.Zs, char):
		return ' '
	case strings.ContainsRune("│┃║¦", char):
		return '|'
	case strings.ContainsRune("−–‐", char):
		return '-'
	case strings.ContainsRune("“”„‘’", char):
		return '"'
	}
	return char
}

// withoutQuoteMarks removes the ">" of a quotation or the "//" of a comment, if every line has it.
func withoutQuoteMarks(s string) string {
	for _, mark := range []string{">", "//"} {
		var rest strings.Builder
		for l := range strings.Lines(s) {
			after, marked := strings.CutPrefix(strings.TrimLeft(l, " \t"), mark)
			if !marked && strings.TrimSpace(l) != "" {
				rest.Reset()
				break
			}
			rest.WriteString(after)
		}
		if rest.Len() > 0 {
			return rest.String()
		}
	}
	return s
}

// coverSpoilers makes a covered cell of each cell that a chat program hides, as in "||1||".
func (r *reader) coverSpoilers(s string) (string, error) {
	if !strings.Contains(s, "||") {
		return s, nil
	}
	spoiler := regexp.MustCompile("\\|\\|[ `]*([^|\\s`])[ `]*\\|\\|")
	rest := spoiler.ReplaceAllString(s, "")
	if strings.Contains(rest, "|") {
		return s, nil // the bars of a table
	}
	shown := false
	for l := range strings.Lines(s) {
		shown = shown || !r.isTitle(l) && strings.TrimSpace(spoiler.ReplaceAllString(l, "")) != ""
	}
	bare := spoiler.ReplaceAllString(s, " $1 ")
	hasCovered := strings.ContainsFunc(strings.Join(spoiler.FindAllString(s, -1), ""), func(char rune) bool {
		return r.kindOf(string(char)) == covered || strings.ContainsRune(squares, char) && !strings.ContainsAny(s, "💣💥")
	})
	switch {
	case hasCovered && !shown, hasCovered && !strings.Contains(s, "||||"): // nothing hides a covered cell
		return bare, nil
	case shown && regexp.MustCompile(`(?m)^ *\|\|([^|\s]\|\|){3,} *$`).MatchString(s) && !strings.Contains(s, "||||"):
		return "", fmt.Errorf(`%s: "||" may part the cells, or hide some as spoilers: use one "|" between cells, or write "#" for each hidden one`, r.name)
	case !shown:
		return "", fmt.Errorf(`%s: every cell is a spoiler, which may be open or covered: take the "||" off those that are open`, r.name)
	}
	return spoiler.ReplaceAllString(s, "#"), nil
}
