package stats

import (
	"fmt"

	"github.com/mines/mines/internal/play/record"
	"github.com/mines/mines/internal/text"
)

// Title names a game for its player, as in "Expert, no-guess (assisted)".
func Title(g record.Summary) string {
	title := text.Capital(g.ChosenKind().String())
	if why := remark(g); why != "" {
		return fmt.Sprintf("%s (%s)", title, why)
	}
	return title
}

// remark says why a game sets no record, or is "" if nothing stands in its way.
func remark(g record.Summary) string {
	switch {
	case g.Practice:
		return "practice"
	case g.Assisted:
		return "assisted"
	case g.Daily != "":
		return "daily " + g.Daily
	case g.Known:
		return "known board"
	case g.Result == record.Won && !g.Ranked:
		return "won by flags"
	}
	return ""
}

// An Ending is what every front end says of a game that has ended.
type Ending struct {
	Headline   string `json:"headline"`
	Time       string `json:"time"`
	BBBV       string `json:"bbbv"` // of a loss, also how much of it was solved
	Rate       string `json:"bbbv_per_s"`
	Efficiency string `json:"efficiency"`
}

// EndingOf words a finished game.
func EndingOf(g record.Summary) Ending {
	e := Ending{
		Headline: "Game over.", Time: fmt.Sprintf("%.2f s", g.Time.Seconds()), BBBV: fmt.Sprint(g.Solved, "/", g.BBBV),
		Rate: fmt.Sprintf("%.2f", g.Rate()), Efficiency: fmt.Sprintf("%.0f%%", 100*g.Efficiency()),
	}
	if g.Result == record.Won {
		e.Headline, e.BBBV = "You win!", fmt.Sprint(g.BBBV)
	}
	return e
}

// Figures puts the figures on one line.
func (e Ending) Figures() string {
	return fmt.Sprintf("%s   3BV %s   3BV/s %s   efficiency %s", e.Time, e.BBBV, e.Rate, e.Efficiency)
}
