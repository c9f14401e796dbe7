package check

import (
	"fmt"
	"hash/fnv"
	"time"

	"github.com/mines/mines/internal/classroom/cases"
	"github.com/mines/mines/internal/classroom/mistake"
)

// Shrinking stops after this long, after this many runs were stopped at a limit,
// or after this many in a row have found nothing smaller.
const (
	shrinkTime    = 30 * time.Second
	shrinkStopped = 3
	shrinkInVain  = 120
)

// shrink returns the attempt at the smallest input that fails like the given one,
// and whether the search came to its end. It tries no input twice.
func (t *tester) shrink(failed *attempt, models []mistake.Model) (smallest *attempt, finished bool, err error) {
	tried, stopped, deadline := map[uint64]bool{}, 0, time.Now().Add(shrinkTime)
	for smallest != failed { // until a round finds no simpler failure
		smallest = failed
		inVain := 0
		for boards := range t.suite.SimplerThan(smallest.Boards) {
			if stopped >= shrinkStopped || inVain >= shrinkInVain || time.Now().After(deadline) {
				return smallest, false, nil
			}
			key := fingerprint(boards)
			if tried[key] {
				continue
			}
			tried[key] = true
			inVain++
			a, err := t.try(cases.Case{Name: smallest.Name, Boards: boards})
			if err != nil {
				return nil, false, err
			}
			if a.Stopped {
				stopped++
			}
			if a.failsLike(smallest.verdict, models) {
				failed = a
				break
			}
		}
	}
	return smallest, true, nil
}

func fingerprint(boards []cases.Board) uint64 {
	hash := fnv.New64a()
	fmt.Fprint(hash, boards)
	return hash.Sum64()
}
