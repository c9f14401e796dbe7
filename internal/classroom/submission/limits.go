package submission

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/mines/mines/internal/child"
	"github.com/mines/mines/internal/classroom/build"
	"github.com/mines/mines/internal/classroom/report"
	"github.com/mines/mines/internal/classroom/run"
)

// Limits bound each run of a program.
type Limits struct {
	CPU       time.Duration // 0 for the default of the program's language
	MemoryMB  int
	FilesMB   int
	Processes int
}

// DefaultLimits are far above what a right program needs.
func DefaultLimits() Limits { return Limits{MemoryMB: 512, FilesMB: 64, Processes: 64} }

// For returns the limits for a program in a language, which is "" for a command.
func (l Limits) For(language build.Language) child.Limits {
	cpu := 3 * time.Second
	if language == build.C || language == build.CPP || language == build.Go {
		cpu = 2 * time.Second // they need about a hundredth of it, and endless loops are common
	}
	cpu = cmp.Or(l.CPU, cpu)
	return child.Limits{CPU: cpu, Idle: cpu + time.Second, Wall: 30*cpu + time.Minute,
		Memory: int64(l.MemoryMB) << 20, Files: int64(l.FilesMB) << 20, Processes: l.Processes}
}

// An ending is a way for a run to fail.
type ending struct {
	verdict         report.Verdict
	summary, advice string
}

// limitPassed describes the end of a run that was stopped at a limit. It has no
// verdict for any other end.
func limitPassed(end error, l child.Limits) ending {
	const endless = "Look for a loop that never ends, or that misses the end of the input."
	switch {
	case errors.Is(end, child.ErrCPU):
		return ending{report.TimeLimit, fmt.Sprintf("the program used more than %v of processor time", l.CPU),
			endless + " For a program that is only slow, raise --timeout."}
	case errors.Is(end, child.ErrIdle):
		return ending{report.TimeLimit, fmt.Sprintf("the program was still waiting after %v", l.Idle),
			"It sleeps, or waits for something that never comes. To allow for that, raise --timeout."}
	case errors.Is(end, child.ErrWall):
		return ending{report.TimeLimit, fmt.Sprintf("the program was still running after %v", l.Wall), endless}
	case errors.Is(end, run.ErrOutput):
		return ending{report.OutputLimit, "the program printed far more than the answer, and was stopped", endless}
	case errors.Is(end, child.ErrFiles):
		return ending{report.OutputLimit, fmt.Sprintf("the program wrote more than %d MB to files", l.Files>>20), endless}
	case errors.Is(end, child.ErrMemory):
		return ending{report.RuntimeError, fmt.Sprintf("the program used more than %d MB of memory", l.Memory>>20),
			endless + " For a program that only needs more, raise --memory."}
	case errors.Is(end, child.ErrProcesses):
		return ending{verdict: report.RuntimeError, summary: "the program started too many processes or threads"}
	}
	return ending{}
}
