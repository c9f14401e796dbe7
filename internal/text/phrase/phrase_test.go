package phrase

import (
	"testing"

	"github.com/mines/mines"
)

func TestMentionsSurviveNesting(t *testing.T) {
	cells := []mines.Cell{{Row: 1, Col: 12}, {Row: 3}, {Col: 4}, {Col: 5}}
	p := Join(Capital(Format("at %v, %v of %v", cells[3], "50%v", List(cells, "and", 3))), Phrase{}, List(cells[:2], "or", 3))
	if want := "At (0,5), 50%v of (1,12), (3,0) and 2 more (1,12) or (3,0)"; p.Text != want || len(p.Mentions) != 5 {
		t.Fatalf("got %+v, want %q with 5 mentions", p, want)
	}
	for _, m := range p.Mentions {
		if got := p.Text[m.Start:m.End]; got != m.Cell.String() {
			t.Errorf("%v is at %q", m.Cell, got)
		}
	}
}
