package submission

import (
	"context"
	"fmt"
	"regexp"

	"github.com/mines/mines/internal/child"
	"github.com/mines/mines/internal/classroom/build"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/classroom/run"
	"github.com/mines/mines/internal/classroom/textgame"
	"github.com/mines/mines/internal/text"
)

// gameSource builds and plays a text game. C and C++ are built twice: many games
// read past an array at every edge, and a sanitizer would stop them before any
// requirement could earn its marks.
func (c *Checker) gameSource(ctx context.Context, folder *run.Folder, s build.Source) (*report.Report, error) {
	extra := build.Extra{NoSanitize: true, Sources: []build.File{{Name: "mines-clock.c", Data: []byte(textgame.ClockC)}}}
	program, err := c.builder.Build(ctx, folder, s, extra)
	if err != nil {
		return nil, err
	}
	game := c.gameProgram(folder, program)
	switch s.Language {
	case build.Python:
		game.Job.Files = map[string][]byte{"sitecustomize.py": []byte(textgame.ClockPython)}
		game.Job.Env, game.Seeded = append(game.Job.Env, "PYTHONPATH=."), true
	case build.C, build.CPP:
		game.Seeded = textgame.ClockCSetsTime
		if !c.Build.NoSanitize {
			extra.NoSanitize = false
			if program, err = c.builder.Build(ctx, folder, s, extra); err != nil {
				return nil, err
			}
			if program.Sanitized {
				game.Sanitized = new(c.gameProgram(folder, program).Job)
			}
		}
	}
	return c.game(ctx, game)
}

func (c *Checker) gameProgram(folder *run.Folder, program *build.Program) textgame.Program {
	limits := c.Limits.For(program.Language)
	// The time for each reply is what counts. This is for systems that cannot measure it.
	perReply := limits.CPU
	limits.CPU, limits.Idle, limits.Wall = 20*perReply, 0, 0
	return textgame.Program{Folder: folder, Job: run.Job{Program: program.Program, Limits: limits}, CPU: perReply,
		Crash: func(end error, output string) build.Fault { return gameCrash(folder, program, limits, end, output) }}
}

// gameCrash says how a game crashed. An exit status alone is no crash: many games
// give 1 for a loss.
func gameCrash(folder *run.Folder, program *build.Program, limits child.Limits, end error, output string) build.Fault {
	if limit := limitPassed(end, limits); limit.verdict != "" {
		return build.Fault{What: limit.summary}
	}
	candidates := []*build.Program{program}
	if program.Language == "" {
		candidates = []*build.Program{{Language: build.Python}, {Language: build.Java}, {Language: build.Go}, {Language: build.C}}
	}
	for _, p := range candidates {
		if fault, _ := p.Crash(output); fault.What != "" {
			return fault
		}
	}
	if crash := folder.Crash(end); crash != "" {
		return build.Fault{What: crash}
	}
	return build.Fault{}
}

// game plays a text game, and gives it a verdict and a score.
func (c *Checker) game(ctx context.Context, program textgame.Program) (*report.Report, error) {
	judged, err := textgame.Check(ctx, program, *c.Game)
	if err != nil {
		return nil, err
	}
	r := &report.Report{Requirements: judged.Requirements, Dialogue: judged.Dialogue}
	ids := map[report.Finding][]string{}
	var earned, total float64
	for i, q := range r.Requirements {
		r.Requirements[i].Evidence = report.Printable(withoutFolder(q.Evidence, program.Folder))
		if q.Advice {
			continue
		}
		result := report.Result{Name: q.ID, Verdict: report.Undecided, Weight: c.Scoring.Weight(q.ID)}
		switch q.Result {
		case report.Pass:
			result.Verdict, result.Score = report.Accepted, 1
		case report.Fail:
			result.Verdict = report.WrongAnswer
		}
		r.Results, ids[q.Result] = append(r.Results, result), append(ids[q.Result], q.ID)
		earned, total = earned+result.Weight*result.Score, total+result.Weight
	}
	list := func(f report.Finding) string { return text.List(ids[f], "and", len(ids[f])) }
	switch fault := judged.Fault; {
	case fault != nil:
		r.Verdict = report.RuntimeError
		if fault.Endless {
			r.Verdict = report.TimeLimit
		}
		addFault(r, fault.Fault)
		if !fault.Charged {
			r.Transcript = report.Printable(withoutFolder(fault.Transcript, program.Folder))
			earned = max(earned-total/float64(len(r.Results)), 0)
		}
	case len(ids[report.Fail]) > 0:
		r.Verdict, r.Summary = report.WrongAnswer, "the game fails "+list(report.Fail)
	case len(ids[report.Pass]) == 0:
		r.Verdict, r.Summary = report.Undecided, "the game could not be played"
	case len(ids[report.Unknown]) > 0:
		r.Verdict, r.Summary = report.Undecided, "nothing failed, but "+list(report.Unknown)+" could not be told"
	default:
		r.Verdict, r.Summary = report.Accepted, fmt.Sprintf("the game meets all %d requirements", len(r.Results))
	}
	r.SetScore(earned, total)
	return r, nil
}

// withoutFolder drops the temporary folder from a program's words: it differs in every check.
func withoutFolder(words string, folder *run.Folder) string {
	return regexp.MustCompile(regexp.QuoteMeta(folder.Path)+`[/\\]\w+-\d+[/\\]`).ReplaceAllString(words, "")
}
