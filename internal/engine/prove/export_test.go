package prove

import (
	"context"

	"github.com/mines/mines"
)

func ExplainWithoutSearch(ctx context.Context, p mines.Position, odds Odds, count Counter) ([]Step, error) {
	v := newProver(ctx, p, odds)
	v.allowance, v.count = 0, count
	return v.explain()
}
