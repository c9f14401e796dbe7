package report

import (
	"html/template"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// HTML returns the report's text for a pre element, with the classes "right",
// "wrong" and "faint" in place of its colours.
func (r *Report) HTML() template.HTML {
	styles := strings.NewReplacer(bold, `<span style="font-weight: bold">`, faint, `<span class="faint">`,
		green, `<span class="right">`, red, `<span class="wrong">`, ansi.ResetStyle, "</span>")
	return template.HTML(styles.Replace(template.HTMLEscapeString(r.Text(true))))
}
