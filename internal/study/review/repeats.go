package review

import "github.com/mines/mines"

// QuickClick is the longest wait, in seconds, within a run of opening clicks.
// Fast players click about blindly at first, to find an opening.
const QuickClick = 1.5

// linkRepeats marks the moves that only repeat the fault of an earlier one.
func linkRepeats(moves []Move) {
	if run := openingClicks(moves); len(run) > 1 && !run[0].fair {
		for i := range run {
			if run[i].Opening = true; i > 0 {
				run[i].SameAs = run[0].Number
			}
		}
	}
	firstMiss := map[mines.Cell]int{}
	for i, m := range moves {
		if m.Missed == nil || m.Opening {
			continue
		}
		if moves[i].SameAs = firstMiss[m.Missed.Cell]; moves[i].SameAs == 0 {
			firstMiss[m.Missed.Cell] = m.Number
		}
	}
}

// openingClicks returns the quick guesses that follow the first click.
func openingClicks(moves []Move) []Move {
	for first, m := range moves {
		if m.Grade != First {
			continue
		}
		end := first + 1
		for ; end < len(moves); end++ {
			if m := moves[end]; !m.Grade.isGuess() || m.Action != mines.Reveal || m.Fatal || m.Seconds-moves[end-1].Seconds > QuickClick {
				break
			}
		}
		return moves[first+1 : end]
	}
	return nil
}
