package paste

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A row is a line as fields, which are its cells and any labels.
type row struct {
	line
	fields   []field
	style    style
	barred   bool // it has a '|'
	labelled bool // the first field is set off as only a label is
	from, to int  // the columns of the line between which the cells lie
}

type field struct {
	text string
	at   int // the column where it starts
}

func (f field) end() int { return f.at + utf8.RuneCountInString(f.text) }

// A style is what stands between the cells of a row.
type style int

const (
	packed    style = iota // nothing
	spaced                 // spaces
	delimited              // a comma, a tab, a bar or the like, so that a cell can be empty
)

// split returns a line as a row. What it has dealt with it blanks out rather
// than cuts off, so that the cells keep their columns.
func (r *reader) split(l line) row {
	w := row{line: l, barred: strings.Contains(l.text, "|")}
	label, s := cutLabel(strings.Replace(l.text, `\\`, "", 1))
	if label != "" {
		w.setLabel(label, strings.Index(l.text, label)+len(label)+2)
	}
	r.splitCells(&w, w.unwrap(s))
	return w
}

func (w *row) setLabel(label string, end int) {
	w.fields, w.labelled, w.from = []field{{text: label}}, true, end
}

// cutLabel returns the label of a row that starts as "3:", "C)", "[3]", "3. " or
// "Row 3" does, and the row with spaces in its place.
func cutLabel(s string) (label, rest string) {
	rest = strings.TrimLeft(s, " ")
	named := len(rest) > 3 && strings.EqualFold(rest[:3], "row") && strings.ContainsAny(rest[3:4], " 0123456789")
	boxed := strings.HasPrefix(rest, "[") && strings.Count(s, "[") == 1
	if named {
		rest = strings.TrimLeft(rest[3:], " ")
	} else if boxed {
		rest = strings.TrimLeft(rest[1:], " ")
	}
	end := strings.IndexAny(rest, ":)]. \t|,")
	if end < 0 {
		return "", s
	}
	label, mark, rest := rest[:end], rest[end], rest[end+1:]
	isListItem := mark == '.' && strings.HasPrefix(rest, " ") && !strings.HasSuffix(strings.TrimSpace(rest), ".") && isNumber(label)
	if _, ok := labelValue(label); !ok || rest == "" || boxed != (mark == ']') ||
		!named && !boxed && mark != ':' && mark != ')' && !isListItem {
		return "", s
	}
	return label, strings.Repeat(" ", len(s)-len(rest)) + rest
}

// unwrap blanks out the brackets or quotes around a whole row, and turns boxes
// as in "[1][#]" into bars.
func (w *row) unwrap(s string) string {
	s = strings.ReplaceAll(s, "`", " ")
	body := strings.TrimRight(strings.TrimSpace(s), ",;")
	switch {
	case len(body) < 2:
	case strings.Count(body, "[") > 1 && strings.HasSuffix(body, "]") && !strings.ContainsAny(body, "|,"):
		boxes := strings.Count(body, "[")
		if s := strings.NewReplacer("][", "|", "] [", "|").Replace(body); strings.Count(s, "|") == boxes-1 {
			return strings.NewReplacer("[", "|", "]", "|").Replace(s)
		}
	case strings.IndexByte(openers, body[0]) >= 0 && strings.IndexByte(closers, body[len(body)-1]) >= 0,
		strings.IndexByte(`"'`, body[0]) >= 0 && strings.IndexByte(body[1:], body[0]) == len(body)-2:
		w.from = strings.Index(s, body) + 1
		return strings.Repeat(" ", w.from) + body[1:len(body)-1]
	}
	return s
}

