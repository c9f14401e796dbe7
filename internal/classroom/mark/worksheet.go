package mark

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mines/mines/internal/text"
)

// A Worksheet is Moodle's offline grading worksheet. Its headings are in the
// teacher's language, so its columns are told by their places: the participant
// is first, and the grade stands before the maximum grade.
type Worksheet struct {
	Points float64 // the maximum grade

	rows      [][]string // with the headings
	separator rune
	grade     int // the column
}

// ParseWorksheet reads a worksheet as Moodle writes it, or a spreadsheet saves it.
func ParseWorksheet(data []byte) (*Worksheet, error) {
	if data = text.Decode(data); !utf8.Valid(data) {
		return nil, errors.New("this is not a CSV file in UTF-8: give the grading worksheet as Moodle wrote it")
	}
	for _, separator := range ",;\t" {
		r := csv.NewReader(bytes.NewReader(data))
		r.Comma = separator
		rows, err := r.ReadAll()
		if err != nil || len(rows) < 2 {
			continue
		}
		for column := len(rows[0]) - 1; column > 1; column-- {
			full := rows[1][column]
			points, err := strconv.ParseFloat(strings.Replace(full, ",", ".", 1), 64)
			differs := func(row []string) bool { return row[column] != full }
			if err == nil && points > 0 && points <= MaxPoints && !slices.ContainsFunc(rows[1:], differs) {
				return &Worksheet{points, rows, separator, column - 1}, nil
			}
		}
	}
	return nil, errors.New("expected Moodle's grading worksheet, with a maximum grade in points (a scale cannot be filled in)")
}

// MaxPoints bounds what a full score may be worth.
const MaxPoints = 1e6

// rowsOf returns the rows that get a submission's grade: its participant's, or
// those of its group. The id of a group may also be some participant's.
func (w *Worksheet) rowsOf(s *Submission) (rows []int) {
	if s.platform != moodle {
		return nil
	}
	isName := func(cell string) bool { return letters(cell) == letters(s.Name) && letters(cell) != "" }
	id := regexp.MustCompile(`\D` + s.ID + `$`)
	var participant, members []int
	for i := 1; i < len(w.rows); i++ {
		row := w.rows[i]
		if s.ID != "" && id.MatchString(row[0]) {
			if participant = []int{i}; isName(row[1]) {
				return participant
			}
		}
		if w.grade > 2 && slices.ContainsFunc(row[2:w.grade], isName) {
			members = append(members, i)
		}
	}
	if len(members) > 0 {
		return members
	}
	return participant
}

// letters drops what Moodle may drop from a name to make it a file's.
func letters(name string) string {
	return strings.Join(strings.FieldsFunc(foldName(name), func(char rune) bool { return !unicode.IsLetter(char) && !unicode.IsDigit(char) }), "")
}

// Missing returns the students of a class who have no row.
func (w *Worksheet) Missing(c *Class) (names []string) {
	for _, s := range c.Submissions {
		if len(w.rowsOf(s)) == 0 {
			names = append(names, s.label())
		}
	}
	return names
}

// filled returns the worksheet with the marks in it. Other grades stay as they are.
func (w *Worksheet) filled(marks []Mark) []byte {
	var rows [][]string
	for _, row := range w.rows {
		row = slices.Clone(row)
		// Students choose their names and online text. The last column is the teacher's comment, and "-" is no date.
		for i, cell := range row[:len(row)-1] {
			if safe := text.SpreadsheetCell(cell); cell != "-" && strings.HasPrefix(safe, "'") {
				row[i] = safe
			}
		}
		rows = append(rows, row)
	}
	for _, m := range marks {
		grade := m.points(w.Points)
		if strings.Contains(rows[1][w.grade+1], ",") || w.separator == ';' && !strings.Contains(rows[1][w.grade+1], ".") {
			grade = strings.Replace(grade, ".", ",", 1)
		}
		for _, i := range w.rowsOf(m.Submission) {
			rows[i][w.grade] = cmp.Or(grade, rows[i][w.grade])
		}
	}
	return encodeCSV(rows, w.separator)
}
