package paste

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const openers, closers = "[{(", "]})"

// unfoldList returns the lines of s. If s holds a list of lists or of strings,
// as a program writes a board, each item becomes a line, however the list is wrapped.
func (r *reader) unfoldList(s string) []line {
	start, end, items := r.findList(s)
	if items == nil {
		return numbered(s, 1)
	}
	// What shares a line with the list is code, such as "board =" and ";".
	lines := numbered(s[:start]+"\n", 1)
	number, counted := len(lines), start
	lines[number-1].title = true
	if strings.TrimSpace(lines[number-1].text) == "" {
		lines = lines[:number-1]
	}
	for _, item := range items {
		number, counted = number+strings.Count(s[counted:item[0]], "\n"), item[0]
		text := strings.NewReplacer("\n", " ", "\t", " ").Replace(s[item[0]:item[1]])
		lines = append(lines, line{number: number, text: text})
	}
	after := numbered(s[end:], number+strings.Count(s[counted:end], "\n"))
	if len(after) > 0 && strings.ContainsFunc(after[0].text, unicode.IsLetter) {
		after[0].title = true
	} else if len(after) > 0 {
		after = after[1:]
	}
	return append(lines, after...)
}

// findList returns where the first list of rows starts and ends in s, and where each of its items is.
func (r *reader) findList(s string) (int, int, [][]int) {
	if !strings.ContainsAny(s, openers) {
		return 0, 0, nil
	}
	const inner, quoted = `[\[{(][^\[\]{}()]*[\]})]`, `"[^"\n]*"|'[^'\n]*'`
	item := regexp.MustCompile(inner + "|" + quoted)
	list := regexp.MustCompile(`^[\[{(]\s*(?:(?:` + inner + `)(?:[\s,;]+` + inner + `)*|(?:` + quoted + `)(?:[\s,]+(?:` + quoted + `))*)[\s,;]*[\]})]`)
	const mostTries = 20 // which keeps the time linear in a text full of brackets
	for start, tries := 0, 0; start < len(s) && tries < mostTries; start++ {
		if strings.IndexByte(openers, s[start]) < 0 || !strings.ContainsAny(firstAfterSpace(s[start+1:]), openers+`"'`) {
			continue
		}
		tries++
		found := list.FindString(s[start:])
		if found == "" {
			continue
		}
		end, items := start+len(found), item.FindAllStringIndex(found[1:], -1)
		for _, at := range items {
			at[0], at[1] = start+1+at[0], start+1+at[1]
		}
		isRow := func(at []int) bool { return r.holdsSeveral(unquote(s[at[0]:at[1]])) }
		isTitle := func(at []int) bool { return s[at[0]] == '"' && r.isTitle(s[at[0]:at[1]]) }
		isCall := s[start] == '(' && len(items) == 1 // as in array([...])
		if !isCall && slices.ContainsFunc(items, isRow) && !slices.ContainsFunc(items, isTitle) {
			if !standsAlone(s[:start], s[end:]) {
				break
			}
			return start, end, items
		} else if !isCall {
			start = end - 1
		}
	}
	return 0, 0, nil
}

func firstAfterSpace(s string) string {
	s = strings.TrimLeft(s, " \t\n")
	return s[:min(len(s), 1)]
}

// standsAlone reports whether the text around a list is code or titles, with no further rows.
func standsAlone(before, after string) bool {
	lead := before[strings.LastIndex(before, "\n")+1:]
	trail, _, _ := strings.Cut(after, "\n")
	return regexp.MustCompile("(^|[=:(`A-Za-z])\\s*$").MatchString(lead) &&
		regexp.MustCompile("^[\\s,;`)}\\]]*($|//|#? ?[\"']?[A-Za-z]{3})").MatchString(trail) &&
		!regexp.MustCompile(`(?m)^[ \t]*\[["'\d]`).MatchString(before+"\n"+after)
}
