package kernel

const block = 64 // characters packed at once

// PackSlack is how many bytes Pack needs after the last one that holds a cell.
const PackSlack = 16

// Pack writes a cell for each character of text, a mine for '*', starting at
// cell from. It returns how many characters were neither '*' nor blank. Cells
// from there on must be clear.
func Pack(mines []byte, from int, text []byte, blank byte) (others int) {
	whole, shift := len(text)&^(block-1), uint(from&7)
	mines = mines[from/8 : (from+len(text))/8+PackSlack]
	others = packBlocks(mines, shift, text[:whole], blank)
	if whole < len(text) {
		var last [block]byte
		padding := block - copy(last[:], text[whole:])
		others += packBlocks(mines[whole/8:], shift, last[:], blank) - padding
	}
	return others
}

// packBlocksGo is Pack for whole blocks, from bit shift of mines[0].
func packBlocksGo(mines []byte, shift uint, text []byte, blank byte) (others int) {
	carry := uint64(mines[0])
	for ; len(text) >= block; text, mines = text[block:], mines[8:] {
		var stars, known uint64
		for i := 0; i < block; i += 8 {
			chars := load(text[i:])
			star := equal(chars, '*')
			stars = stars>>8 | gather(star)<<56
			known += star | equal(chars, blank)
		}
		others += block - int(known*ones>>56)
		store(mines, stars<<shift|carry)
		carry = stars >> (64 - shift)
	}
	mines[0] = byte(carry)
	return others
}
