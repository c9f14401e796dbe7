package compare

import (
	"bytes"
	"io"
	"regexp"
)

// respellLists returns an output with each list of strings spelled as the right
// output has it. JSON and Python differ in quotes and layout, and mean the same.
func respellLists(output io.ReaderAt) (io.ReaderAt, error) {
	text, err := readSmall(output)
	if text == nil {
		return output, err
	}
	const quoted = `(?:"[^"\n]*"|'[^'\n]*')`
	row, list := regexp.MustCompile(quoted), regexp.MustCompile(`\[\s*`+quoted+`(?:\s*,\s*`+quoted+`)*[\s,]*\]`)
	return bytes.NewReader(list.ReplaceAllFunc(text, func(found []byte) []byte {
		rows := row.FindAll(found, -1)
		for _, r := range rows {
			r[0], r[len(r)-1] = '"', '"'
		}
		return append(append([]byte("["), bytes.Join(rows, []byte(","))...), ']')
	})), nil
}