// splitCells adds the fields of s to w.
func (r *reader) splitCells(w *row, s string) {
	for _, delimiter := range []string{"|", ",", ";", "&", "\t"} {
		if !strings.Contains(s, delimiter) || r.Legend.has(delimiter) {
			continue
		}
		parts := partsOf(s, delimiter)
		filled := slices.DeleteFunc(slices.Clone(parts), func(f field) bool { return unquote(f.text) == blank })
		several := slices.IndexFunc(filled, func(f field) bool {
			return r.holdsSeveral(unquote(f.text)) && (len(filled) == 1 || f != filled[0] || !isNumber(unquote(f.text)))
		})
		if last := len(parts) - 1; delimiter == "|" && last < 2 && len(parts[last].text) > 3 && r.Legend.has(blank) {
			filled, several = parts, last // its spaces are cells
		}
		switch {
		case several == 0 && len(filled) == 1 && (len(parts) < 3 || !isNumber(unquote(filled[0].text))): // the delimiter is only a frame
		case several == 1 && !w.labelled && (len(filled) == 2 || len(filled) == 3 && unquote(filled[2].text) == unquote(filled[0].text)):
			w.setLabel(unquote(filled[0].text), 0)
		case delimiter == "\t" && strings.Contains(strings.TrimSpace(s), " ") && len(filled) < len(strings.Fields(s)):
			continue // tabs among spaces
		default:
			for _, part := range parts {
				w.fields = append(w.fields, field{withoutBold(unquote(part.text)), part.at})
			}
			w.style = delimited
			return
		}
		w.from = filled[several].at
		r.splitCells(w, w.unwrap(strings.Repeat(" ", w.from)+filled[several].text))
		return
	}
	r.splitWords(w, s)
}

// partsOf splits s at a delimiter. Bars at its ends are a frame.
func partsOf(s, delimiter string) (parts []field) {
	at := 0
	for part := range strings.SplitSeq(s, delimiter) {
		parts = append(parts, field{part, at})
		at += utf8.RuneCountInString(part) + 1
	}
	if delimiter == "|" && strings.TrimSpace(parts[len(parts)-1].text) == "" && (len(parts) > 2 || len(parts[1].text) < 4) {
		parts = parts[:len(parts)-1]
	}
	if delimiter == "|" && len(parts) > 1 && strings.TrimSpace(parts[0].text) == "" {
		parts = parts[1:]
	}
	return parts
}

// splitWords adds cells that have spaces between them, or nothing.
func (r *reader) splitWords(w *row, s string) {
	words := slices.DeleteFunc(partsOf(strings.ReplaceAll(s, "\t", " "), " "), func(f field) bool { return f.text == "" })
	w.to = utf8.RuneCountInString(s)
	if len(words) == 2 && !w.labelled && !r.Legend.has(blank) && r.holdsSeveral(words[1].text) {
		if _, ok := labelValue(words[0].text); ok {
			w.setLabel(words[0].text, words[1].at)
			words = words[1:]
		}
	}
	if len(words) > 1 {
		w.style = spaced
	}
	for _, word := range words {
		word.text = unquote(word.text)
		// Alone on its line, "-1" is a covered cell and a 1.
		isPacked := w.style == packed && (word.text == "-1" || r.holdsSeveral(word.text) || isNumber(word.text) && !r.Legend.has(word.text))
		if !isPacked {
			w.fields = append(w.fields, word)
		} else {
			w.fields = append(w.fields, word.symbols()...)
		}
	}
}

// symbols returns each character of f as a field.
func (f field) symbols() (fields []field) {
	for i, symbol := range strings.Split(f.text, "") {
		fields = append(fields, field{symbol, f.at + i})
	}
	return fields
}

// holdsSeveral reports whether s is more than one symbol.
func (r *reader) holdsSeveral(s string) bool {
	return utf8.RuneCountInString(s) > 1 && (r.kindOf(s) == unknown || strings.HasSuffix(s, ".") && !r.Legend.has(s))
}

// unquote trims a field of spaces, and of the quotes around it.
func unquote(s string) string {
	s = strings.TrimSpace(s)
	for _, mark := range []string{`"`, `'`} {
		if len(s) > 1 && strings.HasPrefix(s, mark) && strings.Index(s[1:], mark) == len(s)-2 {
			return strings.TrimSpace(s[1 : len(s)-1])
		}
	}
	return s
}

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// withoutBold returns a table's cell without Markdown's "**" around it.
func withoutBold(s string) string {
	if len(s) > 4 && strings.HasPrefix(s, "**") && strings.HasSuffix(s, "**") {
		return s[2 : len(s)-2]
	}
	return s
}
