// Package report holds the result of a check as data, and words it for a person.
package report

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/classroom/compare"
	"github.com/mines/mines/internal/classroom/mistake"
	"github.com/mines/mines/internal/engine/numbering"
)

// A Verdict is the outcome of a check, in the words of contest judges.
type Verdict string

// The verdicts. The last three are for programs only.
const (
	Accepted          Verdict = "Accepted"
	PresentationError Verdict = "Presentation error"
	WrongAnswer       Verdict = "Wrong answer"
	RuntimeError      Verdict = "Runtime error"
	TimeLimit         Verdict = "Time limit exceeded"
	OutputLimit       Verdict = "Output limit exceeded"
)

// EntriesAreRight reports whether at most white space is wrong.
func (v Verdict) EntriesAreRight() bool { return v == Accepted || v == PresentationError }

// A Report is a verdict with its reasons. docs/check.md describes its JSON.
type Report struct {
	Verdict Verdict          `json:"verdict"`
	Summary string           `json:"summary"`
	Format  numbering.Format `json:"format,omitzero"`

	Board    int               `json:"board,omitzero"` // the first wrong one, from 1
	Cell     *mines.Cell       `json:"cell,omitzero"`
	Line     int               `json:"line,omitzero"` // of the output, from 1
	Expected string            `json:"expected,omitzero"`
	Found    string            `json:"found,omitzero"`
	Mistakes []mistake.Mistake `json:"mistakes,omitempty"`
	Spacings []compare.Spacing `json:"presentation,omitempty"`

	Cases  int    `json:"cases,omitzero"`
	Case   string `json:"case,omitzero"`  // the one that was shrunk
	Input  string `json:"input,omitzero"` // what it was shrunk to
	Stderr string `json:"stderr,omitzero"`

	InputCaption string `json:"-"` // says how Input was found

	excerpts []sideBySide
	notes    []string
}

// Notef adds a paragraph at the end of the text.
func (r *Report) Notef(format string, args ...any) {
	r.notes = append(r.notes, fmt.Sprintf(format, args...))
}

// Forgive accepts a presentation error, and still shows it.
func (r *Report) Forgive() {
	if r.Verdict == PresentationError {
		r.Verdict, r.Summary = Accepted, "the entries are right, white space aside ("+r.Summary+")"
	}
}

// The most lines that are shown of an input and of a program's messages.
const (
	inputLines  = 40
	stderrLines = 12
	textWidth   = 79
	quotedWidth = 200
)

// Text returns the report for a person to read. The verdict comes first.
func (r *Report) Text(colour bool) string {
	style := red
	if r.Verdict == Accepted {
		style = green
	}
	parts := []string{paint(style, string(r.Verdict)) + ": " + r.Summary + "\n"}
	if r.Input != "" {
		parts = append(parts, wrap(r.InputCaption)+quoteLines(r.Input, inputLines))
	}
	for _, v := range r.excerpts {
		parts = append(parts, v.String())
	}
	if len(r.Mistakes) > 0 {
		parts = append(parts, r.mistakesText())
	}
	if r.Verdict == WrongAnswer && len(r.Spacings) > 0 {
		lines := []string{"The white space differs too:"}
		for _, s := range r.Spacings {
			lines = append(lines, s.String())
		}
		parts = append(parts, strings.Join(lines, "\n    ")+"\n")
	}
	if r.Stderr != "" {
		parts = append(parts, "On standard error, the program wrote:\n"+quoteLines(r.Stderr, stderrLines))
	}
	for _, note := range r.notes {
		parts = append(parts, wrap(note))
	}
	if !colour {
		return ansi.Strip(strings.Join(parts, "\n"))
	}
	return strings.Join(parts, "\n")
}

func (r *Report) mistakesText() string {
	var b strings.Builder
	for i, m := range r.Mistakes {
		lead := "Mistake: "
		if i > 0 {
			lead = "Or, with the same output: "
		}
		b.WriteString(lead + paint(bold, m.Name) + "\n" + wrap(m.Advice))
	}
	return b.String()
}

func wrap(paragraph string) string { return ansi.Wordwrap(paragraph, textWidth, "") + "\n" }

// quoteLines returns a text indented, without its middle if it is long.
func quoteLines(s string, most int) string {
	lines := strings.Split(strings.TrimRight(s, "\n"), "\n")
	var b strings.Builder
	for i, line := range lines {
		if left := len(lines) - most; left > 1 && i >= most/2 && i < most/2+left {
			if i == most/2 {
				fmt.Fprintf(&b, "    (%d lines left out)\n", left)
			}
			continue
		}
		b.WriteString(strings.TrimRight("    "+ansi.Truncate(line, quotedWidth, "…"), " ") + "\n")
	}
	return b.String()
}
