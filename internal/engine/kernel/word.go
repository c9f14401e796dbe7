package kernel

import "encoding/binary"

// ones has a 1 in every byte. A byte times ones is that byte eight times.
const ones = 0x0101010101010101

func load(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }

func store(b []byte, word uint64) { binary.LittleEndian.PutUint64(b, word) }

// spread turns eight bits into eight bytes of 0 or 1.
func spread(bits byte) uint64 {
	return (uint64(bits)*ones&0x8040201008040201 + 0x7f*ones) >> 7 & ones
}

// gather is the inverse of spread.
func gather(bytes uint64) uint64 { return bytes * 0x0102040810204080 >> 56 }

// equal has a 1 in the bytes where word holds char, and 0 in the others.
func equal(word uint64, char byte) uint64 {
	word ^= uint64(char) * ones
	return ^(word&(0x7f*ones) + 0x7f*ones | word) >> 7 & ones
}
