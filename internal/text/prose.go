package text

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// List joins items as in "a, b and c". Of more than most items, the last that
// would be named and all after it become "N more".
func List[T any](items []T, conjunction string, most int) string {
	names := make([]string, min(len(items), most))
	for i := range names {
		names[i] = fmt.Sprint(items[i])
	}
	last := len(names) - 1
	if len(items) > most {
		names[last] = fmt.Sprint(len(items)-last, " more")
	}
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}

// Count returns n with a noun that takes a plain "s": "1 mine", "2 mines".
func Count(n int, noun string) string { return fmt.Sprintf("%d %s", n, Plural(n, noun, noun+"s")) }

// Plural returns one if n is 1, and many otherwise.
func Plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// Capital returns words of ASCII with the first letter in upper case.
func Capital(words string) string {
	first := min(len(words), 1)
	return strings.ToUpper(words[:first]) + words[first:]
}

// Wrap breaks a paragraph at spaces into lines of at most width, and
// puts indent before each but the first. Every line ends in a newline.
func Wrap(paragraph string, width int, indent string) string {
	var b strings.Builder
	column := 0
	for word := range strings.SplitSeq(paragraph, " ") {
		if column > len(indent) && column+utf8.RuneCountInString(word) > width {
			b.WriteString("\n" + indent)
			column = len(indent)
		} else if column > 0 {
			b.WriteByte(' ')
		}
		b.WriteString(word)
		column += utf8.RuneCountInString(word) + 1
	}
	return b.String() + "\n"
}

// Hang wraps a paragraph of ASCII to the right of a label.
func Hang(label, paragraph string, width int) string {
	wrapped := strings.TrimSuffix(Wrap(paragraph, width-len(label), ""), "\n")
	return label + strings.ReplaceAll(wrapped, "\n", "\n"+strings.Repeat(" ", len(label))) + "\n"
}
