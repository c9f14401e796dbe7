// Package lanes works on eight bytes at once, as the lanes of one word. A set of
// lanes is a word with 1 in those and 0 in the others.
package lanes

import "math/bits"

// All is the set of all lanes.
const All = 0x0101010101010101

// Load returns the eight bytes from at on. It compiles to a single read.
func Load[T ~uint8 | ~int8](bytes []T, at int) uint64 {
	b := bytes[at : at+8]
	return uint64(uint8(b[0])) | uint64(uint8(b[1]))<<8 | uint64(uint8(b[2]))<<16 | uint64(uint8(b[3]))<<24 |
		uint64(uint8(b[4]))<<32 | uint64(uint8(b[5]))<<40 | uint64(uint8(b[6]))<<48 | uint64(uint8(b[7]))<<56
}

// Store writes the eight bytes from at on.
func Store[T ~uint8 | ~int8](bytes []T, at int, word uint64) {
	b := bytes[at : at+8]
	b[0], b[1], b[2], b[3] = T(word), T(word>>8), T(word>>16), T(word>>24)
	b[4], b[5], b[6], b[7] = T(word>>32), T(word>>40), T(word>>48), T(word>>56)
}

// With returns the set of the lanes that have a flag, which is a single bit.
func With(word uint64, flag uint8) uint64 { return word >> bits.TrailingZeros8(flag) & All }

// NonZero returns the set of the lanes that are not 0.
func NonZero(word uint64) uint64 { return (word&(0x7f*All) + 0x7f*All | word) >> 7 & All }

// Equal returns the set of the lanes that hold a value.
func Equal(word uint64, value uint8) uint64 { return NonZero(word^uint64(value)*All) ^ All }

// AtMost returns the set of the lanes that hold at most a value. All must be below 128.
func AtMost(word uint64, value uint8) uint64 { return (uint64(0x80+value)*All - word) >> 7 & All }

// OnesCounts returns the number of one bits in each lane.
func OnesCounts(word uint64) uint64 {
	word -= word >> 1 & (0x55 * All)
	word = word&(0x33*All) + word>>2&(0x33*All)
	return (word + word>>4) & (0x0f * All)
}

// First returns the lowest lane of a set that is not empty.
func First(set uint64) int { return bits.TrailingZeros64(set) >> 3 }
