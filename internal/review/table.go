package review

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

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
	fmt.Fprintln(t, "Level\tResult\tTime\t3BV\t3BV/s\tEff.\tForced\tNeedless\tSurvival\tFile")
	return t
}

// Add puts the name last, where wide characters cannot upset the columns.
func (t alignedTable) Add(e Entry) error {
	level, result := levelName(e.Level()), e.Result
	if level == e.Level().String() {
		level = fmt.Sprintf("%v/%d", e.Level().Size, e.Mines)
	}
	if cause := e.cause(); cause != "" {
		result += " (" + string(cause) + ")"
	}
	_, err := fmt.Fprintf(t, "%s\t%s\t%.2f\t%d/%d\t%s\t%s\t%d\t%d\t%s\t%s\n", level, result, e.Seconds, e.Solved, e.BBBV,
		figure(e.Rate, "%.2f", 1), figure(e.Efficiency, "%.0f%%", 100), e.Tally.Forced, e.Tally.Needless, e.survival(), text.Printable(e.File))
	return err
}

// cause returns the grade of the move that lost the game, if one did.
func (r Report) cause() Grade {
	if last := len(r.Moves) - 1; last >= 0 && r.Moves[last].Fatal {
		return r.Moves[last].Grade
	}
	return ""
}

type csvTable struct{ writer *csv.Writer }

// NewCSV returns a table for a spreadsheet. Its columns are named as in JSON.
func NewCSV(w io.Writer) Table {
	t := csvTable{csv.NewWriter(w)}
	var names []string
	for _, column := range columns(Entry{}) {
		names = append(names, column.name)
	}
	_ = t.writer.Write(names) // the writer keeps its first error
	return t
}

func (t csvTable) Add(e Entry) error {
	var row []string
	for _, column := range columns(e) {
		row = append(row, csvCell(column.value))
	}
	return t.writer.Write(row)
}

func (t csvTable) Flush() error {
	t.writer.Flush()
	return t.writer.Error()
}

type column struct {
	name  string
	value any
}

func columns(e Entry) []column {
	return []column{
		{"file", e.File},
		{"player", e.Player},
		{"program", e.Program},
		{"rows", e.Rows},
		{"cols", e.Cols},
		{"mines", e.Mines},
		{"won", e.Won},
		{"result", e.Result},
		{"time_s", e.Seconds},
		{"bbbv", e.BBBV},
		{"bbbv_solved", e.Solved},
		{"bbbv_per_s", e.Rate},
		{"efficiency", e.Efficiency},
		{"left", e.Left},
		{"right", e.Right},
		{"double", e.Double},
		{"openings", e.Openings},
		{"islands", e.Islands},
		{"zini", e.ZiNi},
		{"safe", e.Tally.Safe},
		{"forced", e.Tally.Forced},
		{"needless", e.Tally.Needless},
		{"blunder", e.Tally.Blunders},
		{"ungraded", e.Tally.Ungraded},
		{"survival", e.Survival},
		{"verdict", e.Verdict},
	}
}

func csvCell(value any) string {
	switch value := value.(type) {
	case *float64:
		if value == nil {
			return ""
		}
		return strconv.FormatFloat(*value, 'g', 6, 64)
	case string:
		value = text.Printable(value)
		if strings.IndexAny(strings.TrimSpace(value), "=+-@") == 0 { // a spreadsheet would run it
			return "'" + value
		}
		return value
	}
	return fmt.Sprint(value)
}
