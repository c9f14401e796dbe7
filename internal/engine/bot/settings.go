package bot

// Effort is how hard the bot thinks about a guess.
type Effort uint8

// The efforts.
const (
	Normal Effort = iota
	Fast
	Deep
)

// settings are what an effort allows. The budgets count work, so that a position
// gets the same move on every machine. When that of the exact search is spent, a
// play-out or the look-ahead chooses; those two then take their best cell so far.
type settings struct {
	// The exact search, with its budget in layouts looked at.
	endgameLayouts float64
	endgameBudget  int

	// The look-ahead, with its budget in edges.
	width      int     // the most candidates whose outcomes are counted
	rankMargin float64 // how near the first they must rank, as a share of its score
	slight     float64 // the chance in all of a guess's highest counts that may be passed over
	rounds     int     // of following the leaders further
	finalists  int     // the most that are followed
	margin     float64 // how near the best value they must be, as a share of it; it halves with each round
	budget     int

	// Playing the leaders out on every layout, with a budget like the exact search's.
	playOutLayouts float64
	playOutBudget  int
}

func (e Effort) settings() settings {
	switch e {
	case Fast:
		return settings{endgameLayouts: 200, endgameBudget: 200_000, width: 3, rankMargin: 1, budget: 200_000}
	case Deep:
		return settings{
			endgameLayouts: 20_000, endgameBudget: 200_000_000,
			width: 30, rankMargin: 1, rounds: 6, finalists: 12, margin: 0.16, budget: 20_000_000,
			playOutLayouts: 300_000, playOutBudget: 200_000_000,
		}
	}
	return settings{
		endgameLayouts: 2000, endgameBudget: 3_000_000,
		width: 8, rankMargin: 0.08, slight: 0.015, rounds: 3, finalists: 4, margin: 0.05, budget: 1_000_000,
		playOutLayouts: 6000, playOutBudget: 1_000_000,
	}
}
