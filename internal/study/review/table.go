package review

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/mines/mines/internal/study/replay"
	"github.com/mines/mines/internal/text"
)

// An Entry is a report with the name of the file or saved game that it is of.
type Entry struct {
	File string `json:"file"`
	Report
}

// A Table lists games, one a line.
type Table interface {
	Add(Entry) error
	Flush() error
}

type alignedTable struct{ *tabwriter.Writer }

// NewTable returns a table for a terminal, which is written on Flush.
func NewTable(w io.Writer) Table {
	t := alignedTable{tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)}
	fmt.Fprintln(t, "Level\tResult\tTime\t3BV\t3BV/s\tEff.\tForced\tPoor\tNeedless\tSurvival\tFile")
	return t
}

// Add puts the name last, where wide characters cannot upset the columns.
func (t alignedTable) Add(e Entry) error {
	level, result := replay.LevelName(e.Level()), e.Result
	if level == "custom" {
		level = fmt.Sprintf("%v/%d", e.Level().Size, e.Mines)
	}
	if cause := e.cause(); cause != "" {
		result += " (" + string(cause) + ")"
	}
	_, err := fmt.Fprintf(t, "%s\t%s\t%.2f\t%d/%d\t%s\t%s\t%d\t%d\t%d\t%s\t%s\n", level, result, e.Seconds, e.Solved, e.BBBV,
		figure(e.Rate, "%.2f", 1), figure(e.Efficiency, "%.0f%%", 100), e.Tally.Forced, e.Tally.Poor, e.Tally.Needless, e.survival(), text.Printable(e.File))
	return err
}

// cause returns the grade of the move that lost the game, if one did.
func (r Report) cause() Grade {
	if last := len(r.Moves) - 1; last >= 0 && r.Moves[last].Fatal {
		return r.Moves[last].Grade
	}
	return ""
}
