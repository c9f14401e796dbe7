package hint

import (
	"context"
	"fmt"

	"github.com/mines/mines"
	"github.com/mines/mines/internal/engine/explain"
	"github.com/mines/mines/internal/engine/fragment"
	"github.com/mines/mines/internal/text"
	"github.com/mines/mines/solve"
)

// reportFragment reports on a part of a larger board. It has no odds, and so no
// guess, as those depend on the rest.
func (a *Analyst) reportFragment(ctx context.Context, p mines.Position) (*Report, error) {
	found, err := fragment.Analyze(ctx, p, a.Open, a.Explain || a.Ask != nil)
	if err != nil {
		return nil, publicClash(err)
	}
	r := &Report{Open: a.Open, Odds: (*solve.Odds)(found.Odds), fragmentSteps: found.Proofs}
	if a.Explain {
		r.Proofs = explain.Steps(found.Proofs)
	}
	if r.Position, err = mines.NewPosition(p.Size(), mines.UnknownMines, p.AppendTiles(nil)); err == nil && !a.OddsOnly {
		r.Move = r.safeMove()
	}
	return r, err
}

// Caveat says what the report leaves out or takes for granted, or returns "".
func (r *Report) Caveat() string {
	warning, caveat := frameWarning(r.Position), r.oddsCaveat()
	if warning != "" && caveat != "" {
		return warning + ". " + text.Capital(caveat)
	}
	return warning + caveat
}

func (r *Report) oddsCaveat() string {
	caveat := Caveat(r.Odds)
	switch {
	case r.Open != 0 && !r.Odds.Partial():
		return "this is what holds whatever lies beyond the open sides; a fragment has no odds, and no mine total is used"
	case r.Open == 0 && r.Position.Mines() == mines.UnknownMines:
		return caveat + ", with the edges taken as the board's walls"
	}
	return caveat
}

func (r *Report) fragmentTitle() string {
	return fmt.Sprintf("%v fragment, open at the %s", r.Position.Size(), text.List(r.Open.Names(), "and", len(fragment.All.Names())))
}
