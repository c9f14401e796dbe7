package hint

import (
	"math"
	"strconv"
)

// Percent returns a probability as a whole percentage with its sign, as in
// "33%". Only a certainty is "0%" or "100%": anything else that would round to
// those is "<1%" or ">99%".
func Percent(p float64) string { return Hundredths(p) + "%" }

// Hundredths is [Percent] without the sign, for a grid: at most three characters.
func Hundredths(p float64) string {
	switch whole := int(math.Round(100 * p)); {
	case whole == 0 && p > 0:
		return "<1"
	case whole == 100 && p < 1:
		return ">99"
	default:
		return strconv.Itoa(whole)
	}
}
