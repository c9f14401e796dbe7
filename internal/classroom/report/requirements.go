package report

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// A Finding says whether a game meets a requirement.
type Finding string

// The findings.
const (
	Pass    Finding = "pass"
	Fail    Finding = "fail"
	Unknown Finding = "unknown"
)

// A Requirement is the judgement of one rule of the text game.
type Requirement struct {
	ID     string  `json:"id"`
	Result Finding `json:"result"`
	// Evidence is a line of sentences, and then any lines of transcript.
	Evidence string `json:"evidence"`
	// Advice says that it changes neither the verdict nor the score.
	Advice bool `json:"advice,omitzero"`
}

// requirementsText lists the requirements, each with its evidence.
func (r *Report) requirementsText() string {
	const indent = "                          "
	var b strings.Builder
	previous := ""
	for _, q := range r.Requirements {
		word, style := string(q.Result), map[Finding]string{Pass: green, Fail: red, Unknown: bold}[q.Result]
		if q.Advice && q.Result == Fail {
			word, style = "advice", bold
		}
		why, transcript, _ := strings.Cut(q.Evidence, "\n")
		if q.Result == Unknown && why == previous {
			why = ""
		} else {
			previous = why
		}
		why = strings.ReplaceAll(ansi.Wordwrap(why, textWidth-len(indent), ""), "\n", "\n"+indent)
		line := fmt.Sprintf("%s%*s %-17s %s", paint(style, word), 7-len(word), "", q.ID, why)
		b.WriteString(strings.TrimRight(line, " ") + "\n")
		if transcript != "" {
			b.WriteString("\n" + quoteLines(transcript, strings.Count(transcript, "\n")+1) + "\n")
		}
	}
	return strings.TrimRight(b.String(), "\n") + "\n"
}
