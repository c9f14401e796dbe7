package text

import "strings"

// Capital returns words of ASCII with the first letter in upper case.
func Capital(words string) string {
	first := min(len(words), 1)
	return strings.ToUpper(words[:first]) + words[first:]
}
