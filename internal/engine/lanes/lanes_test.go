package lanes

import (
	"math/bits"
	"testing"

	"github.com/mines/mines/internal/random"
)

func TestSetsMatchSingleBytes(t *testing.T) {
	source := random.New(1)
	for range 5000 {
		word, value := source.Uint64(), uint8(source.Below(128))
		check := func(name string, set uint64, want func(lane uint8) bool) {
			for shift := 0; shift < 64; shift += 8 {
				if got := uint8(set >> shift); got > 1 || (got == 1) != want(uint8(word>>shift)) {
					t.Fatalf("%s of %#x and %d is %#x", name, word, value, set)
				}
			}
		}
		check("OnesCounts", Equal(OnesCounts(word), value%9), func(lane uint8) bool { return bits.OnesCount8(lane) == int(value%9) })
		check("With", With(word, 4), func(lane uint8) bool { return lane&4 != 0 })
		check("NonZero", NonZero(word), func(lane uint8) bool { return lane != 0 })
		check("Equal", Equal(word, value), func(lane uint8) bool { return lane == value })
		check("AtMost", AtMost(word&(0x7f*All), value), func(lane uint8) bool { return lane&0x7f <= value })
	}
}
