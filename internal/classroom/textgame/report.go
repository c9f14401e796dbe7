package textgame

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mines/mines/internal/classroom/build"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/classroom/textgame/terminal"
	"github.com/mines/mines/internal/text"
)

// An id names a requirement of the task.
type id string

const (
	idBombs           id = "bombs"
	idHidden          id = "hidden"
	idRandom          id = "random"
	idCounts          id = "counts"
	idBombEnds        id = "bomb-ends"
	idOutOfRange      id = "out-of-range"
	idAlreadyRevealed id = "already-revealed"
	idWin             id = "win"
	idNotANumber      id = "not-a-number" // advice only
)

// ids returns the requirements in the order of a report.
func ids() []id {
	return []id{idBombs, idHidden, idRandom, idCounts, idBombEnds, idOutOfRange, idAlreadyRevealed, idWin, idNotANumber}
}

// Scored returns the requirements that count in a score.
func Scored() []string {
	var names []string
	for _, id := range ids() {
		if id != idNotANumber {
			names = append(names, string(id))
		}
	}
	return names
}

// results are the judgements so far.
type results map[id]report.Requirement

func (id id) judged(finding report.Finding, why, transcript string) report.Requirement {
	evidence := strings.TrimSuffix(why+"\n"+transcript, "\n")
	return report.Requirement{ID: string(id), Result: finding, Evidence: evidence, Advice: id == idNotANumber}
}

func (id id) pass(format string, args ...any) report.Requirement {
	return id.judged(report.Pass, fmt.Sprintf(format, args...), "")
}

func (id id) fail(why, transcript string) report.Requirement {
	return id.judged(report.Fail, why, transcript)
}

func (id id) unknown(why string, transcript ...string) report.Requirement {
	return id.judged(report.Unknown, why, strings.Join(transcript, "\n"))
}

// allUnknown gives the transcript once, with the first requirement.
func allUnknown(why, transcript string) results {
	all := results{}
	for _, id := range ids() {
		all[id], transcript = id.unknown(why, transcript), ""
	}
	return all
}

// A Judgement is what playing a game has shown.
type Judgement struct {
	Requirements []report.Requirement
	Fault        *Fault // the first, if any
	Dialogue     string // how moves were typed and read; "" if no way was found
}

// A Fault is a crash or an endless loop.
type Fault struct {
	build.Fault
	Endless    bool
	Charged    bool // a requirement fails because of it
	Transcript string
}

func newJudgement(all results, fault *Fault, dialogue string) Judgement {
	j := Judgement{Fault: fault, Dialogue: dialogue}
	for _, id := range ids() {
		j.Requirements = append(j.Requirements, all[id])
	}
	return j
}

func (j Judgement) failed() bool {
	return j.Fault != nil || slices.ContainsFunc(j.Requirements, func(q report.Requirement) bool { return q.Result == report.Fail && !q.Advice })
}

// noteFault keeps the first crash or endless loop, preferring one that fails a
// requirement, and then one whose line is known.
func (c *checker) noteFault(t *turn, charged bool) {
	if c.fault == nil || charged && !c.fault.Charged || charged == c.fault.Charged && c.fault.At == nil && t.fault.At != nil {
		c.fault = &Fault{t.fault, t.state != terminal.Exited, charged, c.quote(t, false)}
		if t.fault.At == nil {
			c.fault.What = t.failure()
		}
	}
}

// failByFault fails a requirement for a turn that crashed or never ended.
func (c *checker) failByFault(id id, t *turn) report.Requirement {
	if id != idNotANumber {
		c.noteFault(t, true)
	}
	return id.fail(text.Capital(t.failure())+".", c.quote(t, false))
}

// quote returns a turn as it would look on a screen, without empty lines, and
// cut to a length that suits a report.
func (c *checker) quote(t *turn, withBoard bool) string {
	const width, theBoard = 110, "(the board)"
	var lines []string
	next := 0
	for i, e := range t.exchanges {
		if e.hasInput {
			if n := len(lines) - 1; n >= 0 && lines[n] == strings.TrimRight(e.prompt, " ") {
				lines = lines[:n]
			}
			lines = append(lines, e.prompt+e.typed)
		}
		if t.fault.What != "" && t.state == terminal.Exited && i == len(t.exchanges)-1 && e.hasInput {
			break // the fault says what the crash's own report does
		}
		for _, line := range e.lines {
			if !withBoard && t.isInBoard(next) {
				line = theBoard
			}
			if line = strings.TrimRight(line, " \t"); line != "" {
				lines = append(lines, line)
			}
			next++
		}
	}
	lines = slices.CompactFunc(lines, func(a, b string) bool { return a == theBoard && b == theBoard })
	most := 12
	if withBoard {
		most += 3 * c.options.Level.Size.Rows
	}
	if t.failed() {
		most = 5
	}
	if len(lines) > most {
		lines = append(lines[:most], "...")
	}
	for i, line := range lines {
		if runes := []rune(line); len(runes) > width {
			lines[i] = string(runes[:width]) + "..."
		}
	}
	return strings.Join(lines, "\n")
}
