package text

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// Printable returns s with control codes, changes of writing direction and
// invalid bytes written as escapes, so that it cannot steer a terminal.
func Printable(s string) string {
	var b strings.Builder
	for s != "" {
		char, width := utf8.DecodeRuneInString(s)
		if strconv.IsGraphic(char) && (char != utf8.RuneError || width > 1) {
			b.WriteRune(char)
		} else {
			quoted := strconv.Quote(s[:width])
			b.WriteString(quoted[1 : len(quoted)-1])
		}
		s = s[width:]
	}
	return b.String()
}

// SpreadsheetCell is [Printable] for a CSV file, where it also keeps s from being run as a formula.
func SpreadsheetCell(s string) string {
	if s = Printable(s); strings.IndexAny(strings.TrimSpace(s), "=+-@") == 0 {
		return "'" + s
	}
	return s
}

// PrintableJSON is [Printable] for encoded JSON, and does not change what that
// decodes to. Package json itself escapes few characters beyond ASCII's controls.
func PrintableJSON(data []byte) []byte {
	var escaped []byte
	for {
		i := bytes.IndexFunc(data, func(char rune) bool { return char >= unicode.MaxASCII && !strconv.IsGraphic(char) })
		if i < 0 && escaped == nil {
			return data
		} else if i < 0 {
			return append(escaped, data...)
		}
		char, width := utf8.DecodeRune(data[i:])
		escaped, data = append(escaped, data[:i]...), data[i+width:]
		for _, unit := range utf16.AppendRune(nil, char) {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
}

// WriteJSON writes v as one line of printable JSON.
func WriteJSON(w io.Writer, v any) error {
	encoder := json.NewEncoder(jsonWriter{w})
	encoder.SetEscapeHTML(false)
	return encoder.Encode(v)
}

// A jsonWriter relies on an Encoder writing each value whole.
type jsonWriter struct{ io.Writer }

func (w jsonWriter) Write(value []byte) (int, error) {
	if _, err := w.Writer.Write(PrintableJSON(value)); err != nil {
		return 0, err
	}
	return len(value), nil
}
