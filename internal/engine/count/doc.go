// Package count finds each cell's exact chance of a mine, by counting the layouts
// that fit a position.
//
// Most callers need only a [Counter] and the [Odds] that [Counter.Analyze] gives.
// [Counter.Risk], [Counter.Safest] and [Counter.RandomBoard] answer further
// questions. An analysis has four steps:
//
//  1. field.go settles what single clues decide;
//  2. plan.go groups the other cells next to clues, and splits them into components,
//     with more care in dear.go for those that are dear to count;
//  3. sweep.go turns each component into a graph of its layouts, whose paths paths.go counts;
//  4. weigh.go joins the components under the mine total, with rescale.go and
//     possible.go where the counts are beyond a float64.
//
// The rest of the surface is for a search that looks at thousands of positions a
// move. A [Snapshot] is a [Field] with its odds, [Counter.Outcomes] gives the
// snapshots that opening a cell may lead to, and a [Joint], a [LayoutList] and a
// [PairChain] ask about several cells of one at once.
//
// The frontier is the undecided cells that touch a clue, and the interior is the
// other undecided cells.
package count
