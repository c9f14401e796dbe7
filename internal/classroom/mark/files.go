package mark

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"html/template"
	"net/url"
	"slices"
	"time"

	"github.com/mines/mines/internal/text"
)

// The names of the files that marking makes.
const (
	SummaryFile    = "index.html"
	TableFile      = "marks.csv"
	CanvasFile     = "canvas.csv"
	MoodleFile     = "moodle.csv"
	FeedbackFolder = "feedback/"
	FeedbackZip    = "feedback.zip"
)

//go:embed pages.html
var pages string

// An Output says which files are made from the marks of a class.
type Output struct {
	Class     *Class
	Task      string
	Points    float64    // what a full score is worth
	Worksheet *Worksheet // if not nil, it is filled in
}

// FromMoodle reports whether Moodle has named any of the submissions.
func (c *Class) FromMoodle() bool {
	return slices.ContainsFunc(c.Submissions, func(s *Submission) bool { return s.platform == moodle })
}

// Names returns the files' names, with slashes. They are known before any marking.
func (o Output) Names() []string {
	names := []string{SummaryFile, TableFile}
	fromCanvas := slices.ContainsFunc(o.Class.Submissions, (*Submission).inCanvas)
	if fromCanvas {
		names = append(names, CanvasFile)
	}
	if o.Worksheet != nil {
		names = append(names, MoodleFile)
	}
	if fromCanvas || o.Class.FromMoodle() {
		names = append(names, FeedbackZip)
	}
	for _, s := range o.Class.Submissions {
		names = append(names, FeedbackFolder+s.page)
	}
	return names
}

// Files returns the contents for each of the names. Equal marks give equal bytes.
func (o Output) Files(marks []Mark) (map[string][]byte, error) {
	templates := template.Must(template.New("").Funcs(template.FuncMap{
		"label": (*Submission).label, "percent": Mark.percent, "faults": Mark.faultNames, "printable": text.Printable,
		"points": func(m Mark) string { return m.points(o.Points) + " of " + decimal(o.Points) },
		"link":   func(m Mark) string { return FeedbackFolder + url.PathEscape(m.page) },
		"task":   func() string { return o.Task },
	}).Parse(pages))
	files := map[string][]byte{TableFile: append([]byte(byteOrderMark), CSV(marks, o.Points)...)}
	render := func(file, name string, data any) error {
		var b bytes.Buffer
		err := templates.ExecuteTemplate(&b, name, data)
		files[file] = b.Bytes()
		return err
	}
	for _, m := range marks {
		if err := render(FeedbackFolder+m.page, "feedback", m); err != nil {
			return nil, err
		}
	}
	names := o.Names()
	if slices.Contains(names, CanvasFile) {
		files[CanvasFile] = append([]byte(byteOrderMark), canvasCSV(marks, o.Points)...)
	}
	if slices.Contains(names, MoodleFile) {
		files[MoodleFile] = append([]byte(byteOrderMark), o.Worksheet.filled(marks)...)
	}
	if slices.Contains(names, FeedbackZip) {
		files[FeedbackZip] = zipPages(marks, files)
	}
	return files, render(SummaryFile, "summary", struct {
		summary
		Marks []Mark
	}{summarize(marks), marks})
}

// zipPages packs the feedback for a platform to hand out, except where a person must still decide.
func zipPages(marks []Mark, files map[string][]byte) []byte {
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for _, m := range marks {
		if m.platform != "" && m.Review == "" {
			// A Buffer takes everything, and the name is short.
			w, _ := archive.CreateHeader(&zip.FileHeader{Name: m.page, Method: zip.Deflate, Modified: time.Date(1980, 1, 2, 0, 0, 0, 0, time.UTC)})
			_, _ = w.Write(files[FeedbackFolder+m.page])
		}
	}
	archive.Close()
	return b.Bytes()
}
