package mark

import (
	"bytes"
	"encoding/csv"
	"math"
	"strconv"

	"github.com/mines/mines/internal/text"
)

// byteOrderMark starts a CSV file, or Excel reads names in the wrong alphabet.
const byteOrderMark = "\uFEFF"

// CSV returns a table with a row for each mark. Points is what a full score is worth.
func CSV(marks []Mark, points float64) []byte {
	rows := [][]string{{"student", "name", "id", "late", "verdict", "score", "points", "mistakes", "summary", "review"}}
	for _, m := range marks {
		late, score := "", ""
		if m.Late {
			late = "late"
		}
		if m.Error == "" {
			score = decimal(m.Score)
		}
		cell := text.SpreadsheetCell
		rows = append(rows, []string{cell(m.Student), cell(m.Name), m.ID, late, string(m.Verdict), score, m.points(points), cell(m.faultNames()), cell(m.Summary), cell(m.Review)})
	}
	return encodeCSV(rows, ',')
}

// canvasCSV returns the table that Canvas's gradebook imports. It finds students
// by their ID, and insists on the columns up to Section.
func canvasCSV(marks []Mark, points float64) []byte {
	rows := [][]string{
		{"Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Minesweeper"},
		{"Points Possible", "", "", "", "", decimal(points)},
	}
	for _, m := range marks {
		if m.inCanvas() && m.Review == "" { // a blank would wipe a grade that the teacher has given
			rows = append(rows, []string{text.SpreadsheetCell(m.Name), m.ID, "", "", "", m.points(points)})
		}
	}
	return encodeCSV(rows, ',')
}

func (s *Submission) inCanvas() bool { return s.platform == canvas && s.ID != "" }

// points returns the mark out of full, or "" where a person must decide.
func (m Mark) points(full float64) string {
	if m.Review != "" {
		return ""
	}
	return decimal(math.Round(m.Score*full*100) / 100)
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

func encodeCSV(rows [][]string, separator rune) []byte {
	var b bytes.Buffer
	w := csv.NewWriter(&b)
	w.Comma = separator
	_ = w.WriteAll(rows) // a Buffer takes everything
	return b.Bytes()
}
